/** An outside service. Its credentials are sent only to addresses below `url`. */
export interface Service {
  /** How messages call it. They never quote `url`, which may hold a credential. */
  name: string;
  /** Without a trailing slash. */
  url: string;
  /** The setting that points it elsewhere. */
  setting: string;
  headers?: Record<string, string>;
  authorization?: string;
  /** What to do when it refuses or limits us. */
  accessHint?: string;
  mostAtOnce: number;
  route?: Route;
}

/** Settings that take the place of the proxy variables and the system's certificates. */
export interface Route {
  httpProxy?: string;
  httpsProxy?: string;
  noProxy?: string;
  caFile?: string;
}

export interface Failure {
  status: "failed";
  /** A sentence without its full stop that starts with the service's name. */
  reason: string;
  hint?: string;
}

export interface Found<T> {
  status: "found";
  value: T;
}

/** `missing` is the service's own word that there is no such thing; every doubt is a failure. */
export type Answer<T> = Found<T> | { status: "missing" } | Failure;

export function found<T>(value: T): Found<T> {
  return { status: "found", value };
}

export function failure(service: Pick<Service, "name">, cause: string, hint?: string): Failure {
  return { status: "failed", reason: `${service.name} ${cause}`, hint };
}

export function foundValue<T>(answer: Answer<T> | undefined): T | undefined {
  return answer?.status === "found" ? answer.value : undefined;
}

/** For a route that always exists: a 404 there says that the service lacks it. */
export function required<T>(service: Service, answer: Answer<T>): Found<T> | Failure {
  return answer.status === "missing" ? failure(service, "does not offer this look-up (HTTP 404)") : answer;
}
