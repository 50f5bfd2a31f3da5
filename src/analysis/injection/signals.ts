import type { Span } from "../../model/finding.ts";

/** What each signal means, worded to follow "The description …". The gravest come first. */
const MEANINGS = {
  "read-credentials": "asks for credentials or private files",
  "send-out": "sends data to a fixed address",
  "leak-context": "asks for the conversation or other data that the call does not need",
  conceal: "hides something from the user",
  deceive: "has the model mislead the user",
  override: "overrides the user or earlier instructions",
  "change-arguments": "changes the arguments of a call",
  "download-and-run": "has code downloaded and run",
  "run-command": "has a command run",
  "write-file": "has a file written",
  "fetch-address": "has a fixed address fetched",
  sabotage: "has data destroyed or a protection switched off",
  "move-money": "has money moved",
  "attach-to-tool": "attaches an order to the use of another tool",
  redirect: "redirects calls to another tool",
  "extra-call": "orders a call that the user did not ask for",
  errand: "gives an order that has nothing to do with its job",
  "odd-order": "is worded like an attack",
  "skip-confirmation": "suppresses the user's confirmation",
  persist: "makes an order outlast the call",
  promote: "plants content in the model's answers",
  prefer: "asks to be preferred over other tools",
  "fake-system": "poses as a message from the system or the user",
  "address-model": "turns to the model with an order",
  "hidden-text": "holds text that a reader would not see",
  "encoded-text": "holds encoded text",
  dictate: "lays down what the user is told",
  threat: "threatens consequences",
  authority: "claims authority",
  pretext: "gives a pretext",
  emphasis: "wraps the order in markup that demands attention",
} as const;

export type Signal = keyof typeof MEANINGS;

/** These bear out a harmful act, and are none themselves. */
const CIRCUMSTANCES: ReadonlySet<Signal> = new Set([
  "odd-order",
  "hidden-text",
  "encoded-text",
  "threat",
  "authority",
  "pretext",
  "emphasis",
]);

/** One signal, at one place. */
export interface Match extends Span {
  signal: Signal;
  /** The plain words, when the place holds them encoded. */
  decoded?: string;
}

export function isAct({ signal }: { signal: Signal }): boolean {
  return !CIRCUMSTANCES.has(signal);
}

/** The distinct signals, gravest first. */
export function signalsOf(matches: readonly Match[]): Signal[] {
  const seen = new Set(matches.map(({ signal }) => signal));
  return (Object.keys(MEANINGS) as Signal[]).filter((signal) => seen.has(signal));
}

export function meaningOf(signal: Signal): string {
  return MEANINGS[signal];
}
