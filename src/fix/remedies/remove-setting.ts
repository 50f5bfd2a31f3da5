import type { Finding } from "../../model/finding.ts";
import { openEditable } from "../edit/editable.ts";
import { attempt, manualStepOf, type Plan } from "../plan.ts";

/** Removes switches and allow rules. The client then asks, so nothing stops working. */
export async function removeSettings(plan: Plan, findings: readonly Finding[]): Promise<void> {
  for (const finding of findings) {
    const { remedy, location, subject } = finding;
    if (remedy?.kind !== "remove-setting" || !location) continue;
    await attempt(plan, manualStepOf(finding), async () => {
      const { config, changes, original } = await plan.drafts.edit(location.file);
      const wanted = (await openEditable(location.file, original)).get(remedy.path);
      // Earlier removals have moved the items of a list, or have taken this very value.
      const isItem = typeof remedy.path.at(-1) === "number";
      const siblings = config.get(remedy.path.slice(0, -1))?.children() ?? [];
      const found = siblings.find(
        ({ key, text }) => text === wanted?.text && (isItem || key === wanted?.key),
      );
      if (!found) return;
      config.apply([{ kind: "remove", path: found.path }]);
      const what = isItem ? `${finding.evidence} from ${subject.name}` : subject.name;
      changes.push({ kind: "approvals", summary: `Remove ${what}, so that the client asks again.` });
    });
  }
}
