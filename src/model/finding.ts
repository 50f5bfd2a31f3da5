import type { AgentKind } from "./agent.ts";
import type { JsonPath } from "./json.ts";
import type { SourceLocation } from "./location.ts";
import type { Confidence, Severity } from "./severity.ts";

/** In the order of the rule reference. */
export const CATEGORIES = [
  "secret",
  "supply-chain",
  "transport",
  "config",
  "agent",
  "poisoning",
  "capability",
  "resource",
  "cross-server",
  "code",
  "drift",
  "behaviour",
  "vulnerability",
  "protocol",
  "conformance",
  "cost",
] as const;
export type Category = (typeof CATEGORIES)[number];

export type SubjectKind =
  | "config"
  | "server"
  | "instructions"
  | "tool"
  | "prompt"
  | "resource"
  | "template"
  | "skill"
  | "package"
  | AgentKind;

export interface Subject {
  kind: SubjectKind;
  name: string;
}

/** The offending words within `evidence`, in UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface DiffPart {
  change: "same" | "added" | "removed";
  text: string;
}

export interface TraceStep {
  file: string;
  line: number;
  text: string;
}

export interface ToolRef {
  server: string;
  tool: string;
}

/** A way for outside text to lead private data out of the set-up. */
export interface ToxicFlow {
  untrustedInput: ToolRef[];
  privateData: ToolRef[];
  wayOut: ToolRef[];
  /** The smallest set of tools to switch off that breaks the flow. */
  switchOff: ToolRef[];
  /** The sinks before which the user is asked: by a rule of the client, or by Toolward's hook. */
  covered?: (ToolRef & { by: Cover })[];
}

export type Cover = "ask-rule" | "hook";

export type FlowLeg = Exclude<keyof ToxicFlow, "switchOff" | "covered">;

/** An edit that settles a finding, for `toolward fix`. Paths lead into the file of the finding's location. */
export type Remedy =
  | { kind: "pin-package" }
  | { kind: "replace-secret"; path: JsonPath }
  | { kind: "remove-auto-approval"; path: JsonPath }
  | { kind: "remove-setting"; path: JsonPath }
  | { kind: "restrict-permissions" }
  | { kind: "disable-tools"; tools: ToolRef[] };

export interface Finding {
  rule: string;
  category: Category;
  severity: Severity;
  confidence: Confidence;
  /** Absent when the finding concerns a file, a skill or a whole set-up. */
  server?: string;
  /** The servers that it concerns besides: the owner of a name that is shared, imitated or shadowed. */
  otherServers?: string[];
  client?: string;
  subject: Subject;
  /** Where in the subject: `description`, `inputSchema.properties.path.default`, `env.API_KEY`. */
  field?: string;
  /** Where in that field the offending text begins, in UTF-16 units. */
  position?: number;
  /** What was seen, in Toolward's own words. It names tools and servers but quotes no other server text. */
  message: string;
  /** The server's or the config's own words: untrusted text, free of secrets. */
  evidence: string;
  marks?: Span[];
  /** What the rule recognised, such as `conceal` or `read-credentials`. */
  signals?: string[];
  /** Why it matters. */
  why: string;
  /** What to do. */
  fix: string;
  location?: SourceLocation;
  /** The weaknesses, by their CWE numbers. */
  cwe?: number[];
  /** The lines of code that lead from the source to the sink. */
  trace?: TraceStep[];
  diff?: DiffPart[];
  flow?: ToxicFlow;
  remedy?: Remedy;
  /** Stays the same from run to run, also when lines move. */
  fingerprint: string;
}
