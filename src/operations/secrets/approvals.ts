import { discoverConfigs } from "../../collect/discover/discover.ts";
import { approvedSecrets, approveSecrets, projectOf } from "../../collect/servers/entry-approvals.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { formatPath } from "../../model/json.ts";
import type { SecretUse } from "../../model/stored-secret.ts";

/**
 * After the user's own edit of a project's entry: approves it, as it now stands, for `added` and for the
 * secrets that `before` was approved for, and for no other that it may name.
 */
export async function approveAfterEdit(before: DeclaredServer, added: readonly SecretUse[]): Promise<void> {
  const { origin } = before;
  const uses = [...approvedSecrets(before), ...added];
  if (!origin || !projectOf(before) || uses.length === 0) return;
  const { servers } = await discoverConfigs({ paths: [origin.location.file], skills: false });
  for (const after of servers) {
    if (
      after.origin?.location.file === origin.location.file &&
      formatPath(after.origin.path) === formatPath(origin.path)
    )
      await approveSecrets({ ...after, origin }, uses);
  }
}
