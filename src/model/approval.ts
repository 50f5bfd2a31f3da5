import type { BehaviourSummary } from "./behaviour.ts";

/** One definition as it was approved. The hash is of the original; the copy has its secrets hidden. */
export interface Approved {
  name: string;
  hash: string;
  definition: unknown;
  /** Only the guard has seen it. A server may offer a real client what it does not offer `inspect` or `audit`. */
  guardOnly?: true;
}

/** What the user accepted of one server. A part that is absent was never seen, and is not compared. */
export interface Approval {
  /** The command line or URL, with secrets hidden. */
  launch: string;
  /** Empty when the server has none. */
  instructions?: Approved[];
  tools?: Approved[];
  prompts?: Approved[];
  resourceTemplates?: Approved[];
  behaviour?: BehaviourSummary;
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

export const LOCKFILE_NAME = "toolward.lock.json";

export interface Lockfile {
  schemaVersion: 1;
  servers: LockedServer[];
  skills: LockedSkill[];
}
