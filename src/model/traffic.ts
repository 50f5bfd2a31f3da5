import type { ArgumentFacts } from "./arguments.ts";
import type { Subject } from "./finding.ts";
import type { CallHistory } from "./flows.ts";
import type { Tool } from "./surface.ts";

// Live messages hold secrets. A rule quotes them only through `hideSecrets`.

interface Message {
  server: string;
  /** The tool, prompt or resource that the message is about; otherwise the server. */
  subject: Subject;
}

/** A request for a tool or a prompt, on its way to a server. */
export interface Call extends Message {
  arguments: unknown;
  /** What they name, where the policy has rules on that. */
  named?: ArgumentFacts;
  hideSecrets?(text: string): string;
  /** Absent for a prompt, and for a tool whose definition is not known. */
  tool?: Tool;
  /** The server is reached by its URL, directly or through a bridge. */
  isRemote: boolean;
  /** The user's own credentials, by value. */
  credentials: readonly string[];
  /** What the session saw before, where the call could complete a toxic flow. */
  history?: CallHistory;
}

/** A result, an error or a request of a server, on its way to the model. */
export interface Reply extends Message {
  content: unknown;
  /** The user's own credentials, by value. */
  credentials?: readonly string[];
  hideSecrets(text: string): string;
}
