/** A place in a file. Lines and columns count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
}

export type Scope = "user" | "project" | "local" | "managed" | "profile" | "plugin" | "extension";

/** The kinds of gap. Scripts may rely on these; new ones may be added. */
export type GapCode =
  // Files
  | "unreadable-file"
  | "invalid-file"
  | "skipped-file"
  | "limit-exceeded"
  | "invalid-entry"
  | "ambiguous-entry"
  | "unresolved-variable"
  // Servers
  | "not-started"
  | "not-contacted"
  | "excluded-by-policy"
  | "unreachable"
  | "login-required"
  | "incomplete-list"
  | "malformed-definition"
  | "incomplete-behaviour"
  | "changes-not-checked"
  // Packages
  | "package-not-found"
  | "health-not-checked"
  | "code-not-checked"
  | "dependencies-not-checked"
  // Recorded calls
  | "not-recorded"
  // Toolward's own work
  | "not-edited"
  | "rule-not-checked";

/** Something that could not be checked, and why. */
export interface Gap {
  code: GapCode;
  server?: string;
  reason: string;
  /** The next step, where there is one. */
  hint?: string;
  /** The tail of a failed server's error output. */
  stderr?: string;
  file?: string;
  location?: SourceLocation;
  /** A file that the user named could not be used at all. */
  named?: boolean;
}
