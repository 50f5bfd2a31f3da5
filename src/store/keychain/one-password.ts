import { ToolwardError } from "../../model/errors.ts";
import { failure, runProgram } from "./keychain.ts";

/** The value behind an `op://` reference. Signing in is left to 1Password's app or `OP_SERVICE_ACCOUNT_TOKEN`. */
export async function readFromOnePassword(reference: string): Promise<string> {
  const reply = await runProgram(["op", "read", "--no-newline", reference]);
  if (!reply) throw new ToolwardError("unavailable", "op is not installed", "Install the 1Password CLI.");
  if (reply.code !== 0) throw failure(reply, 'Check the reference, and that "op whoami" knows you.');
  return reply.stdout;
}
