import { type Command, Option } from "commander";
import { ToolwardError } from "../../model/errors.ts";
import { recordingServer, replay } from "../../operations/replay.ts";
import { renderReplay } from "../../report/terminal/replay.ts";
import { EXIT } from "../exit-codes.ts";
import { connectTimeoutOption, GROUPS } from "../options.ts";
import { addOutputOptions, emit, notify, type OutputFlags } from "../output.ts";
import { standardOutput } from "../standard-streams.ts";
import { addTargetOptions, headersFrom, type TargetFlags, variableFrom } from "../target.ts";

interface Flags extends OutputFlags, TargetFlags {
  serve?: boolean;
  allowMutating?: boolean;
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward replay last": "Send the latest session's read-only calls again",
  "toolward replay notes -- npx -y notes-server@2": "Try them on another version",
  "toolward replay --serve notes": "Stand in for the server in a test",
};

export function define(command: Command): void {
  command
    .usage("[options] SESSION [-- COMMAND… | URL]")
    .argument("<session>", "A session's id, a server's name, last, or a trace file")
    .argument("[server...]", "Where to send the calls (default: the recorded server)")
    .option("--allow-mutating", "Also send calls to tools that may change data")
    .addOption(
      new Option("--serve", "Answer from the recording, as an MCP server on stdio").conflicts(
        "allowMutating",
      ),
    );
  addOutputOptions(
    addTargetOptions(command.optionsGroup(GROUPS.server)).addOption(connectTimeoutOption()),
  ).action((session: string, words: string[], flags: Flags) =>
    flags.serve ? serve(session, words) : run(session, words, flags),
  );
}

async function run(session: string, words: string[], flags: Flags): Promise<void> {
  const report = await replay(session, {
    target: words.length > 0 ? words : undefined,
    env: Object.fromEntries((flags.env ?? []).map(variableFrom)),
    headers: headersFrom(flags),
    allowMutating: flags.allowMutating,
    connectTimeoutMs: flags.connectTimeout,
  });
  await emit(flags, report, { terminal: (paint) => renderReplay(report, paint) });
  process.exitCode = report.different > 0 ? EXIT.attention : EXIT.ok;
}

async function serve(session: string, words: string[]): Promise<void> {
  if (words.length > 0)
    throw new ToolwardError("usage", "--serve starts no server.", "Name only the session.");
  const server = recordingServer(session);
  for (const problem of server.problems) notify(problem);
  await server.serve(process.stdin, standardOutput());
}
