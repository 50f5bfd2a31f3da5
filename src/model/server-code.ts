import type { CodeFacts } from "./code.ts";
import type { TraceStep } from "./finding.ts";
import type { Tool } from "./surface.ts";

// Every `file` is a path as it was given to the analysis.

/** A kind of operation that code performs. */
export type SinkKind =
  "shell" | "program" | "eval" | "file-read" | "file-write" | "file-delete" | "request" | "query" | "mail";

/** What code can reach. Each list is sorted and holds no position, so a refactoring leaves it as it is. */
export interface Reach {
  sinks: SinkKind[];
  /** By base name: `git`. */
  programs: string[];
  hosts: string[];
  /** Mail addresses that are written into the code as recipients. */
  addresses: string[];
  /** Of the environment. */
  variables: string[];
  /** Files of secrets, as the code spells them: `.ssh/id_rsa`. */
  files: string[];
}

/** An argument that a tool hands to a sink as a whole, because that is what the tool is for. */
export interface Offer {
  sink: SinkKind;
  parameter: string;
}

export interface CodeTool {
  /** Its name, and what the code shows of `description`, `inputSchema` and `annotations`. */
  definition: Tool;
  /** Where it is registered. */
  position: TraceStep;
  reach: Reach;
  offers: Offer[];
  /** A step at which it plainly changes something, and how. */
  change?: { sink: SinkKind; step: TraceStep };
}

export type FlawClass =
  | "command-injection"
  | "argument-injection"
  | "code-injection"
  | "path-traversal"
  | "ssrf"
  | "query-injection"
  | "read-only-bypass";

/** A check that is there, and is known not to hold. */
export type WrongCheck =
  | "prefix-without-separator"
  | "unresolved-path"
  | "keyword-filter"
  | "quoted-in-shell"
  | "first-word"
  | "read-only-transaction";

/** A way from a tool's argument to a sink, with nothing on it that makes the argument harmless. */
export interface Flaw {
  class: FlawClass;
  /** Absent where the code does not show which tool a call is for. */
  tool?: string;
  parameter: string;
  sink: SinkKind;
  /** The program that is started, where the code names it. */
  program?: string;
  wrongCheck?: WrongCheck;
  /** From the argument to the sink. */
  trace: TraceStep[];
}

/** An HTTP server that carries MCP. */
export interface Listener {
  position: TraceStep;
  /** Whether it listens on every interface unless it is told otherwise. */
  isOnAllInterfaces: boolean;
  checksOrigin: boolean;
  checksCredentials: boolean;
}

/** A place past which arguments were not followed. */
export interface Unfollowed {
  /** `dispatch`: the tools' names are not in the code. `call`: the function is not. `limit`: it took too many steps. */
  cause: "dispatch" | "call" | "limit";
  tool?: string;
  position: TraceStep;
}

/** What the code of one server does, as far as reading it shows. */
export interface ServerCode {
  tools: CodeTool[];
  flaws: Flaw[];
  /** Of all its code, in a tool or not. */
  reach: Reach;
  listeners: Listener[];
  unread: CodeFacts["unread"];
  unfollowed: Unfollowed[];
}
