import { resolve } from "node:path";
import type { Command } from "commander";
import type { SandboxOptions } from "../collect/sandbox/confine.ts";
import { ToolwardError } from "../model/errors.ts";
import { GROUPS, repeatable } from "./options.ts";

export interface SandboxFlags {
  sandbox?: boolean;
  sandboxRead?: string[];
  sandboxNetwork?: boolean;
}

export function addSandboxOptions(
  command: Command,
  purpose = "Confine the server and report what it does",
): Command {
  return command
    .optionsGroup(GROUPS.sandbox)
    .option("--sandbox", `${purpose} (Linux)`)
    .option("--sandbox-read <path>", "Also let the confined server read this (repeatable)", repeatable)
    .option("--sandbox-network", "Let the confined server use the network");
}

/** Undefined without `--sandbox`. */
export function sandboxFrom(flags: SandboxFlags): SandboxOptions | undefined {
  const { sandbox, sandboxRead = [], sandboxNetwork = false } = flags;
  if (sandbox) return { read: sandboxRead.map((path) => resolve(path)), network: sandboxNetwork };
  if (sandboxRead.length === 0 && !sandboxNetwork) return undefined;
  const flag = sandboxNetwork ? "--sandbox-network" : "--sandbox-read";
  throw new ToolwardError("usage", `${flag} widens a sandbox, but none was asked for.`, "Add --sandbox.");
}
