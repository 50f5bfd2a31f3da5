import { canonicalName } from "../../analysis/launch/specs.ts";
import {
  type Answer,
  type Backlink,
  foundValue,
  type PackageTarget,
  type RepositoryRef,
} from "../../model/registry.ts";
import type { Client } from "./http/client.ts";
import { found } from "./http/service.ts";
import { manifestIn, namesInReadme } from "./sources/github.ts";
import { distinctiveWords } from "./target.ts";

/** Any publisher can link to any repository and borrow its stars, so the repository has to name the package too. */
export async function backlinkOf(
  client: Client,
  repository: RepositoryRef,
  target: PackageTarget,
): Promise<Answer<Backlink>> {
  const isTarget = (name = ""): boolean =>
    canonicalName(target.ecosystem, name).toLowerCase() === target.name.toLowerCase();
  let answer = await manifestIn(client, repository, target.ecosystem);
  // Naming a folder that is not there must not get round the manifest at the top.
  if (answer.status === "missing")
    answer = await manifestIn(client, { name: repository.name }, target.ecosystem);
  if (answer.status === "failed") return answer;
  const manifest = foundValue(answer);
  if (isTarget(manifest?.name)) return found({ holds: true, evidence: "its manifest names the package" });

  // In a monorepo the manifest may lie in any folder, which leaves the names to go by.
  const isAnothers = manifest?.name !== undefined && !manifest.isWorkspace;
  if (!isAnothers && sharesName(repository.name, target.name)) {
    return found({ holds: true, evidence: "it shares the package's name or scope" });
  }

  const readme = await namesInReadme(client, repository.name);
  if (readme.status === "failed") return readme;
  if (foundValue(readme)?.some(isTarget))
    return found({ holds: true, evidence: "its README names the package" });

  if (isAnothers) return found({ holds: false, evidence: `its manifest is that of ${manifest.name}` });
  return readme.status === "missing"
    ? found({ evidence: "it has no README or manifest to go by" })
    : found({ holds: false, evidence: "neither its manifest nor its README names the package" });
}

function sharesName(repository: string, name: string): boolean {
  const words = distinctiveWords(name).join();
  const owner = repository.toLowerCase().split("/")[0];
  return name.startsWith(`@${owner}/`) || (words !== "" && words === distinctiveWords(repository).join());
}
