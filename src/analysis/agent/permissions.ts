import type { BuiltIn, PermissionRule, SetBy, Setting, SettingEffect } from "../../model/agent.ts";
import type { Scope } from "../../model/declared.ts";
import { memoize } from "../../platform/memoize.ts";
import { groupBy } from "../../platform/text/order.ts";

const BUILT_INS: BuiltIn[] = ["shell", "read", "write", "web"];
/** Weakest first. */
const SCOPES: Scope[] = ["extension", "plugin", "user", "profile", "project", "local", "managed"];
/** A prefix that leaves the whole command open, as in `bash -c *`. */
const ANY_COMMAND =
  /^(?:\S*[\\/])?(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|wsl|eval|exec|env|xargs|sudo|nohup|iex|invoke-expression|start-process)(?:\.exe)?(?: +[-/]\w+)* ?\*$/i;

/** A tool of the client that runs without asking, and the setting that lets it. */
export interface ApprovedTool {
  tool: BuiltIn;
  by: Setting;
  rule?: PermissionRule;
}

/** The settings that hold together in one client and folder. Of a switch only the strongest counts. */
export function settingsInForce(all: readonly Setting[], client?: string, project?: string): Setting[] {
  const own = all
    .filter((each) => each.client === client && !each.isConditional && !each.isIgnored && !each.isOff)
    .filter((each) => each.project === undefined || each.project === project)
    .sort((a, b) => SCOPES.indexOf(a.scope) - SCOPES.indexOf(b.scope));
  return [...groupBy(own, ({ name }) => name).values()].flatMap((same) =>
    same.some(({ rules }) => rules) ? same : same.slice(-1),
  );
}

/** Whether a rule covers every use of its tool. */
export function isUnlimited({ tool, pattern }: PermissionRule): boolean {
  return pattern === undefined || (tool === "shell" && ANY_COMMAND.test(pattern));
}

const restrictionsOf = memoize(({ rules = [] }: Setting) =>
  rules.filter(({ decision }) => decision !== "allow"),
);

/** Whether a stronger rule takes back all that an allow rule gives for `tool`. */
export function isOverruled(
  allow: Pick<PermissionRule, "pattern" | "priority" | "isPowerShell">,
  tool: PermissionRule["tool"],
  inForce: readonly Setting[],
): boolean {
  return inForce.some((setting) =>
    restrictionsOf(setting).some(
      (rule) =>
        (rule.tool === "all" || (rule.tool === tool && rule.isPowerShell === allow.isPowerShell)) &&
        (rule.pattern === undefined || rule.pattern === allow.pattern) &&
        (rule.priority ?? 0) >= (allow.priority ?? 0),
    ),
  );
}

export function forbidsBypass(inForce: readonly Setting[]): boolean {
  return inForce.some(({ effect }) => effect === "bypass-forbidden");
}

/** The built-in tools that the settings approve for any argument. */
export function approvedTools(inForce: readonly Setting[]): ApprovedTool[] {
  const having = (effect: SettingEffect) => inForce.find((each) => each.effect === effect);
  const mode = forbidsBypass(inForce) ? undefined : having("approvals-off");
  // Codex asks only to leave its sandbox, so the sandbox decides what its shell reaches.
  const isCodex = inForce[0]?.client === "codex";
  const byMode = (tool: BuiltIn): Setting | undefined => {
    if (isCodex) return tool === "shell" ? (having("sandbox-off") ?? having("network-open")) : undefined;
    return mode ?? (tool === "write" ? having("edits-approved") : undefined);
  };
  return BUILT_INS.flatMap((tool): ApprovedTool[] => {
    const by = byMode(tool);
    if (by && !isOverruled({}, tool, inForce)) return [{ tool, by }];
    const allows = (rule: PermissionRule): boolean =>
      rule.decision === "allow" &&
      (rule.tool === tool || rule.tool === "all") &&
      isUnlimited(rule) &&
      !isOverruled(rule, tool, inForce);
    const setting = inForce.find(({ rules }) => rules?.some(allows));
    return setting ? [{ tool, by: setting, rule: setting.rules?.find(allows) }] : [];
  });
}

/** Whether someone other than the user or their administrator chose it. */
export function isForeign({ setBy }: { setBy: SetBy }): boolean {
  return setBy === "project" || setBy === "plugin";
}
