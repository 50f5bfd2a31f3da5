import type { Finding } from "../../model/finding.ts";
import { statOf } from "../../platform/paths.ts";
import { attempt, manualStepOf, type Plan } from "../plan.ts";

const OWNER_BITS = 0o700;

export async function restrictPermissions(plan: Plan, findings: readonly Finding[]): Promise<void> {
  for (const finding of findings) {
    await attempt(plan, manualStepOf(finding), () => {
      const draft = plan.drafts.open(finding.subject.name);
      const before = (statOf(draft.file)?.mode ?? 0) & 0o7777;
      draft.mode = { before, after: before & OWNER_BITS };
      draft.changes.push({ kind: "permissions", summary: "Let only its owner read the file." });
    });
  }
}
