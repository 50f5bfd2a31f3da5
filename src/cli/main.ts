import { messageOf, ToolwardError } from "../model/errors.ts";
import { VERSION } from "../platform/package.ts";
import { printableLines } from "../platform/text/printable.ts";
import { EXIT } from "./exit-codes.ts";
import { isConfigFile } from "./mistakes.ts";
import { print, printError } from "./standard-streams.ts";

const HOOK_EVENT = /^hook\0--client[\0=]([a-z-]+)(?:\0--state-dir\0([^\0]+))?$/;
const PROGRAM_FLAGS = new Set(["-h", "--help", "-v", "--version"]);

/** `toolward` and `toolward --json` mean `audit`; `toolward help X` means `X --help`. */
function withCommand(args: string[]): string[] {
  const [first, ...rest] = args;
  if (first === "help") return [...rest.slice(0, 1), "--help"];
  if (first === "version" || first === "-V") return ["--version"];
  const namesNoCommand = first === undefined || /^[-.]|[\\/]/.test(first) || isConfigFile(first);
  return namesNoCommand && !PROGRAM_FLAGS.has(first ?? "") ? ["audit", ...args] : args;
}

async function explainFailure(error: unknown): Promise<number> {
  const { CommanderError } = await import("commander");
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  const isExpected = error instanceof ToolwardError;
  const hint = isExpected ? error.hint : "This is a fault in Toolward; please report it.";
  const message = hint ? `${messageOf(error)}\n${hint}` : messageOf(error);
  printError(`toolward: ${printableLines(message)}\n`);
  if (!isExpected && process.env.TOOLWARD_DEBUG) console.error(error);
  return isExpected ? EXIT[error.kind] : EXIT.internal;
}

export async function main(typed: string[]): Promise<void> {
  const args = withCommand(typed);
  if (args[0] === "--version") return print(`${VERSION}\n`);
  try {
    // A client waits for this before and after every call, so it goes past the parser of the command line.
    const [, client, stateDir] = HOOK_EVENT.exec(args.join("\0")) ?? [];
    if (client) return await (await import("./hook-event.ts")).answerEvent(client, stateDir);
    const { createProgram } = await import("./program.ts");
    const program = await createProgram((name) => name === args[0]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = await explainFailure(error);
  }
}
