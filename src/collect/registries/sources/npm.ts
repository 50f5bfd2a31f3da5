import { SCHEMES } from "../../../analysis/health/versions.ts";
import { isObject, type JsonObject, objectOf } from "../../../model/json.ts";
import type { Answer, PackageFacts, PackageTarget, Release, Requirement } from "../../../model/registry.ts";
import { newest } from "../../../platform/text/time.ts";
import type { Client } from "../http/client.ts";
import { found, type Service } from "../http/service.ts";
import { dateOf, quoteOf, stringOf, wordOf } from "./fields.ts";
import { integrityOf, mcpEvidenceOfManifest, sourceOf } from "./package.ts";
import { npmRequirements } from "./requirements.ts";

export const INSTALL_HOOKS: string[] = ["preinstall", "install", "postinstall"];
const PLACEHOLDER_VERSION = /^0\.0\.\d+-security(?:\.\d+)?$/;

const SHORT_FORM = "application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8";

type Resolvable = Pick<Release, "version" | "deprecated"> & { requirements: Requirement[] };

interface Packument<Each> {
  tags: [string, string][];
  releases: Each[];
  maintainerCount?: number;
}

export async function npmPackage(
  client: Client,
  service: Service,
  { name, version: wanted = "latest" }: PackageTarget,
): Promise<Answer<PackageFacts>> {
  const answer = await client.ask({
    service,
    path: pathOf(name),
    read: (document) => readPackument(document, readRelease),
  });
  if (answer.status !== "found") return answer;
  const { releases, maintainerCount } = answer.value;
  if (releases.length === 0) return { status: "missing" };
  const latestVersion = latestOf(answer.value);
  return found({
    seized: PLACEHOLDER_VERSION.test(latestVersion ?? ""),
    latestVersion,
    // The highest version need not be the newest, and `time.modified` moves without any release.
    lastPublishedAt: newest(releases.map(({ publishedAt }) => publishedAt)),
    releaseCount: releases.length,
    maintainerCount,
    release: chosen(answer.value, wanted),
  });
}

/** The release that a range takes, from the short form of the document, which npm itself resolves with. */
export async function npmRelease(
  client: Client,
  service: Service,
  { name, version }: PackageTarget,
): Promise<Answer<Resolvable>> {
  const read = (document: unknown) =>
    readPackument(
      document,
      (version, manifest): Resolvable => ({
        version,
        deprecated: manifest.deprecated ? "deprecated" : undefined,
        requirements: npmRequirements(manifest),
      }),
    );
  const answer = await client.ask({ service, path: pathOf(name), accept: SHORT_FORM, read });
  if (answer.status !== "found") return answer;
  const release = chosen(answer.value, version ?? "latest");
  return release && !PLACEHOLDER_VERSION.test(release.version) ? found(release) : { status: "missing" };
}

function pathOf(name: string): string {
  return `/${name.replace("/", "%2F")}`;
}

function latestOf({ tags, releases }: Packument<Pick<Release, "version">>): string | undefined {
  return (
    new Map(tags).get("latest") ??
    SCHEMES.npm.pick(
      releases.map(({ version }) => version),
      "*",
      undefined,
    )
  );
}

function chosen<Each extends Pick<Release, "version" | "deprecated">>(
  packument: Packument<Each>,
  wanted: string,
): Each | undefined {
  const { tags, releases } = packument;
  const latest = latestOf(packument);
  const pick = (among: Each[]) =>
    SCHEMES.npm.pick(
      among.map(({ version }) => version),
      wanted,
      latest,
    );
  // Within a range, npm takes a deprecated release only if no other fits.
  const version =
    wanted === "latest"
      ? latest
      : (new Map(tags).get(wanted) ??
        pick(releases.filter(({ deprecated }) => !deprecated)) ??
        pick(releases));
  return releases.find((release) => release.version === version);
}

function readPackument<Each>(
  document: unknown,
  readEach: (version: string, manifest: JsonObject, packument: JsonObject) => Each,
): Packument<Each> | undefined {
  if (!isObject(document)) return undefined;
  const time = objectOf(document.time);
  if (!isObject(document.versions)) return time.unpublished ? { tags: [], releases: [] } : undefined;
  return {
    tags: Object.entries(objectOf(document["dist-tags"])).filter((tag): tag is [string, string] =>
      Boolean(wordOf(tag[1])),
    ),
    releases: Object.entries(document.versions)
      .filter(([version]) => wordOf(version))
      .map(([version, manifest]) => readEach(version, objectOf(manifest), document)),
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
