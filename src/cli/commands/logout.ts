import type { Command } from "commander";
import { ToolwardError } from "../../model/errors.ts";
import { logout } from "../../operations/login.ts";
import { printable } from "../../platform/text/printable.ts";
import { print } from "../standard-streams.ts";

export const EXAMPLES = { "toolward logout https://mcp.example.com/mcp": "Forget one login" };

export function define(command: Command): void {
  command.argument("[url]", "The server's address").option("--all", "Forget every login").action(run);
}

async function run(url: string | undefined, { all = false }: { all?: boolean }): Promise<void> {
  if (all === (url !== undefined)) {
    throw new ToolwardError("usage", "Name the login to forget.", "Give either the server's URL or --all.");
  }
  const lines = (await logout(url)).map((server) => `Forgot the login for ${printable(server)}`);
  print(`${lines.join("\n") || "No such login is stored."}\n`);
}
