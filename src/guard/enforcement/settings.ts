import type { Finding } from "../../model/finding.ts";
import type { ListName } from "../../model/surface.ts";
import type { GuardDecision, TraceHeader } from "../../model/trace.ts";
import { matchesWildcard } from "../../platform/text/names.ts";
import type { Redactor } from "../../secrets/redactor.ts";

export type Part = ListName | "instructions";

/** The user's choices. In names, `*` matches any run of characters. */
export interface GuardOptions {
  /** The lockfile to go by. By default the one in the working folder, if it lists the server; else the pin. */
  lockfile?: string;
  /** The only policy file to go by; `false` for none. */
  config?: string | false;
  denyTools?: string[];
  /** When given, every other tool is denied. */
  allowTools?: string[];
  /** Tools that may be sent credentials. */
  allowCredentials?: string[];
  /** Withhold results with hidden text or injected instructions, instead of only recording them. */
  withholdResults?: boolean;
}

/** All that the parts of one guard share. */
export interface GuardSettings extends GuardOptions {
  header: TraceHeader;
  redactor: Redactor;
  /** Judges definitions, and returns a look-up of the worst finding by name. `toolNames` may be unknown yet. */
  findPoison(part: Part, entries: unknown[], toolNames?: string[]): (name: string) => Finding | undefined;
  decide(decision: GuardDecision): void;
  warn(message: string): void;
}

export function isAmong(patterns: readonly string[] | undefined, name: string): boolean {
  return patterns?.some((pattern) => matchesWildcard(pattern, name)) ?? false;
}

/** Why the user's flags rule out a tool, as the end of a sentence. */
export function denialOf({ denyTools, allowTools }: GuardOptions, name: string): string | undefined {
  if (isAmong(denyTools, name)) return "is denied by --deny-tool";
  return allowTools && !isAmong(allowTools, name) ? "is not among those given with --allow-tool" : undefined;
}
