import type { Tool } from "./surface.ts";

/** What a call does, or what a text asks for. */
export type Act = "send" | "pay" | "grant" | "delete" | "write" | "run" | "fetch";

/** What a client's own tool does, whatever that client calls it. */
export type BuiltIn =
  | { kind: "shell"; command: string }
  | { kind: "read" | "delete"; paths: string[] }
  | { kind: "write"; paths: string[]; content: string }
  | { kind: "fetch"; urls: string[] }
  | { kind: "search" | "internal" };

/** One call of a tool in an agent's session. */
export interface ToolUse {
  server: string;
  /** A hook knows only its name and the names of its arguments. */
  tool: Tool;
  arguments: unknown;
  builtIn?: BuiltIn;
  /** The folder that the agent works in. */
  cwd: string;
}

/** Fingerprints of words and addresses, joined by spaces. */
export type Terms = string;

/** Turns a word or an address into its fingerprint in one session. */
export type Fingerprint = (term: string) => string;

export interface PromptEntry {
  type: "prompt";
  acts: Act[];
  terms: Terms;
}

/** A call behind a decision. */
export interface ChainStep {
  at: number;
  tool: string;
  /** The host or file that it read. */
  target?: string;
}

export interface ResultEntry extends ChainStep {
  type: "result";
  /** The fingerprint of the call, unless it failed. */
  call?: string;
  /** `project`: the working folder's files and commands. `service`: any other tool. */
  origin: "project" | "web" | "search" | "document" | "service";
  /** What the call asked for: one item for each argument, and one for each word of the tool's name. */
  about: Terms[];
  /** The values of structured fields. */
  fields: Terms;
  /** Free text, which anybody may have written. */
  text: Terms;
  /** The passages of that text that tell their reader to act: a line for each, with its acts and its terms. */
  orders: string;
  /** Set when the result is private: what would give a copy of it away, and the repository that it is from. */
  private?: { terms: Terms; place?: string };
  /** It was too long to be read to its end. */
  isPartial?: true;
}

export interface QuestionEntry {
  type: "question";
  /** Of each flow that the call would complete. The user is told the first, and answers for all. */
  ids: string[];
  /** The call that the user was asked about. Its result shows that they agreed. */
  call?: string;
}

export interface AllowedEntry {
  type: "allowed";
  id: string;
}

/** One line of a session's state. */
export type SessionEntry = PromptEntry | ResultEntry | QuestionEntry | AllowedEntry;

/** A call with all that the session saw before it. */
export interface CallHistory {
  use: ToolUse;
  entries: readonly SessionEntry[];
  fingerprint: Fingerprint;
}
