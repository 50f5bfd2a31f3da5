import { SCHEMES } from "../../analysis/health/versions.ts";
import {
  type Answer,
  type Facts,
  foundValue,
  type PackageTarget,
  type RepositoryRef,
  type RepositoryTarget,
  type SecurityFacts,
  type Target,
} from "../../model/registry.ts";
import { backlinkOf } from "./backlink.ts";
import { dependenciesOf } from "./dependencies.ts";
import type { Client } from "./http/client.ts";
import { found } from "./http/service.ts";
import { securityOf } from "./security.ts";
import { registryOf } from "./services.ts";
import { githubRepository, latestRelease, manifestIn } from "./sources/github.ts";
import { entryOfPackage, entryOfRepository } from "./sources/mcp-registry.ts";
import { npmPackage } from "./sources/npm.ts";
import type { PartialFacts } from "./sources/pypi.ts";
import { type PypiFacts, pypiPackage } from "./sources/pypi.ts";
import { packageTarget } from "./target.ts";
import type { Root } from "./tree.ts";

/** Asks every source about every target, side by side. The facts keep the targets' order. */
export async function collectFacts(client: Client, targets: Target[]): Promise<Facts[]> {
  const allFacts = await Promise.all(
    targets.map((target) =>
      target.ecosystem === "github" ? repositoryFacts(client, target) : packageFacts(client, target),
    ),
  );
  // GitHub takes requests in the order they are made and may run out, so advisories go first.
  const [security, dependencies, sources, entries] = await Promise.all([
    securityOf(client, allFacts),
    dependenciesOf(client, allFacts.map(rootOf)),
    Promise.all(allFacts.map((facts) => linkedRepository(client, facts))),
    Promise.all(allFacts.map((facts) => registryEntry(client, facts))),
  ]);
  return allFacts.map((facts, index) => ({
    ...facts,
    ...sources[index],
    entry: entries[index],
    dependencies: dependencies[index],
    security: security[index] as SecurityFacts,
  }));
}

export function askRegistry(client: Client, target: PackageTarget): Promise<Answer<PypiFacts>> {
  if (target.ecosystem === "pypi") return pypiPackage(client, target);
  return npmPackage(client, registryOf(client, target), target);
}

function rootOf({ packageTarget: target, package: answer, version }: PartialFacts): Root | undefined {
  const requirements = foundValue(answer)?.release?.requirements;
  if (!target || !version || !requirements) return undefined;
  const { ecosystem, folder, installed } = target;
  return {
    ecosystem,
    requirements,
    folder,
    installedAt: (installed?.version ?? version) === version ? installed?.at : undefined,
  };
}

async function packageFacts(client: Client, target: PackageTarget): Promise<PartialFacts> {
  const answer = await askRegistry(client, target);
  const known = foundValue(answer);
  // The placeholder of a seized name is no release that anyone ran.
  const resolved = known?.seized ? undefined : known?.release?.version;
  const version = resolved ?? SCHEMES[target.ecosystem].exact(target.version ?? "");
  return { target, packageTarget: target, package: answer, version };
}

async function repositoryFacts(client: Client, target: RepositoryTarget): Promise<PartialFacts> {
  const repository = await githubRepository(client, target.name);
  if (repository.status !== "found") return { target, repository };
  const place = { ...target, name: repository.value.name };
  const [release, published] = await Promise.all([
    latestRelease(client, place.name),
    publishedPackage(client, place),
  ]);
  const version = target.version ?? (foundValue(release)?.tag || undefined);
  return { version, ...published, target, repository, release };
}

/** A repository is joined with the package of a manifest only if that package links back to it. */
async function publishedPackage(client: Client, place: RepositoryTarget): Promise<Partial<PartialFacts>> {
  const unjoined: Partial<PartialFacts> = { manifest: { status: "missing" } };
  for (const ecosystem of ["npm", "pypi"] as const) {
    const manifest = await manifestIn(client, place, ecosystem);
    if (manifest.status === "failed") return { manifest };
    if (manifest.status === "missing") continue;
    if (!foundValue(unjoined.manifest)?.mcpEvidence) unjoined.manifest = manifest;
    const candidate = packageTarget(ecosystem, manifest.value.name ?? "");
    if (!candidate) continue;
    const facts = await packageFacts(client, candidate);
    const joined = await joinedWith(client, facts, place);
    if (joined) return { ...joined, manifest };
    const release = foundValue(facts.package)?.release;
    if (release && !release.source && !manifest.value.isWorkspace) unjoined.unlinkedPackage = candidate;
  }
  return unjoined;
}

/** The package at the repository's version, or why that cannot be told; nothing if it is another's. */
async function joinedWith(
  client: Client,
  facts: PartialFacts,
  place: RepositoryTarget,
): Promise<Partial<PartialFacts> | undefined> {
  if (facts.package?.status === "failed") return { package: facts.package };
  const linksBack = await leadsTo(client, sourceOf(facts), place.name);
  if (linksBack.status === "failed") return { package: linksBack };
  if (!foundValue(linksBack)) return undefined;
  const { packageTarget: published } = facts;
  return published && place.version ? packageFacts(client, { ...published, version: place.version }) : facts;
}

/** A published release keeps the link that it had, also after its repository was renamed. */
async function leadsTo(
  client: Client,
  link: RepositoryRef | undefined,
  name: string,
): Promise<Answer<boolean>> {
  if (!link) return found(false);
  if (link.name.toLowerCase() === name.toLowerCase()) return found(true);
  const linked = await githubRepository(client, link.name);
  return linked.status === "found" ? found(linked.value.name === name) : linked;
}

function sourceOf(facts: PartialFacts): RepositoryRef | undefined {
  const source = foundValue(facts.package)?.release?.source;
  return source && source !== "elsewhere" ? source : undefined;
}

async function linkedRepository(client: Client, facts: PartialFacts): Promise<Partial<PartialFacts>> {
  const source = sourceOf(facts);
  if (facts.target.ecosystem === "github" || !source || foundValue(facts.package)?.seized) return {};
  const repository = await githubRepository(client, source.name);
  if (repository.status !== "found") return { repository };
  const place = { ...source, name: repository.value.name };
  return { repository, backlink: await backlinkOf(client, place, facts.target) };
}

async function registryEntry(client: Client, facts: PartialFacts): Promise<Facts["entry"]> {
  const release = foundValue(facts.package)?.release;
  if (facts.packageTarget && release) return entryOfPackage(client, facts.packageTarget, release.mcpName);
  const repository = foundValue(facts.repository);
  return repository && entryOfRepository(client, repository.name);
}
