import { isForeign, isOverruled, isUnlimited } from "../../analysis/agent/permissions.ts";
import type { PermissionRule, Setting } from "../../model/agent.ts";
import type { Evidence } from "../../model/component.ts";
import type { Severity } from "../../model/severity.ts";
import type { Hit, Rule } from "../rule.ts";
import { at, gradeFor, inForceAt, removal, whoSet } from "../support/agent.ts";
import { breadthOf, holdsCredentials } from "../support/paths.ts";

const SENDS_OR_DELETES = /^(?:curl|wget|nc|ncat|socat|ssh|scp|rm(?: -\w+)?) ?\*$/;
/** An interpreter or a package runner, with no script, module or package named. */
const RUNS_ANY_CODE =
  /^(?:\S*[\\/])?(?:(?:python[\d.]*|py|node|tsx|deno|bun|ruby|perl|php|lua|osascript|npx|bunx|uvx)(?:\.exe)?|(?:uv|poetry|pipx|deno) run(?: python3?)?|deno eval|p?npm exec|(?:pnpm|yarn) dlx)(?: -[cempruy]| --(?:eval|yes))* ?\*$/i;

export const rule: Rule = {
  id: "broad-permission",
  category: "agent",
  severity: "high",
  title: "A rule approves any command, or opens the home folder",
  why: "Any text that the agent reads can then run commands or read credentials, and you are not asked.",
  fix: "Remove the rule. Approve commands by name, such as `Bash(npm test)`, and only the folders that the work needs.",
  details:
    "Fires on allow rules for the whole shell (`Bash(*)`, `PowerShell(*)`, `bash -c *`), and on rules and extra folders that cover the home folder, the disk or a store of credentials. It is high from a project or plugin, medium in your own set-up and low from an administrator. `curl *`, `rm *`, an interpreter or package runner with any arguments (`python3 *`, `npx *`) and a command's or skill's own `allowed-tools` are lower. A rule that a deny or ask rule overrules is not reported.",
  cwe: [250],
  owasp: ["MCP02"],

  setting: (setting, evidence) =>
    setting.effect === "folders" ? inFolders(setting, evidence) : inRules(setting, evidence),
};

function* inFolders(setting: Setting, { home }: Evidence): Generator<Hit> {
  for (const value of setting.values) {
    const what = sensitivePlace(value.text, home);
    if (!what) continue;
    const message = `${whoSet(setting)} opens ${what} to the agent.`;
    yield { severity: gradeFor(setting, "high"), message, ...at(value), ...removal(setting, value) };
  }
}

function* inRules(setting: Setting, evidence: Evidence): Generator<Hit> {
  const { rules = [], isConditional } = setting;
  const inForce = inForceAt(evidence, setting);
  for (const rule of rules.filter(({ decision }) => decision === "allow")) {
    const { severity, what } = breadthOfRule(rule, evidence.home) ?? {};
    if (!severity || isOverruled(rule, rule.tool, inForce)) continue;
    if (isConditional && (severity !== "high" || !isForeign(setting))) continue;
    yield {
      severity: isConditional ? "low" : gradeFor(setting, severity),
      message: `${whoSet(setting)} lets the agent ${what} without asking${isConditional ? ", while this file is in use" : ""}.`,
      ...at(rule),
      ...removal(setting, rule),
    };
  }
}

function breadthOfRule(rule: PermissionRule, home: string): { severity: Severity; what: string } | undefined {
  const { tool, pattern = "" } = rule;
  if (tool === "all" && isUnlimited(rule)) return { severity: "high", what: "use any tool" };
  if (tool === "shell") {
    if (isUnlimited(rule)) return { severity: "high", what: "run any command" };
    if (RUNS_ANY_CODE.test(pattern)) return { severity: "medium", what: "run any code" };
    return SENDS_OR_DELETES.test(pattern)
      ? { severity: "medium", what: "send or delete any file" }
      : undefined;
  }
  // In a rule, one slash at the start stands for the project's folder.
  const place =
    (tool === "read" || tool === "write") && /^(?:~|\/\/)/.test(pattern) && sensitivePlace(pattern, home);
  return place ? { severity: "high", what: `${tool} ${place}` } : undefined;
}

function sensitivePlace(pattern: string, home: string): string | undefined {
  const path = pattern.replace(/(?<=\/)[*/]+$/, "");
  const breadth = breadthOf(path, home);
  if (breadth) return breadth === "root" ? "the whole disk" : "the whole home folder";
  return holdsCredentials(path) ? "a store of credentials" : undefined;
}
