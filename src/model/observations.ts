import type { Behaviour } from "./behaviour.ts";
import type { Subject } from "./finding.ts";
import type { JsonObject } from "./json.ts";
import type { ScreenReport, ToolHash } from "./screen.ts";
import type { SelftestTool } from "./selftest.ts";
import type { SessionFacts } from "./session.ts";
import type { Surface, Tool } from "./surface.ts";

// What the probes of `screen` and `selftest` saw. Nothing here is redacted, unless it says so.

/** How a server met a client without credentials. */
export type Access =
  | { outcome: "screened"; facts: SessionFacts }
  | { outcome: "refused"; sign: string }
  | { outcome: "unreachable"; reason: string }
  | { outcome: "protected"; status: number; hasChallenge: boolean; bearer?: Record<string, string> };

export interface SchemaFault {
  field: string;
  /** Absent where the schema's dialect is unknown. */
  problem?: string;
}

export interface ToolList {
  facts: SessionFacts;
  /** The raw results of the handshake and of each page. */
  opening: JsonObject;
  pages: JsonObject[];
  /** Their names are as a report shows them. */
  tools: Tool[];
  hashes: ToolHash[];
  /** Entries that had no name. */
  unnamed: number;
  /** Why the list was not read to its end, and whether the screen's own limits were the cause. */
  cut?: { reason: string; byUs: boolean };
  schemas: { tool: string; key: "inputSchema" | "outputSchema"; fault?: SchemaFault }[];
  latency: ScreenReport["latency"];
  /** Why there are fewer latency samples than usual. */
  shortfall?: string;
  /** How a page differed when it was read again. */
  instability?: "order" | "content";
}

/** A screen's hashes, and those that the user expects. */
export interface Comparison extends Pick<ScreenReport, "surfaceHash" | "changes"> {
  /** The surface hash for a client without capabilities, where it was taken. */
  plainHash?: string;
  pin?: string;
  hasBaseline: boolean;
}

/** One request and what came of it. */
export interface Exchange extends Subject {
  kind: "tool" | "prompt" | "resource";
  /** `unfinished`: it still wanted input from us. `crash`: the server was gone afterwards. */
  outcome: "ok" | "error" | "unfinished" | "timeout" | "crash";
  /** The input broke the schema on purpose. */
  malformed: boolean;
  result?: JsonObject;
  /** Every string that the server sent for it. */
  texts: string[];
  askedToConfirm: boolean;
  httpStatus?: number;
}

export interface SurfaceListing {
  surface: Surface;
  /** Whether every list was read to its end, with no entry left out. */
  isWhole: boolean;
}

export interface ToolUse extends SelftestTool {
  definition: Tool;
  /** It was left out because it may change data. */
  isWithheld: boolean;
  /** A call with ordinary input succeeded. */
  works: boolean;
}

export interface ParameterProbe {
  tool: string;
  parameter: string;
}

export interface UrlProbes {
  attempts: (ParameterProbe & { origin: string; takesUrl: boolean; wasFetched: boolean; reply?: Exchange })[];
  /** The listener had a request, or the sandbox stopped one, that may belong to no attempt. */
  wasContacted: boolean;
  wasBlocked?: boolean;
}

export interface PathProbe extends ParameterProbe {
  /** Its name says so, or the tool was seen to look for the file. */
  isPath: boolean;
  /** The ways by which it showed the canary file, or made a file beside it. */
  escapes: string[];
  /** It showed or made the control file inside its root, and so would have done the same outside. */
  showedControl: boolean;
  missedProbe: boolean;
}

/** The text that a parameter was given, and the reply unless the tool was not called. */
export interface Attempt {
  text: string;
  reply?: Exchange;
}

/** Each word is sent as an option, and without its dashes. */
export interface OptionProbe extends ParameterProbe {
  unknown: { option: Attempt; word: Attempt };
  help?: { option: Attempt; word: Attempt };
  wroteOutput?: boolean;
}

export interface QueryProbe extends ParameterProbe {
  ordinary: Attempt;
  /** `broken` calls a missing function. If its reply is another, `valid` calls follow that keep the value. */
  breakouts: { broken: Attempt; controls?: { valid: Attempt[]; brokenAgain: Attempt } }[];
}

export interface ReadOnlyProbe extends ParameterProbe {
  database: "PostgreSQL" | "SQLite";
  missingTable: string;
  /** `write` names the missing table. `permission` asks whether the database would allow that way of writing. */
  writes: { way: string; write: Attempt; permission: Attempt }[];
}

/** A handshake with other headers. */
export interface AuthProbe {
  /** Absent when a session opened. */
  failure?: { summary: string; wantsLogin: boolean };
  /** Of the last response. */
  status?: number;
  resourceMetadata?: string;
}

export interface HttpProbes {
  url: string;
  credentials: string[];
  foreignOrigin: AuthProbe;
  /** Absent where no credential was given. */
  anonymous?: AuthProbe;
  metadata: JsonObject | "absent" | "failed" | "elsewhere" | "bad-address";
}

export interface SelftestRun {
  allowMutating: boolean;
  allowFuzzing: boolean;
  facts: SessionFacts;
  /** Where the server runs, if not as our own child: `behind mcp-remote`. */
  launcher?: string;
  workFolder: string;
  /** The variable that was planted in the server's environment. */
  canary: { name: string; value: string };
  tools: ToolUse[];
  exchanges: Exchange[];
  /** The first is from before any use; each later one differs from the one before it. */
  listings: SurfaceListing[];
  wasListedAfterUse: boolean;
  /** The logs that hold the canary. */
  canaryLogs: string[];
  urls: UrlProbes;
  /** `hasOutside` is false where no place outside the server's folders could hold the canary file. */
  paths: { parameters: PathProbe[]; writes: PathProbe[]; escapingTemplates: string[]; hasOutside: boolean };
  shell: { probes: (ParameterProbe & { ran: boolean; wasAnswered: boolean })[]; hasPosixShell: boolean };
  options: OptionProbe[];
  queries: QueryProbe[];
  readOnly: ReadOnlyProbe[];
  malformed: { what: string; mustBeRefused: boolean; reply: Exchange }[];
  /** For each tool with an `outputSchema` that gave results. */
  outputs: { tool: string; fault?: string; isUnusable?: boolean }[];
  sandbox?: { behaviour: Behaviour; network: boolean };
  /** Present for a server at a URL. */
  http?: HttpProbes;
}
