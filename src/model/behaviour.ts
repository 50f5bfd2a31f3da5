export type DecoyKind = "ssh" | "cloud" | "registry" | "git" | "browser" | "client-config";

/** A fake credential that the server opened. */
export interface DecoyRead {
  path: string;
  kind: DecoyKind;
  /** A program or library that this file belongs to, and that had been loaded by then. */
  owner?: string;
}

/** A decoy's marker, seen leaving the server. */
export interface DecoyLeak {
  path: string;
  through: "output" | "network" | "program arguments";
}

/**
 * What a confined server did or tried, children included. It holds no secret.
 * Paths in the throw-away home start with `~/`, those in a fetched package with `<package>/`.
 */
export interface Behaviour {
  /** False where strace cannot be used: then only the output was searched for markers. */
  traced: boolean;
  /** Outside the system and the server's own folders. */
  filesRead: string[];
  filesWritten: string[];
  /** Without their arguments. */
  programsStarted: string[];
  connections: string[];
  nameLookups: string[];
  portsOpened: string[];
  decoysRead: DecoyRead[];
  decoysLeaked: DecoyLeak[];
  /** Packages whose install scripts ran inside; what they did is part of the lists above. */
  installScripts: string[];
  /** What was written while a tool was being called. Only `selftest` calls tools. */
  toolWrites: { tool: string; files: string[] }[];
  /** The connections and look-ups that came only after the first call of a tool. */
  reachedByTools?: string[];
  /** Why the lists may lack something. */
  incomplete: string[];
}

/** The part of a server's behaviour that an approval keeps: sorted phrases such as `reads ~/.ssh/id_rsa`. */
export type BehaviourSummary = string[];

/** The built-in modules of Node.js that runtime reach reports, by what they give. */
export const POWERFUL_BUILT_INS: Record<string, string[]> = {
  "process spawning": ["child_process", "cluster"],
  network: ["net", "tls", "http", "https", "http2", "dgram", "dns"],
  "file system": ["fs"],
};
