import type { ConfigValue } from "../../collect/discover/formats/value.ts";
import type { AutoApproval } from "../../model/declared.ts";
import { formatPath } from "../../model/json.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Edit } from "../edit/text.ts";
import { EditError } from "../edit-error.ts";
import { attempt, manualStepOf, type Plan, type Task } from "../plan.ts";

interface Blanket extends Task {
  approval: AutoApproval;
}

/** A finding names one setting, but a server may be approved by several, and one setting may approve several servers. */
export async function removeAutoApprovals(plan: Plan, tasks: readonly Task[]): Promise<void> {
  const blankets = tasks.flatMap((task) =>
    task.server.autoApprovals
      .filter(({ tools }) => tools === "all" || tools.includes("*"))
      .map((approval): Blanket => ({ ...task, approval })),
  );
  // From the end of a file, so that a removal moves no list item that is still to come.
  blankets.sort(
    ({ approval: { location: a } }, { approval: { location: b } }) => b.line - a.line || b.column - a.column,
  );
  const bySetting = groupBy(blankets, ({ approval }) =>
    JSON.stringify([approval.location.file, approval.path]),
  );
  for (const group of bySetting.values()) {
    const { finding, approval } = group[0] as Blanket;
    const servers = [...new Set(group.map(({ server }) => server.name))];
    await attempt(plan, { ...manualStepOf(finding), location: approval.location }, async () => {
      const { config, changes } = await plan.drafts.edit(approval.location.file);
      const setting = config.get(approval.path);
      if (!setting) throw new EditError(`${formatPath(approval.path)} is no longer there.`);
      config.apply(editsFor(setting));
      const name = approval.path.findLast((step) => typeof step === "string");
      changes.push(
        servers.length === 1
          ? { kind: "approvals", server: servers[0], summary: `End the approval of every tool in ${name}.` }
          : {
              kind: "approvals",
              summary: `End the approval of every tool of ${listed(servers, 4)} in ${name}.`,
            },
      );
    });
  }
}

function editsFor(setting: ConfigValue): Edit[] {
  const { key, path } = setting;
  if (key === "sandboxEnabled") {
    throw new EditError(
      "The approval comes with the client's sandbox, which would go with it.",
      "Keep the sandbox's rules narrow, or remove sandboxEnabled to be asked instead.",
    );
  }
  if (setting.isList) {
    const wildcards = setting.children().filter(({ text }) => text === "*");
    return wildcards.reverse().map((item) => ({ kind: "remove", path: item.path }));
  }
  const value = askingValueOf(setting);
  return [value ? { kind: "set", path, value } : { kind: "remove", path }];
}

/** For modes whose absence does not make the client ask. */
function askingValueOf({ key, path, text }: ConfigValue): string | undefined {
  if (key === "GOOSE_MODE") return "smart_approve";
  if (key.endsWith("approval_mode")) return "prompt";
  if (text !== "allow" || typeof path.at(-1) === "number") return undefined;
  return path.includes("tool_permissions") ? "confirm" : "ask";
}
