import type { AgentKind } from "./agent.ts";
import type { BehaviourSummary } from "./behaviour.ts";

/** One definition as it was approved. The hash is of the original; the copy has its secrets hidden. */
export interface Approved {
  name: string;
  hash: string;
  definition: unknown;
  /** Only the guard has seen it. A server may offer a real client what it does not offer `inspect` or `audit`. */
  guardOnly?: true;
}

/** Stands for the hash of a script that is too large, no regular file, or behind a link out of the project. */
export const NOT_READ = "not read";

/** What decides how a server runs, besides its command or URL. A secret is hidden whole, and never hashed. */
export interface LaunchSettings {
  /** As written, with references unexpanded. */
  env?: Record<string, string>;
  headers?: Record<string, string>;
  /** The variables of each of the project's env files. */
  envFiles?: Record<string, Record<string, string>>;
  /** Settings that name where further ones come from, such as `envFile`, `env_vars` and `headersHelper`. */
  sources?: Record<string, string>;
  /** The references in the command or URL, which holds only their values. */
  references?: string[];
  cwd?: string;
  /** The hash of each of the project's files that it runs. */
  scripts?: Record<string, string>;
  /** The name of the stored secret that each variable or header is given. */
  secrets?: Record<string, string>;
  /** The grants of a confined server, as flags. Fewer grants are no change. */
  sandbox?: string[];
}

/** What the user accepted of one server. A part that is absent was never seen, and is not compared. */
export interface Approval {
  /** The command line or URL, with secrets hidden. */
  launch: string;
  /** Only a lockfile holds them. */
  settings?: LaunchSettings;
  /** Empty when the server has none. */
  instructions?: Approved[];
  tools?: Approved[];
  prompts?: Approved[];
  resourceTemplates?: Approved[];
  skills?: Approved[];
  apps?: Approved[];
  /** The lists are those for a client that declares sampling, elicitation and roots. */
  withCapabilities?: true;
  behaviour?: BehaviourSummary;
  /** What its code can do, as phrases. Only a lockfile holds them. */
  code?: string[];
}

/** `pins/HASH.json` in the state folder. */
export interface Pin extends Approval {
  schemaVersion: 1;
}

/** Paths are relative to the lockfile, or start with `~/`. */
export interface LockedServer extends Approval {
  name: string;
  client?: string;
  file?: string;
}

/** `definition` maps each file to its text (`SKILL.md`) or its hash. */
export interface LockedSkill extends Approved {
  folder: string;
  /** Without it, the entry leaves out dependencies, caches, files past the 2,000th, and text past 2 MiB. */
  allFiles?: true;
}

/** The hooks, the setting or the plugin of one name in one file. `definition` has their words, and each script's hash. */
export interface LockedComponent extends Approved {
  kind: AgentKind;
  client: string;
  file: string;
}

export const LOCKFILE_NAME = "toolward.lock.json";

export interface Lockfile {
  schemaVersion: 1;
  servers: LockedServer[];
  skills: LockedSkill[];
  /** Without it, the lockfile does not cover hooks and settings. */
  components?: LockedComponent[];
}
