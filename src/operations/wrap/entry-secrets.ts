import { discoverConfigs } from "../../collect/discover/discover.ts";
import { projectOf } from "../../collect/servers/entry-approvals.ts";
import { requireTarget, withStoredSecrets } from "../../collect/servers/stored-secrets.ts";
import type { EditableConfig } from "../../fix/edit/editable.ts";
import { variableEdits } from "../../fix/edit/stored-secrets.ts";
import type { Edit } from "../../fix/edit/text.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { SecretUse } from "../../model/stored-secret.ts";
import { displayPath } from "../../platform/paths.ts";
import { listed } from "../../platform/text/phrases.ts";
import { isOnePasswordReference } from "../../secrets/references.ts";
import { listSecrets } from "../../store/secrets.ts";

/** The entries that are to get the secrets. A project must not come by one through a namesake of the user's server. */
export async function requireOneReceiver(
  { paths, user, servers: names }: { paths?: string[]; user?: boolean; servers?: string[] },
  uses: readonly SecretUse[],
): Promise<DeclaredServer[]> {
  const stored = listSecrets().map(({ name }) => name);
  const missing = uses.find(({ name }) => !isOnePasswordReference(name) && !stored.includes(name));
  if (missing) {
    const hint = `Store it with: toolward secret set ${missing.name}`;
    throw new ToolwardError("input", `The secret ${missing.name} is not stored.`, hint);
  }
  const { servers } = await discoverConfigs({ paths, user, skills: false });
  const named = servers.filter(({ name }) => names?.includes(name));
  const files = [...new Set(named.map(({ origin }) => displayPath(origin?.location.file ?? "")))];
  if (files.length > 1 && named.some(projectOf)) {
    const message = `There is a server of that name in ${listed(files, 5)}.`;
    throw new ToolwardError("usage", message, "Add the path of the config that you mean.");
  }
  for (const server of named) for (const use of uses) requireTarget(use, server);
  return named;
}

/** The edits that put the values of an entry's stored secrets among its variables. */
export async function writeBackEdits(config: EditableConfig, server: DeclaredServer): Promise<Edit[]> {
  const uses = server.wrapped?.secrets;
  if (!uses) return [];
  const bare = { ...(server.endpoint as StdioEndpoint), env: {} };
  const { endpoint } = await withStoredSecrets(bare, uses, server);
  return variableEdits(config, server.origin?.path ?? [], (endpoint as StdioEndpoint).env);
}

export function secretsKeptNotes(servers: readonly string[]): string[] {
  if (servers.length === 0) return [];
  return [
    `A wrapper stays in front of ${listed(servers, 5)}, only to hand over stored secrets. ` +
      "--uninstall --write-secrets removes it, and writes the values into the config.",
  ];
}
