import type { Answer, Failure, Found } from "../../../model/registry.ts";
import type { Route } from "../../../platform/http/transport.ts";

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
  maxConcurrent: number;
  /** How long it may stay silent, where it is known to be slow. */
  timeoutMs?: number;
  route?: Omit<Route, "ca"> & { caFile?: string };
}

export function found<T>(value: T): Found<T> {
  return { status: "found", value };
}

export function failure(service: Pick<Service, "name">, cause: string, hint?: string): Failure {
  return { status: "failed", reason: `${service.name} ${cause}`, hint };
}

/** For a route that always exists: a 404 there says that the service lacks it. */
export function required<T>(service: Service, answer: Answer<T>): Found<T> | Failure {
  return answer.status === "missing" ? failure(service, "does not offer this look-up (HTTP 404)") : answer;
}
