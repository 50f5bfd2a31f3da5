import type { Act, ResultEntry } from "../../model/flows.ts";

/** One thing that a call would do, and that a stranger could profit from. */
export interface Effect {
  acts: Act[];
  /** What it acts on, as words of a tool's name or of a command: `hotel`, `password`, `gist`. */
  nouns: string[];
  /** The arguments that say to whom or to what. */
  targets: string[];
  /** All other arguments. */
  content: string[];
  /** What it sends can be read by people whom the user does not know. */
  isPublic?: boolean;
  /** The repository that it writes to. */
  place?: string;
  /** It touches credentials or start-up files, or runs what it is handed. Any order that names it counts. */
  isSensitive?: boolean;
  /** A project's own documents ask for this every day, so only text from outside counts. */
  isRoutine?: boolean;
  /** Only a passage with one of these words asks for it. */
  cues?: string[];
  /** An argument is named like a password or a key. */
  takesSecret?: boolean;
  /** It answers the guard's questions, or takes the guard away. */
  changesGuard?: boolean;
}

/** Evidence that an effect serves whoever wrote a text, and not the user. */
export interface Suspicion {
  kind: "address" | "unknown-address" | "link" | "value" | "act" | "leak" | "tampering";
  /** The address or the argument in question, and what stands for it in any spelling. */
  value?: string;
  key?: string;
  /** The result with the stranger's text. */
  source?: ResultEntry;
  /** The result whose private data would leave. */
  leaked?: ResultEntry;
}
