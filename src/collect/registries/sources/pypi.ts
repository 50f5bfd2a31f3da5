import { SCHEMES } from "../../../analysis/health/versions.ts";
import { isObject, type JsonObject, listOf, objectOf } from "../../../model/json.ts";
import {
  type Answer,
  type Facts,
  foundValue,
  type PackageFacts,
  type PackageTarget,
  type Release,
  type Requirement,
} from "../../../model/registry.ts";
import { newest } from "../../../platform/text/time.ts";
import type { AdvisoryRecord } from "../advisories.ts";
import type { Client } from "../http/client.ts";
import { found } from "../http/service.ts";
import { pypi } from "../services.ts";
import { dateOf, quoteOf, stringOf, wordOf, wordsOf } from "./fields.ts";
import { readOsvRecord } from "./osv-record.ts";
import { integrityOf, mcpEvidenceOf, sourceOf } from "./package.ts";
import { pythonRequirement } from "./requirements.ts";

const SOURCE_KEY = /source|repo|code|github/i;
const OTHER_KEY = /report|resource|conduct|cov|sponsor/i;
const OPENING_CHARACTERS = 300;

export interface PypiFacts extends PackageFacts {
  /** PyPI's own list for the release. */
  advisories?: AdvisoryRecord[];
}

interface Project {
  release: Release;
  fileName?: string;
  advisories: AdvisoryRecord[];
  maintainerCount?: number;
  /** Absent from the route of one version, and deprecated on the other. */
  releases?: { version: string; publishedAt?: string; yanked: boolean }[];
}

export async function pypiPackage(client: Client, target: PackageTarget): Promise<Answer<PypiFacts>> {
  const answer = await askProject(client, target.name);
  if (answer.status !== "found") return answer;
  const { release: latest, releases, maintainerCount } = answer.value;
  const chosen = await chosenProject(client, target);
  if (chosen.status === "failed") return chosen;
  const project = foundValue(chosen);
  const attestation = project && (await attestationOf(client, target.name, project));
  return found({
    seized: false,
    latestVersion: latest.version,
    lastPublishedAt: newest([latest, ...(releases ?? [])].map(({ publishedAt }) => publishedAt)),
    releaseCount: releases?.length,
    maintainerCount,
    release: project && { ...project.release, attested: foundValue(attestation) },
    attestationFailure: attestation?.status === "failed" ? attestation : undefined,
    advisories: project?.advisories,
  });
}

/** The release that a range takes. */
export async function pypiRelease(
  client: Client,
  target: PackageTarget,
): Promise<Answer<{ version: string; requirements: Requirement[] }>> {
  const answer = await chosenProject(client, target);
  if (answer.status !== "found") return answer;
  const { version, requirements = [] } = answer.value.release;
  return found({ version, requirements });
}

function askProject(client: Client, route: string): Promise<Answer<Project>> {
  return client.ask({ service: pypi(), path: `/pypi/${route}/json`, read: readProject });
}

async function chosenProject(client: Client, target: PackageTarget): Promise<Answer<Project>> {
  const answer = await askProject(client, target.name);
  if (answer.status !== "found") return answer;
  const version = chooseVersion(answer.value, target.version);
  if (version === answer.value.release.version) return answer;
  return version
    ? askProject(client, `${target.name}/${encodeURIComponent(version)}`)
    : { status: "missing" };
}

function chooseVersion({ release, releases }: Project, wanted = "latest"): string | undefined {
  if (wanted === "latest") return release.version;
  const offered = releases?.filter(({ yanked }) => !yanked).map(({ version }) => version) ?? [
    release.version,
  ];
  return SCHEMES.pypi.exact(wanted) ?? SCHEMES.pypi.pick(offered, wanted, undefined);
}

async function attestationOf(
  client: Client,
  name: string,
  project: Project,
): Promise<Answer<boolean> | undefined> {
  if (!project.fileName) return undefined;
  const route = [name, project.release.version, project.fileName].map(encodeURIComponent).join("/");
  const answer = await client.ask({
    service: pypi(),
    path: `/integrity/${route}/provenance`,
    read: (document) => listOf(objectOf(document).attestation_bundles).length > 0,
  });
  return answer.status === "missing" ? found(false) : answer;
}

function readProject(document: unknown): Project | undefined {
  const { info, urls, releases, vulnerabilities, ownership } = objectOf(document);
  const version = wordOf(objectOf(info).version);
  if (!isObject(info) || !version) return undefined;
  const files = listOf(urls).map(objectOf);
  const { roles } = objectOf(ownership);
  return {
    release: readRelease(version, info, files),
    fileName: wordOf(files[0]?.filename),
    advisories: listOf(vulnerabilities).flatMap((each) => readVulnerability(objectOf(each), version)),
    maintainerCount: listOf(roles).length || undefined,
    releases: isObject(releases) ? readReleases(releases) : undefined,
  };
}

function readRelease(version: string, info: JsonObject, files: JsonObject[]): Release {
  const links = Object.entries(objectOf(info.project_urls));
  const declared = links.find(([key]) => SOURCE_KEY.test(key) && !OTHER_KEY.test(key))?.[1];
  const classifier = listOf(info.classifiers).find((each) => stringOf(each)?.startsWith("License ::"));
  const licence =
    stringOf(info.license_expression) ?? stringOf(info.license) ?? stringOf(classifier)?.split(":: ").at(-1);
  const mcpName = wordOf(
    /mcp-name: {0,9}([\w.-]{1,100}\/[\w.-]{0,100}\w)/.exec(stringOf(info.description) ?? "")?.[1],
  );
  const requirements = listOf(info.requires_dist).flatMap((each) => stringOf(each) ?? []);
  // The description is a whole README, which may mention MCP in passing further down.
  const opening = stringOf(info.description)?.slice(0, OPENING_CHARACTERS);
  const isSourceOnly = files.length > 0 && files.every(({ packagetype }) => packagetype === "sdist");
  // PyPI sends null for what a project leaves empty; an absent field is a mirror's omission.
  const noneIfSent = (field: string): null | undefined => (field in info ? null : undefined);
  return {
    version,
    publishedAt: uploadTimeOf(files),
    deprecated: info.yanked === true ? (quoteOf(info.yanked_reason) ?? "yanked") : noneIfSent("yanked"),
    licence: quoteOf(licence?.split("\n")[0]) ?? noneIfSent("license"),
    described:
      "summary" in info || "description" in info ? Boolean(info.summary || info.description) : undefined,
    source:
      sourceOf(declared, [info.home_page, ...links.map(([, url]) => url)]) ?? noneIfSent("project_urls"),
    installScripts: isSourceOnly ? ["a source build, as it has no wheel"] : [],
    mcpEvidence: mcpName
      ? "its description has an mcp-name"
      : (mcpEvidenceOf(requirements, [info.name, info.summary, info.keywords, opening]) ??
        noneIfSent("requires_dist" in info ? "requires_dist" : "description")),
    mcpName,
    archive: archiveOf(files),
    requirements: requirements.flatMap(pythonRequirement),
  };
}

/** Installers take a wheel where there is one. */
function archiveOf(files: JsonObject[]): Release["archive"] {
  const named = (ending: string) => files.find(({ filename }) => stringOf(filename)?.endsWith(ending));
  const file = named("-any.whl") ?? named(".whl") ?? files[0];
  const url = stringOf(file?.url);
  return url ? { url, integrity: integrityOf("sha256", objectOf(file?.digests).sha256) } : undefined;
}

function readReleases(releases: JsonObject): Project["releases"] {
  return Object.entries(releases)
    .map(([version, files]) => ({ version, files: listOf(files).map(objectOf) }))
    .filter(({ version, files }) => wordOf(version) && files.length > 0)
    .map(({ version, files }) => ({
      version,
      publishedAt: uploadTimeOf(files),
      yanked: files.every(({ yanked }) => yanked === true),
    }));
}

function uploadTimeOf(files: JsonObject[]): string | undefined {
  return newest(files.map((file) => dateOf(file.upload_time_iso_8601)));
}

function readVulnerability(entry: JsonObject, version: string): AdvisoryRecord[] {
  // PyPI's entries are OSV records without their ranges.
  const record = readOsvRecord(entry);
  if (!record || record.withdrawn) return [];
  return [{ ...record, affected: [{ versions: [version], spans: [], fixes: wordsOf(entry.fixed_in) }] }];
}

/** Facts that are still being gathered. */
export type PartialFacts = Omit<Facts, "security" | "package"> & { package?: Answer<PypiFacts> };
