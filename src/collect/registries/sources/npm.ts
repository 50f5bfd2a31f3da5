import { SCHEMES } from "../../../analysis/health/versions.ts";
import { isObject, type JsonObject, objectOf } from "../../../model/json.ts";
import type { Answer, PackageFacts, PackageTarget, Release } from "../../../model/registry.ts";
import { newest } from "../../../platform/text/time.ts";
import type { Client } from "../http/client.ts";
import { found, type Service } from "../http/service.ts";
import { dateOf, quoteOf, stringOf, wordOf } from "./fields.ts";
import { integrityOf, mcpEvidenceOfManifest, sourceOf } from "./package.ts";
import { npmRequirements } from "./requirements.ts";

export const INSTALL_HOOKS: string[] = ["preinstall", "install", "postinstall"];
const PLACEHOLDER_VERSION = /^0\.0\.\d+-security(?:\.\d+)?$/;

interface Packument {
  tags: [string, string][];
  releases: Release[];
  maintainerCount?: number;
}

export async function npmPackage(
  client: Client,
  service: Service,
  { name, version: wanted = "latest" }: PackageTarget,
): Promise<Answer<PackageFacts>> {
  const answer = await client.ask({ service, path: `/${name.replace("/", "%2F")}`, read: readPackument });
  if (answer.status !== "found") return answer;
  const { releases, maintainerCount } = answer.value;
  if (releases.length === 0) return { status: "missing" };
  const tags = new Map(answer.value.tags);
  const versions = releases.map(({ version }) => version);
  const latestVersion = tags.get("latest") ?? SCHEMES.npm.pick(versions, "*", undefined);
  // Within a range, npm takes a deprecated release only if no other fits.
  const current = releases.filter(({ deprecated }) => !deprecated).map(({ version }) => version);
  const pick = (among: string[]): string | undefined => SCHEMES.npm.pick(among, wanted, latestVersion);
  const chosen = wanted === "latest" ? latestVersion : (tags.get(wanted) ?? pick(current) ?? pick(versions));
  return found({
    seized: PLACEHOLDER_VERSION.test(latestVersion ?? ""),
    latestVersion,
    // The highest version need not be the newest, and `time.modified` moves without any release.
    lastPublishedAt: newest(releases.map(({ publishedAt }) => publishedAt)),
    releaseCount: releases.length,
    maintainerCount,
    release: releases.find(({ version }) => version === chosen),
  });
}

function readPackument(document: unknown): Packument | undefined {
  if (!isObject(document)) return undefined;
  const time = objectOf(document.time);
  if (!isObject(document.versions)) return time.unpublished ? { tags: [], releases: [] } : undefined;
  return {
    tags: Object.entries(objectOf(document["dist-tags"])).filter((tag): tag is [string, string] =>
      Boolean(wordOf(tag[1])),
    ),
    releases: Object.entries(document.versions)
      .filter(([version]) => wordOf(version))
      .map(([version, manifest]) => readRelease(version, objectOf(manifest), document)),
    maintainerCount: Array.isArray(document.maintainers) ? document.maintainers.length : undefined,
  };
}

function readRelease(version: string, manifest: JsonObject, packument: JsonObject): Release {
  // Mirrors leave fields out. Only in the full form does an absent field mean that there is none.
  const isFull = Array.isArray(packument.maintainers) && isObject(packument.time);
  const none = isFull ? null : undefined;
  const no = isFull ? false : undefined;
  const { name, description, keywords, license, repository, homepage, bugs } = { ...packument, ...manifest };
  const link = objectOf(repository);
  return {
    version,
    publishedAt: dateOf(objectOf(packument.time)[version]),
    deprecated: manifest.deprecated === true ? "deprecated" : (quoteOf(manifest.deprecated) ?? none),
    licence: license === "UNLICENSED" ? null : (licenceOf(objectOf(license).type ?? license) ?? none),
    described: stringOf(description) ? true : no,
    source: sourceOf(link.url ?? repository, [homepage, objectOf(bugs).url], link.directory) ?? none,
    attested: objectOf(manifest.dist).attestations ? true : no,
    installScripts: installScriptsOf(manifest),
    mcpEvidence: mcpEvidenceOfManifest({ ...manifest, name, description, keywords }) ?? none,
    mcpName: wordOf(manifest.mcpName),
    publisher: publisherOf(objectOf(manifest._npmUser)),
    archive: archiveOf(objectOf(manifest.dist)),
    requirements: npmRequirements(manifest),
  };
}

function publisherOf({ name, trustedPublisher }: JsonObject): string | undefined {
  const workflow = wordOf(objectOf(trustedPublisher).id);
  return workflow ? `a ${workflow} workflow` : wordOf(name);
}

function archiveOf({ tarball, integrity, shasum }: JsonObject): Release["archive"] {
  const url = stringOf(tarball);
  return url ? { url, integrity: stringOf(integrity) ?? integrityOf("sha1", shasum) } : undefined;
}

// Most licences are one plain word, which spares the search for credentials in thousands of releases.
function licenceOf(value: unknown): string | undefined {
  return stringOf(value)?.startsWith("SEE LICENSE IN") ? "of its own" : (wordOf(value) ?? quoteOf(value));
}

function installScriptsOf({ scripts, hasInstallScript, gypfile }: JsonObject): string[] {
  const hooks = INSTALL_HOOKS.filter((hook) => stringOf(objectOf(scripts)[hook]));
  return hooks.length === 0 && (hasInstallScript === true || gypfile === true) ? ["install"] : hooks;
}
