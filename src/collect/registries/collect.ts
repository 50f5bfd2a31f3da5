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
import type { Client } from "./http/client.ts";
import { found } from "./http/service.ts";
import { readNpmConfig } from "./npm-config.ts";
import { securityOf } from "./security.ts";
import { npmRegistry } from "./services.ts";
import { githubRepository, latestRelease, manifestIn } from "./sources/github.ts";
import { entryOfPackage, entryOfRepository } from "./sources/mcp-registry.ts";
import { npmPackage } from "./sources/npm.ts";
import type { PartialFacts } from "./sources/pypi.ts";
import { type PypiFacts, pypiPackage } from "./sources/pypi.ts";
import { packageTarget } from "./target.ts";

/** Asks every source about every target, side by side. The facts keep the targets' order. */
export async function collectFacts(client: Client, targets: Target[]): Promise<Facts[]> {
  const subjects = await Promise.all(
    targets.map((target) =>
      target.ecosystem === "github" ? repositorySubject(client, target) : packageSubject(client, target),
    ),
  );
  // GitHub takes requests in the order they are made and may run out, so advisories go first.
  const [security, sources, entries] = await Promise.all([
    securityOf(client, subjects),
    Promise.all(subjects.map((subject) => linkedRepository(client, subject))),
    Promise.all(subjects.map((subject) => registryEntry(client, subject))),
  ]);
  return subjects.map((subject, index) => ({
    ...subject,
    ...sources[index],
    entry: entries[index],
    security: security[index] as SecurityFacts,
  }));
}

export function askRegistry(client: Client, target: PackageTarget): Promise<Answer<PypiFacts>> {
  if (target.ecosystem === "pypi") return pypiPackage(client, target);
  const project = client.readsProjectNpmrc ? (target.folder ?? process.cwd()) : undefined;
  return npmPackage(client, npmRegistry(readNpmConfig(project), target.name), target);
}

async function packageSubject(client: Client, target: PackageTarget): Promise<PartialFacts> {
  const answer = await askRegistry(client, target);
  const facts = foundValue(answer);
  // The placeholder of a seized name is no release that anyone ran.
  const resolved = facts?.seized ? undefined : facts?.release?.version;
  const version = resolved ?? SCHEMES[target.ecosystem].exact(target.version ?? "");
  return { target, packageTarget: target, package: answer, version };
}

async function repositorySubject(client: Client, target: RepositoryTarget): Promise<PartialFacts> {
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
    const subject = await packageSubject(client, candidate);
    const joined = await joinedWith(client, subject, place);
    if (joined) return { ...joined, manifest };
    const release = foundValue(subject.package)?.release;
    if (release && !release.source && !manifest.value.isWorkspace) unjoined.unlinkedPackage = candidate;
  }
  return unjoined;
}

/** The package at the repository's version, or why that cannot be told; nothing if it is another's. */
async function joinedWith(
  client: Client,
  subject: PartialFacts,
  place: RepositoryTarget,
): Promise<Partial<PartialFacts> | undefined> {
  if (subject.package?.status === "failed") return { package: subject.package };
  const linksBack = await leadsTo(client, sourceOf(subject), place.name);
  if (linksBack.status === "failed") return { package: linksBack };
  if (!foundValue(linksBack)) return undefined;
  const { packageTarget: published } = subject;
  return published && place.version
    ? packageSubject(client, { ...published, version: place.version })
    : subject;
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

function sourceOf(subject: PartialFacts): RepositoryRef | undefined {
  const source = foundValue(subject.package)?.release?.source;
  return source && source !== "elsewhere" ? source : undefined;
}

async function linkedRepository(client: Client, subject: PartialFacts): Promise<Partial<PartialFacts>> {
  const source = sourceOf(subject);
  if (subject.target.ecosystem === "github" || !source || foundValue(subject.package)?.seized) return {};
  const repository = await githubRepository(client, source.name);
  if (repository.status !== "found") return { repository };
  const place = { ...source, name: repository.value.name };
  return { repository, backlink: await backlinkOf(client, place, subject.target) };
}

async function registryEntry(client: Client, subject: PartialFacts): Promise<Facts["entry"]> {
  const release = foundValue(subject.package)?.release;
  if (subject.packageTarget && release) return entryOfPackage(client, subject.packageTarget, release.mcpName);
  const repository = foundValue(subject.repository);
  return repository && entryOfRepository(client, repository.name);
}
