import type { Gap, SourceLocation } from "./location.ts";
import type { Severity } from "./severity.ts";

export const FIX_KINDS = ["secrets", "pins", "approvals", "permissions", "flows", "unused"] as const;
export type FixKind = (typeof FIX_KINDS)[number];

/** What settles a toxic flow: Toolward's hook, the client's rules that ask, or switching tools off. */
export const FLOW_REMEDIES = ["hook", "ask", "off"] as const;
export type FlowRemedy = (typeof FLOW_REMEDIES)[number];

/** One thing that is done to a file. */
export interface FixChange {
  /** For `--change` and `--skip`, the same from run to run. Changes that only work together share it. */
  id?: string;
  kind: FixKind;
  server?: string;
  summary: string;
}

export interface FixedFile {
  file: string;
  /** The file that is really written, when `file` is a symbolic link or lies behind one. */
  linksTo?: string;
  status: "planned" | "written" | "left-alone";
  /** Why it was left alone. */
  reason?: string;
  /** It does not exist before the fix. */
  created: boolean;
  changes: FixChange[];
  /** Unified hunks with every secret masked. Empty when only the mode changes. */
  diff: string;
  /** Permission bits in octal. */
  mode?: { before: string; after: string };
  /** The owner-only copy of the original. */
  backup?: string;
}

/** A variable that the user has to set, because a config now refers to it. */
export interface VariableToSet {
  name: string;
  server: string;
  /** What of the old entry it must hold, in words. */
  holds: string;
  /** Where the value stands in the original, and so in the backup. */
  location: SourceLocation;
}

/** Something that is left to the user. */
export interface ManualStep {
  /** Absent when no finding is behind it. */
  rule?: string;
  severity?: Severity;
  server?: string;
  message: string;
  /** Why the edit that usually settles it could not be made. */
  reason?: string;
  step: string;
  location?: SourceLocation;
}

/** What `toolward fix` prints. */
export interface FixReport {
  schemaVersion: 1;
  /** Whether any file was changed. */
  written: boolean;
  files: FixedFile[];
  variables: VariableToSet[];
  /** The secrets that have been moved to the keychain or the private file. */
  stored?: { name: string; server: string }[];
  manual: ManualStep[];
  notes: string[];
  gaps: Gap[];
}

export interface UndoneFile {
  file: string;
  /** `removed`: the fix had created it. */
  status: "restored" | "removed" | "left-alone";
  /** Why it was left alone. */
  reason?: string;
  /** The settings that were changed again after the fix, and so stay as they are. */
  kept?: string[];
  backup?: string;
}

/** What `toolward fix --undo` prints. */
export interface UndoReport {
  schemaVersion: 1;
  /** When the undone fix was made. Absent when there was nothing to undo. */
  fixedAt?: string;
  files: UndoneFile[];
}
