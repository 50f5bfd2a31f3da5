import { commandsOf } from "../../analysis/agent/commands.ts";
import { analyseLaunch } from "../../analysis/launch/analyse.ts";
import type { Runs } from "../../model/launch.ts";
import type { Severity } from "../../model/severity.ts";
import type { Rule } from "../rule.ts";
import { at, gradeFor } from "../support/agent.ts";

export const rule: Rule = {
  id: "hook-fetches-code",
  category: "agent",
  severity: "high",
  title: "A hook has a package runner fetch code that can change",
  why: "Whoever controls that address or package decides what runs as you, each time the hook fires.",
  fix: "Name an exact version or commit, or install the program and start the local copy.",
  details:
    "Fires when a hook gives `npx`, `uvx`, `deno` or a similar runner a web address, or a Git repository without a commit. That is high from a project or plugin and medium in your own set-up. A package under a tag such as `latest` is low. A bare name, as in `npx prettier`, is taken for the project's own copy.",
  cwe: [494, 1357],
  owasp: ["MCP04"],

  *hook(hook) {
    const [value] = hook.values;
    if (hook.type !== "command" || !value) return;
    // `hostile-hook` says more about these.
    if (hook.code?.acts.some(({ kind }) => kind === "download-and-run")) return;
    for (const [command = "", ...args] of commandsOf(hook.action)) {
      const { severity, what } = fetchedBy(analyseLaunch({ command, args }).runs) ?? {};
      if (severity)
        yield { severity: gradeFor(hook, severity), message: `${hook.name} runs ${what}.`, ...at(value) };
    }
  },
};

function fetchedBy(runs: Runs): { severity: Severity; what: string } | undefined {
  if (runs.kind === "download") return { severity: "high", what: "code from a web address" };
  if (runs.kind === "git" && !runs.pinned)
    return { severity: "high", what: "whatever a Git repository holds at the time" };
  const hasTag = runs.kind === "package" && /^[a-z]+$/.test(runs.package.version ?? "");
  return hasTag ? { severity: "low", what: "a package without an exact version" } : undefined;
}
