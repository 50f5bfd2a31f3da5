import { type Command, InvalidArgumentError, Option } from "commander";
import { ToolwardError } from "../../model/errors.ts";
import { HOOK_CLIENTS, type HookClient } from "../../model/hook.ts";
import { allowFlow, editHooks } from "../../operations/hook/install.ts";
import { renderHookEdits } from "../../report/terminal/hook.ts";
import { exitCodeFor } from "../exit-codes.ts";
import { answerEvent } from "../hook-event.ts";
import { emit } from "../output.ts";
import { print } from "../standard-streams.ts";

interface Flags {
  client?: HookClient[];
  install?: boolean;
  uninstall?: boolean;
  allow?: string;
  stateDir?: string;
  dryRun?: boolean;
  json?: boolean;
}

export const EXAMPLES = {
  "toolward hook --install": "Guard every client that you have",
  "toolward hook --install --client codex --dry-run": "Show what would be changed for one client",
  "toolward hook --client claude-code": "As the command in a client's hooks",
};

export function define(command: Command): void {
  command
    .argument("[project]", "With --install: edit this project's settings, not your own")
    .addOption(
      new Option("--client <id>", "Whose event to read, or whose settings to edit")
        .choices(HOOK_CLIENTS)
        .argParser(withClient),
    )
    .addOption(new Option("--install", "Put the hook into the clients' settings").conflicts("uninstall"))
    .option("--uninstall", "Take it out again")
    .addOption(
      new Option("--allow <id>", "Allow a call that was denied, for its session").conflicts([
        "install",
        "uninstall",
      ]),
    )
    .option("--state-dir <folder>", "The same as setting TOOLWARD_HOME")
    .option("--dry-run", "Show what would be changed")
    .option("--json", "Print the changes as JSON")
    .action(run);
}

function withClient(id: string, earlier: HookClient[] = []): HookClient[] {
  const client = HOOK_CLIENTS.find((each) => each === id);
  if (!client) throw new InvalidArgumentError(`Give one of ${HOOK_CLIENTS.join(", ")}.`);
  return [...earlier, client];
}

async function run(project: string | undefined, flags: Flags): Promise<void> {
  const { client: clients, install, uninstall, allow, stateDir, dryRun, json } = flags;
  if (stateDir) process.env.TOOLWARD_HOME = stateDir;
  if (install || uninstall) {
    const report = await editHooks(install ? "install" : "uninstall", { clients, project, dryRun });
    await emit(flags, report, { terminal: (paint) => renderHookEdits(report, paint) });
    process.exitCode = exitCodeFor(report.gaps);
    return;
  }
  if (project !== undefined || dryRun || json) {
    const message = "A project, --dry-run and --json belong to --install and --uninstall.";
    throw new ToolwardError("usage", message, "Add one of these, or leave them out.");
  }
  if (allow !== undefined) {
    allowFlow(allow);
    return print("Allowed for the rest of that session. Ask your agent to try again.\n");
  }
  const [client, ...others] = clients ?? [];
  if (client && others.length === 0) return answerEvent(client);
  const hint = 'Run "toolward hook --install" to set it up.';
  throw new ToolwardError("usage", "The hook reads the event of one client, which --client names.", hint);
}
