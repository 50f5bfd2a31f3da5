import type { Severity } from "./severity.ts";

/** Sets aside the findings that match every key given. In names, `*` matches any run of characters. */
export interface IgnoreEntry {
  /** A rule's id. Give this or `fingerprint`. */
  rule?: string;
  /** One finding's `fingerprint` from the JSON report. */
  fingerprint?: string;
  server?: string;
  /** The name of the tool, prompt, resource or skill. */
  subject?: string;
  /** Why the finding is accepted. Reports show it. */
  reason: string;
  /**
   * The last day on which the entry applies.
   * @pattern ^\d{4}-\d{2}-\d{2}$
   */
  expires?: string;
}

export const POLICY_NAME = "toolward.config.json";

/** `toolward.config.json` */
export interface Policy {
  $schema?: string;
  schemaVersion?: 1;
  ignore?: IgnoreEntry[];
  /** The severity of every finding of a rule, by the rule's id. */
  severities?: Record<string, Severity>;
  /** Patterns for a server's name, package, image or URL. `*` matches any run of characters. */
  servers?: {
    /** When present, every other server is a finding. */
    allow?: string[];
    deny?: string[];
  };
  /**
   * The most context tokens that one client's servers may cost together.
   * @minimum 1
   */
  tokenBudget?: number;
  /** What `wrap --guard` does. */
  guard?: {
    /** Withhold results with hidden text or injected instructions, instead of only recording them. */
    withholdResults?: boolean;
  };
}

export interface LoadedPolicy extends Policy {
  /** As reports name it. */
  file: string;
  /** Set for a policy that came with a project: it has no say about configs outside that folder. */
  folder?: string;
  /** Its project is only a part of the run, so its lists of servers stop at `folder` too. */
  isNested?: boolean;
}
