import type { Profile } from "./confinement.ts";
import type { Subject } from "./finding.ts";
import type { Gap } from "./location.ts";
import type { GuardDecision, GuardRecord } from "./trace.ts";

/** What `wrap --install` and `wrap --uninstall` print. */
export interface WrappingReport {
  schemaVersion: 1;
  action: "install" | "uninstall";
  dryRun: boolean;
  files: { file: string; servers: string[]; backup?: string }[];
  /** Servers that were left as they are. */
  skipped: { server: string; file: string; reason: string }[];
  notes: string[];
  gaps: Gap[];
  /** Under `--install --guard`: what the guard would do with each server. */
  preview?: ServerPreview[];
  /** Under `--install --sandbox`: what each server is given. */
  profiles?: Profile[];
}

export interface ServerPreview {
  server: string;
  /** Where its definitions were taken from. Absent when none are known; `notChecked` then says why. */
  source?: "listing" | "trace" | "lockfile" | "pins";
  notChecked?: string;
  /** Why the policy would keep it from starting. */
  refusal?: string;
  /** `command` brings a poisoned definition back. */
  withheld: (GuardDecision & { command?: string })[];
}

/** What `wrap --restore` prints. */
export interface Restoration {
  schemaVersion: 1;
  dryRun: boolean;
  server: string;
  subject: Subject;
  rule?: string;
  /** The server's own words: untrusted text. */
  evidence?: string;
  reason: string;
}

/** What `wrap --accept-policy` prints. */
export interface PolicyAcceptance {
  schemaVersion: 1;
  dryRun: boolean;
  file: string;
  /** What it takes from the guard, in words. */
  loosenings: string[];
  /** What an enforced policy keeps it from doing, approved or not. */
  refused: string[];
}

/** What `wrap --accept` prints. */
export interface Acceptance {
  schemaVersion: 1;
  server: string;
  dryRun: boolean;
  /** Absent when the approval is the server's pin. */
  lockfile?: string;
  accepted: GuardRecord[];
  gaps: Gap[];
}
