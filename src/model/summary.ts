import type { Subject } from "./finding.ts";
import type { Severity } from "./severity.ts";

/** A finding as a model may read it: rule, place and Toolward's own words, and none of a server's prose. */
export interface FindingSummary {
  rule: string;
  severity: Severity;
  /** The rule's title. */
  what: string;
  server?: string;
  subject: Subject;
  field?: string;
  /** `file:line` */
  place?: string;
  signals?: string[];
  /** The tools without which a toxic flow is broken, as `server/tool`. */
  switchOff?: string[];
  /** The rule's advice. */
  fix: string;
}

/** Something that was not checked, in the same manner. */
export interface GapSummary {
  server?: string;
  place?: string;
  reason: string;
}

/** What a local model made of the findings, or why there is no such text. */
export type Narration =
  | {
      status: "narrated";
      model: string;
      /** Says whose text this is. Show it wherever the text is shown. */
      label: string;
      /** Untrusted text. */
      text: string;
    }
  | { status: "skipped" | "unavailable" | "refused"; reason: string };
