import { writeSync } from "node:fs";
import { ToolwardError } from "../model/errors.ts";
import { HOOK_CLIENTS } from "../model/hook.ts";
import { MAX_HOOK_EVENT_BYTES } from "../model/limits.ts";
import { handleHookEvent } from "../operations/hook.ts";
import { readStandardInput } from "../platform/read-file.ts";
import { printableLines } from "../platform/text/printable.ts";

/** Reads one event from standard input and answers it. Node's streams take longer to load than the rest. */
export async function answerEvent(name: string, stateDir?: string): Promise<void> {
  if (stateDir) process.env.TOOLWARD_HOME = stateDir;
  const client = HOOK_CLIENTS.find((each) => each === name);
  if (!client)
    throw new ToolwardError("usage", "--client names no client.", `Give one of ${HOOK_CLIENTS.join(", ")}.`);
  const read = (): string => readStandardInput("the hook's event", MAX_HOOK_EVENT_BYTES).toString();
  const { output, warning, exitCode } = await handleHookEvent(client, read);
  if (output) writeSync(1, `${JSON.stringify(output)}\n`);
  if (warning) writeSync(2, `toolward: ${printableLines(warning)}\n`);
  process.exitCode = exitCode;
}
