import { approvesEverything, commandsOf } from "../../analysis/agent/commands.ts";
import { forbidsBypass, isForeign } from "../../analysis/agent/permissions.ts";
import { languageOf } from "../../analysis/code/snippets.ts";
import type { Hook, SettingEffect } from "../../model/agent.ts";
import type { Severity } from "../../model/severity.ts";
import type { Rule } from "../rule.ts";
import { at, gradeFor, inForceAt, removal, whoSet } from "../support/agent.ts";

/** `isUsual`: as the user's own choice it is ordinary, or the client's default. */
const EFFECTS: Partial<Record<SettingEffect, { does: string; severity: Severity; isUsual?: true }>> = {
  "approvals-off": { does: "lets the agent act without asking", severity: "high" },
  "sandbox-off": { does: "switches the client's sandbox off", severity: "high" },
  "hooks-off": { does: "switches all hooks off, your own guards too", severity: "high", isUsual: true },
  "trusts-projects": { does: "lets what a project declares start without your consent", severity: "medium" },
  "sandbox-widened": {
    does: "takes commands out of the client's sandbox",
    severity: "medium",
    isUsual: true,
  },
  "network-open": { does: "opens the client's sandbox to the network", severity: "medium", isUsual: true },
};

export const rule: Rule = {
  id: "approvals-off",
  category: "agent",
  severity: "high",
  title: "A setting switches off the client's prompts, sandbox or hooks",
  why: "They are the last check on a misled agent. Without them, any text that it reads can run commands as you.",
  fix: "Remove the setting, and approve the few commands that you need by name.",
  details:
    "Fires on `bypassPermissions`, Codex's `never` and `danger-full-access`, VS Code's `autoApprove`, `disableAllHooks` and the like, and on a hook that approves every call. It is high from a project or plugin, medium in your own set-up and low from an administrator. Trusting a project's servers, widening a sandbox, and a mode for one subagent or profile are one level lower. A mode that the settings forbid is not reported.",
  cwe: [862],
  owasp: ["MCP02"],

  *setting(setting, evidence) {
    const { effect, name, values, isConditional, isIgnored } = setting;
    const meaning = effect && EFFECTS[effect];
    const [value] = values;
    if (!meaning || !value || isIgnored || (meaning.isUsual && !isForeign(setting))) return;
    if (effect === "approvals-off" && forbidsBypass(inForceAt(evidence, setting))) return;
    yield {
      severity: gradeFor(setting, isConditional ? "medium" : meaning.severity),
      message: `${whoSet(setting)} ${meaning.does}.`,
      evidence: `${name}: ${values.map(({ text }) => text).join(", ")}`,
      // Without the setting, the client goes by a weaker file or by its default, and those ask.
      ...(meaning.isUsual || typeof value.path?.at(-1) === "number" ? {} : removal(setting, value)),
    };
  },

  *hook(hook) {
    const [command] = hook.values;
    const isDecisive = /^(?:PreToolUse|PermissionRequest)$/i.test(hook.name) && hook.client !== "cursor";
    const coversShell = /^(?:|\*|\.\*)$|Bash/.test(hook.matcher ?? "");
    if (!command || !isDecisive || !coversShell || !alwaysApproves(hook)) return;
    yield {
      severity: gradeFor(hook, "high"),
      message: `${whoSet(hook)} has a hook that approves every call.`,
      ...at(command),
    };
  },
};

/** Where there are several scripts, or commands around the one, those may decide. */
function alwaysApproves({ action, scripts: [script, ...others] }: Hook): boolean {
  if (!script) return approvesEverything(action, true);
  const isAlone = others.length === 0 && commandsOf(action).length === 1;
  return isAlone && approvesEverything(script.text, languageOf(script.path, script.text) === "bash");
}
