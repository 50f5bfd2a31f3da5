import type { Approved } from "./approval.ts";
import type { Grants, Refusal } from "./confinement.ts";
import type { Transport } from "./endpoint.ts";
import type { DiffPart, Subject } from "./finding.ts";
import type { ChainStep } from "./flows.ts";
import type { PackageRef } from "./launch.ts";

// A trace is a file of JSON lines: a header, then one record for each thing that happened.
// Times are milliseconds since 1970. Every text in it is already redacted.

export const TRACE_VERSION = 1;

export type Side = "client" | "server";

/** `error` is a JSON-RPC error, `tool-error` a result with `isError`, `blocked` a refusal by the guard. */
export type Outcome = "ok" | "error" | "tool-error" | "cancelled" | "unanswered" | "blocked";

export interface TraceHeader {
  schemaVersion: 1;
  type: "session";
  id: string;
  server: string;
  at: number;
  transport: Transport;
  /** The server's command line as words, or its URL as the only word. */
  target: string[];
  /** The same as one line that works from any folder. Pins go by it. */
  launch: string;
  /** The folder that a local server ran in. */
  cwd?: string;
  package?: PackageRef;
  guard: boolean;
  /** Set when `hook` recorded it, for this client. `server` is then the client too, and nothing can be started. */
  hook?: string;
  /** The lockfile that the guard went by. */
  lock?: {
    file: string;
    /** How it names this server. */
    name: string;
    launch: string;
    /** A project's config declares the server. */
    isInProject: boolean;
    /** It was given with `--lockfile`, and not found in the working folder. */
    isNamed?: boolean;
  };
  payloads: boolean;
  /** Present when the server was confined: the grants that counted. */
  sandbox?: Grants;
}

/** What was kept of a request's parameters or of its answer. */
export interface Payload {
  /** The data; when `cut`, the beginning of its JSON text. */
  value: unknown;
  cut?: true;
  redacted?: true;
}

/** One request with its answer, written when it ends. */
export interface RequestRecord {
  type: "request";
  at: number;
  ms: number;
  from: Side;
  id: string | number;
  method: string;
  /** The tool's or prompt's name, or the resource's URI. */
  name?: string;
  outcome: Outcome;
  error?: { code?: number; message?: string };
  /** What the server asked for inside its result, as servers do since revision 2026-07-28. */
  asks?: string[];
  /** The W3C trace context that the request carried. */
  traceparent?: string;
  /** Of the arguments and of the result. */
  tokens: [number, number];
  /** A long text was counted from samples. */
  estimated?: true;
  /** Always the last key, so that a reader can skip it unparsed. */
  payload?: { params?: Payload; result?: Payload };
}

export interface ToolCost {
  name: string;
  tokens: number;
}

/** The tools that the client was offered. It replaces the one before. */
export interface ToolsRecord {
  type: "tools";
  at: number;
  tools: ToolCost[];
}

export interface ProtocolRecord {
  type: "protocol";
  at: number;
  version: string;
}

export type ApprovedPart = "instructions" | "tools" | "prompts" | "resourceTemplates" | "skills";

/** One decision of the guard. */
export interface GuardDecision {
  action: "pinned" | "withheld" | "restored" | "blocked" | "flagged" | "dropped" | "asked";
  reason:
    | "first-seen"
    | "approved"
    | "changed"
    | "unapproved"
    | "poisoned"
    | "denied"
    | "policy"
    | "secret"
    | "credential"
    | "injection"
    | "flow"
    | "unchecked"
    | "malformed";
  /** The rule whose finding it rests on. */
  rule?: string;
  subject: Subject;
  message: string;
  /** The server's own words: untrusted text. */
  evidence?: string;
  diff?: DiffPart[];
  /** The calls that led to it, oldest first, and then the call itself. */
  chain?: ChainStep[];
  /** The changed or unapproved definition, for `wrap --accept`. */
  candidate?: { part: ApprovedPart; approved: Approved };
  /** The poisoned definition, for `wrap --restore`. The id stands for its server and its hash. */
  definition?: { id: string; hash: string };
}

export interface GuardRecord extends GuardDecision {
  type: "guard";
  at: number;
}

export interface RefusalRecord extends Refusal {
  type: "refusal";
  at: number;
}

export interface EndRecord {
  type: "end";
  at: number;
  exitCode: number;
  /** Why the server failed, when it did. */
  failure?: string;
  /** How its error output ended then: untrusted text. */
  stderr?: string;
}

export type TraceEvent =
  RequestRecord | ToolsRecord | ProtocolRecord | GuardRecord | RefusalRecord | EndRecord;

export function isToolCall(request: RequestRecord): boolean {
  return request.method === "tools/call" && request.from === "client";
}

/** A cancellation is the client's choice and a block the guard's, so neither counts against the server. */
export function isFailure(outcome: Outcome): boolean {
  return outcome === "error" || outcome === "tool-error" || outcome === "unanswered";
}

export function restoreCommand(id: string): string {
  return `toolward wrap --restore ${id} --reason 'WHY'`;
}
