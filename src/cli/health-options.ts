import { type Command, Option } from "commander";
import type { CheckOptions } from "../operations/check.ts";
import { GROUPS, seconds } from "./options.ts";

const KINDS = { github: "a GitHub repository", npm: "an npm package", pypi: "a PyPI package" } as const;
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

export const TARGET_HELP = "owner/repo, a GitHub URL, an npm name[@version], or pypi:NAME";

export interface LookupFlags extends Partial<Record<keyof typeof KINDS, boolean>> {
  offline?: boolean;
  timeout?: number;
}

/** For a command that takes one package or repository. */
export function addCheckOptions(command: Command): Command {
  command.optionsGroup(GROUPS.registries);
  for (const kind of KIND_NAMES) {
    const others = KIND_NAMES.filter((other) => other !== kind);
    command.addOption(new Option(`--${kind}`, `The target is ${KINDS[kind]}`).conflicts(others));
  }
  return addLookupOptions(command);
}

export function addLookupOptions(command: Command): Command {
  return command
    .optionsGroup(GROUPS.registries)
    .option("--offline", "Take registry facts from the cache, and state their age")
    .option("--timeout <seconds>", "How long a registry may stay silent (default: 8; OSV: 40)", seconds);
}

export function checkOptionsFrom(flags: LookupFlags): CheckOptions {
  return { kind: KIND_NAMES.find((kind) => flags[kind]), offline: flags.offline, timeoutMs: flags.timeout };
}
