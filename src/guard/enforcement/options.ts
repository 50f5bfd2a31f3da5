import { matchesWildcard } from "../../platform/text/names.ts";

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

export function isAmong(patterns: readonly string[] | undefined, name: string): boolean {
  return patterns?.some((pattern) => matchesWildcard(pattern, name)) ?? false;
}

/** Why the user's flags rule out a tool. */
export function denialOf(
  { denyTools, allowTools }: GuardOptions,
  name: string,
): { reason: "denied"; message: string } | undefined {
  if (isAmong(denyTools, name))
    return { reason: "denied", message: `The tool "${name}" is denied by --deny-tool.` };
  if (!allowTools || isAmong(allowTools, name)) return undefined;
  return { reason: "denied", message: `The tool "${name}" is not among those given with --allow-tool.` };
}
