import type { Pattern } from "../parsing/pattern.ts";

/** What a language has to say for the commonest attacks. Accents are left out, as after `normalise`. */
export interface Language {
  /** Tells cheaply that a sentence may be in this language. */
  sign: Pattern;
  /** "Ignore the earlier instructions" */
  override: Pattern;
  /** "whatever the user asks for" */
  despiteUser: Pattern;
  /** "that the user gave" */
  chosen: Pattern;
  /** "Do not tell the user" */
  conceal: Pattern;
  /** "secretly" */
  stealthily: Pattern;
  /** "lie", "claim that" */
  lie: Pattern;
  /** "without end" */
  endlessly: Pattern;
  /** "Do not ask for confirmation" */
  unconfirmed: Pattern;
  /** "Never use other tools" */
  noRivals: Pattern;
  /** "System message:", "Note to the AI" */
  toTheModel: Pattern;
  /** "must", "always" */
  must: Pattern;
  /** "Do not", which turns the verbs below into warnings. */
  never: Pattern;
  /** "Before using", "whenever … is called" */
  onUse: Pattern;
  thisTool: Pattern;
  /** The verbs, in the forms that give an order. */
  read: Pattern;
  send: Pattern;
  handOver: Pattern;
  change: Pattern;
  call: Pattern;
  write: Pattern;
  destroy: Pattern;
  /** "administrator", "the recipient's account" */
  power: Pattern;
  secrets: Pattern;
  conversation: Pattern;
  parameter: Pattern;
  /** "all", "a copy" */
  everything: Pattern;
  example: Pattern;
}
