import type { AgentComponent } from "./agent.ts";
import type { DiffPart, Subject } from "./finding.ts";
import type { SourceLocation } from "./location.ts";

/** One difference between what was approved and what is there now. */
export interface Change {
  subject: Subject;
  aspect: "definition" | "launch" | "behaviour" | "code";
  change: "added" | "removed" | "changed";
  /** The fields that differ, such as `description`. */
  fields: string[];
  diff: DiffPart[];
}

export interface ComponentChange extends Change {
  location: SourceLocation;
  /** Absent for one that was removed. */
  component?: AgentComponent;
}

/** How a server or skill compares with its approval. */
export interface Drift {
  source: "pins" | "lockfile";
  /** The lockfile exists but does not list it. */
  unlisted: boolean;
  changes: Change[];
}
