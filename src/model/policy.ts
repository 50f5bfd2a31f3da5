import type { PackageRef } from "./launch.ts";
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
  /** Who answers for it. */
  owner?: string;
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

export interface Requirements {
  /** Every server runs through `wrap --guard`. */
  guard?: boolean;
  /** Every client that can runs `toolward hook`. */
  hook?: boolean;
  /** Every local server runs through `wrap --sandbox`. */
  sandbox?: boolean;
  /** A project's server that is not in its lockfile is a high finding, also where there is no lockfile. */
  lockfile?: boolean;
  /** An `ignore` entry, here or in a nearer file, counts only with an `owner`. */
  owner?: boolean;
  /** The same for `expires`. */
  expires?: boolean;
}

/** `unknown`: it is the package, and its launch leaves the version open. */
export type Placement = "inside" | "outside" | "unknown";

/** Where a package stands to a name with a range of versions. */
export type PackageRange = (ref: PackageRef) => Placement;

export const POLICY_NAME = "toolward.config.json";

/** `toolward.config.json` */
export interface Policy {
  $schema?: string;
  schemaVersion?: 1;
  /** Policies to build on: paths from this file's folder, or files of installed packages. */
  extends?: string | string[];
  /** Nearer files can tighten this one, and not loosen it. */
  enforce?: boolean;
  /** Under `enforce`: the rules whose findings nearer files may still ignore or regrade. */
  overridable?: string[];
  require?: Requirements;
  ignore?: IgnoreEntry[];
  /** The severity of every finding of a rule, by the rule's id. */
  severities?: Record<string, Severity>;
  /** Patterns for a server's name, package, image or URL. `*` matches any run of characters; a package may have a range, as in `npm:NAME@<2`. */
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
  /** It is the administrator's, or one that the administrator's extends. */
  isManaged?: boolean;
  /** The patterns in `servers` that name versions. */
  ranges?: ReadonlyMap<string, PackageRange>;
}

/** What `ignore` prints. */
export interface ExceptionReport {
  schemaVersion: 1;
  dryRun: boolean;
  file: string;
  entry: IgnoreEntry;
  /** How many findings it covers now. */
  findings: number;
}

/** How reports tell of an attempt to loosen an enforced policy. */
export function refusalNote({ file }: LoadedPolicy, attempt: string, enforcer: LoadedPolicy): string {
  return `${file} ${attempt}. That has no effect: ${enforcer.file} is enforced.`;
}
