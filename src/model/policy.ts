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

/** From the loosest to the strictest. */
export const FLOW_MODES = ["record", "ask", "deny"] as const;
export type FlowMode = (typeof FLOW_MODES)[number];

/** `deny` wins. When `allow` is present, whatever it does not match is refused. */
export interface PatternLists {
  allow?: string[];
  deny?: string[];
}

export interface GuardKeys {
  /** Withhold results with hidden text or injected instructions, instead of only recording them. */
  withholdResults?: boolean;
  /** What becomes of a call that completes a toxic flow. Default: `ask` for `hook`, `record` for `wrap --guard`. */
  flows?: FlowMode;
  /** Replace the secrets in results, instead of only recording that there were some. */
  maskSecrets?: boolean;
  /** Globs for the files that a call may name, such as `~/code/**`. One that matches a folder covers all in it. */
  paths?: PatternLists;
  /** The hosts that a call may name: `example.com`, `*.example.com`, `localhost:3000` or `10.0.0.0/8`. */
  hosts?: PatternLists;
  /** `read-only` refuses SQL that writes, or that cannot be parsed. Default: `any`. */
  sql?: "read-only" | "any";
}

export interface GuardSection extends GuardKeys {
  /** The same keys for single servers, by name. They replace those above, except that `deny` lists add up. */
  servers?: Record<string, GuardKeys>;
}

/** The lists of one policy file. */
export interface ListsOfFile extends PatternLists {
  file: string;
  /** What relative paths in the lists start from. By default the working folder. */
  folder?: string;
}

/** What all policy files together say for one server. */
export interface GuardPolicy extends Required<Omit<GuardKeys, "paths" | "hosts">> {
  /** Each file's lists hold by themselves, so that none can widen another's. */
  paths: ListsOfFile[];
  hosts: ListsOfFile[];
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
  /** What `wrap --guard` and `hook` do. */
  guard?: GuardSection;
}

export interface LoadedPolicy extends Policy {
  /** As reports name it. */
  file: string;
  /** Set for a policy that came with a project: it has no say about configs outside that folder. */
  folder?: string;
  /** Its project is only a part of the run, so its lists of servers stop at `folder` too. */
  isNested?: boolean;
  /** It came with a project and is not approved, so it can only tighten the guard. */
  tightensOnly?: boolean;
}
