/** What a rule on arguments covers. */
export type ArgumentKind = "paths" | "hosts" | "sql";

interface Named {
  /** The argument that it stands in, such as `edits[0].path`. */
  field: string;
  /** As it is written there. */
  text: string;
}

/** A file or folder that a call names. */
export interface NamedPath extends Named {
  /** For each folder that a relative path may start from, the steps to it from the working folder. */
  from: string[][];
  /** It is a word like any other, unless it looks like a path or such a file exists. */
  isDoubtful?: boolean;
  /** `deny` holds for it, and `allow` does not: a program, or what is more likely a regular expression. */
  isExempt?: boolean;
  /** The shell expands its wildcards and braces. */
  isPattern?: boolean;
}

export interface NamedHost extends Named {
  name: string;
  port?: number;
}

/** An argument of which it cannot be told what it names. */
export interface Unparsed extends Named {
  kinds: ArgumentKind[];
  /** Completes "It …". */
  problem: string;
}

/** What the arguments of one call name. */
export interface NamedInCall {
  paths: NamedPath[];
  hosts: NamedHost[];
  sql: Named[];
  unparsed: Unparsed[];
}

export interface ResolvedPath extends Named, Pick<NamedPath, "isExempt"> {
  /** Absolute, with its links as they are written. */
  written: string;
  /** Where it leads. A program may resolve `..` before the links or after them. */
  real: string[];
}

/** A glob of the policy, parted where its wildcards begin. */
export interface PathPattern {
  source: string;
  /** The part before them as it is written, and where that leads. None for a pattern that matches anywhere. */
  roots: string[];
  glob: string;
}

/** The lists of one policy file. */
export interface Lists<Pattern> {
  file: string;
  allow?: Pattern[];
  deny?: Pattern[];
}

/** The arguments of a call as far as the policy covers them, with that policy. */
export interface ArgumentFacts extends Pick<NamedInCall, "hosts" | "unparsed"> {
  paths: ResolvedPath[];
  /** `effect` is what keeps a statement from being read-only. It completes "It …". */
  sql: (Named & { effect?: string })[];
  pathLists: Lists<PathPattern>[];
  hostLists: Lists<string>[];
}
