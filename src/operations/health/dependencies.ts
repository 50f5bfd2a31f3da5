import { dirname, join } from "node:path";
import { folderFiles } from "../../collect/packages/files.ts";
import { locate } from "../../collect/packages/installed/locate.ts";
import { sitePackagesOf } from "../../collect/packages/installed/pypi.ts";
import { readManifest } from "../../collect/packages/manifest.ts";
import { projectAround } from "../../collect/packages/open.ts";
import { dependenciesOf } from "../../collect/registries/dependencies.ts";
import { Client, type LookupOptions } from "../../collect/registries/http/client.ts";
import type { Root } from "../../collect/registries/tree.ts";
import { gapOn, type ServerCollection } from "../../collect/servers/collect.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Dependencies } from "../../model/health.ts";
import type { Gap } from "../../model/location.ts";
import type { PackageTarget } from "../../model/registry.ts";
import { listed } from "../../platform/text/phrases.ts";

/** The copy of a package that the server runs, whose installed dependencies are then the ones that count. */
export function installedCopyOf(server: DeclaredServer): PackageTarget["installed"] {
  const { kind, path, copy } = locate(server) ?? {};
  return path ? { version: copy?.version, at: kind === "path" ? path : dirname(path) } : undefined;
}

/** A package's dependencies come with its health; those of a local project are looked up here. */
export async function addDependencies(
  { servers, gaps }: ServerCollection,
  options: LookupOptions,
): Promise<void> {
  const roots = await Promise.all(
    servers.map(({ declared, health }) => (health ? undefined : localRootOf(declared))),
  );
  const client = new Client(options);
  const local = await dependenciesOf(client, roots).finally(() => client.close());
  for (const [index, server] of servers.entries()) {
    server.dependencies = server.health?.dependencies ?? local[index];
    const missed = [...(local[index]?.gaps ?? []), ...unresolvedGaps(server.dependencies)];
    gaps.push(...missed.map((gap) => gapOn(server.declared, gap)));
  }
}

async function localRootOf(server: DeclaredServer): Promise<Root | undefined> {
  const location = server.disabled ? undefined : locate(server);
  const folder = location?.kind === "path" && !location.copy && projectAround(location.path);
  if (!folder) return undefined;
  const { npm, pypi } = (await readManifest(folderFiles(folder), [])).requirements;
  if (npm.length > 0 && !location.path.endsWith(".py"))
    return { ecosystem: "npm", requirements: npm, installedAt: folder, folder };
  const [installedAt] = sitePackagesOf(join(folder, ".venv"));
  return pypi.length > 0 ? { ecosystem: "pypi", requirements: pypi, installedAt } : undefined;
}

function unresolvedGaps(dependencies?: Dependencies): Gap[] {
  if (!dependencies?.unresolved.length || dependencies.gaps.length > 0) return [];
  const reason = `Of its dependencies, the registry has no fitting release of ${listed(dependencies.unresolved, 5)}.`;
  return [{ code: "dependencies-not-checked", reason }];
}
