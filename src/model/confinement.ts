import type { SecretUse } from "./stored-secret.ts";

/** What a server under `wrap --sandbox` may reach, besides its own files and its private home. */
export interface Grants {
  read: string[];
  write: string[];
  /** `HOST` or `HOST:PORT`, where the host may be `*.DOMAIN` or `*`. */
  hosts: string[];
}

/** How a config's entry runs through `toolward wrap`. */
export interface Wrapped {
  guard: boolean;
  /** Present when it is confined: the grants that the entry asks for. */
  sandbox?: Grants;
  /** Present when it asks for stored secrets. */
  secrets?: SecretUse[];
}

export interface Grant {
  kind: keyof Grants;
  target: string;
}

export const GRANT_FLAGS: Record<keyof Grants, string> = {
  read: "--sandbox-read",
  write: "--sandbox-write",
  hosts: "--allow-host",
};

/** Something that a confined server wanted and did not get. */
export interface Refusal extends Grant {
  message: string;
  /** Grants it. Absent for what should not be granted lightly, such as a folder of credentials. */
  command?: string;
}

export interface ProposedGrant extends Grant {
  source: "flags" | "arguments" | "variables" | "code" | "use";
}

/** What `wrap --install --sandbox` gives one server. */
export interface Profile {
  server: string;
  file: string;
  grants: ProposedGrant[];
  /** The names of the variables that it is handed. */
  variables: string[];
  notes: string[];
  /** Why it is left unconfined. */
  notConfined?: string;
}

export function listGrants(grants: Partial<Grants>): Grant[] {
  const kinds = Object.keys(GRANT_FLAGS) as Grant["kind"][];
  return kinds.flatMap((kind) => (grants[kind] ?? []).map((target) => ({ kind, target })));
}

export function groupGrants(grants: readonly Grant[]): Grants {
  const of = (wanted: Grant["kind"]): string[] =>
    grants.filter(({ kind }) => kind === wanted).map(({ target }) => target);
  return { read: of("read"), write: of("write"), hosts: of("hosts") };
}

export function flagOf({ kind, target }: Grant): [flag: string, value: string] {
  return [GRANT_FLAGS[kind], target];
}
