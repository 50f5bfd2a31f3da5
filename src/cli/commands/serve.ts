import type { Command } from "commander";
import { connectTimeoutOption } from "../options.ts";
import { notify } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";
import { standardOutput } from "../standard-streams.ts";

interface Flags extends SandboxFlags {
  allowCommands?: boolean;
  allowUrls?: boolean;
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward serve": "The command for your client's MCP config",
  "toolward serve --sandbox --allow-commands": "Let the agent try any server, confined",
};

export function define(command: Command): void {
  command
    .argument("[path...]", "Configs or project folders that count as yours, besides the user-level ones")
    .option("--allow-commands", "Start any command and contact any URL without asking you")
    .option("--allow-urls", "Contact any URL without asking you")
    .addOption(connectTimeoutOption());
  addSandboxOptions(command, "Confine every server that is started").action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { allowCommands, allowUrls, connectTimeout } = flags;
  const sandbox = sandboxFrom(flags);
  if (sandbox) await (await import("../../collect/sandbox/support.ts")).requireSandbox();
  const { serve } = await import("../../mcp/server.ts");
  const streams = { input: process.stdin, output: standardOutput() };
  await serve({ ...streams, paths, allowCommands, allowUrls, sandbox, connectTimeoutMs: connectTimeout });
  if (process.stdin.isTTY) notify("Waiting for an MCP client on standard input. Ctrl-D ends it.");
}
