import { type JsonObject, listOf, objectOf } from "../../../model/json.ts";
import { foundValue } from "../../../model/registry.ts";
import {
  type AdvisoryQuery,
  type AdvisoryRecord,
  type Affected,
  keyOf,
  narrowed,
  type Records,
  severityNamed,
  type VersionRange,
} from "../advisories.ts";
import type { Client } from "../http/client.ts";
import { found } from "../http/service.ts";
import { github } from "../services.ts";
import { chunked } from "./batches.ts";
import { quoteOf, stringOf, wordOf } from "./fields.ts";

// Keeps the address within the length that servers and proxies take.
const PACKAGES_PER_REQUEST = 50;
const BOUNDS = new Map<string, (keyof VersionRange)[]>([
  [">=", ["from"]],
  [">", ["after"]],
  ["<", ["before"]],
  ["<=", ["through"]],
  ["=", ["from", "through"]],
]);

/** The advisories of GitHub's database for each query, in order, malware included. */
export function githubAdvisories(client: Client, queries: AdvisoryQuery[]): Promise<Records[]> {
  return client.askBatch(github(), queries.map(keyOf), async () => {
    const batches = (["npm", "pypi"] as const).flatMap((ecosystem) =>
      chunked(
        queries.filter((query) => query.ecosystem === ecosystem),
        PACKAGES_PER_REQUEST,
      ),
    );
    const answers = new Map((await Promise.all(batches.map((batch) => askBatch(client, batch)))).flat());
    return queries.map((query) => answers.get(query) as Records);
  });
}

/** The advisories that a repository published itself. */
export function repositoryAdvisories(client: Client, repository: string): Promise<Records> {
  return askList(client, `/repos/${repository}/security-advisories?state=published&per_page=100`);
}

async function askBatch(client: Client, batch: AdvisoryQuery[]): Promise<[AdvisoryQuery, Records][]> {
  const affects = batch.map(({ name, version }) => encodeURIComponent(version ? `${name}@${version}` : name));
  const ecosystem = batch[0]?.ecosystem === "pypi" ? "pip" : "npm";
  const path = `/advisories?ecosystem=${ecosystem}&affects=${affects.join(",")}&per_page=100`;
  // Malware is listed only when asked for.
  const lists = await Promise.all([askList(client, path), askList(client, `${path}&type=malware`)]);
  const [reviewed = [], malware = []] = lists.map(foundValue);
  const reviewedIds = new Set(reviewed.map(({ id }) => id));
  const records = [
    ...reviewed,
    ...malware.filter(({ id }) => !reviewedIds.has(id)).map((record) => ({ ...record, malware: true })),
  ];
  const failed = lists.find(({ status }) => status === "failed");
  return batch.map((query) => {
    const own = records
      .map((record) => narrowed(record, query))
      .filter(({ affected }) => affected.some((each) => each.package));
    // What one list found is not dropped because the other failed.
    if (!failed) return [query, found(own)];
    return [
      query,
      own.length === 0 ? failed : found(own.map((record) => ({ ...record, detailsMissing: true }))),
    ];
  });
}

function askList(client: Client, path: string): Promise<Records> {
  const route = path.split("?")[0];
  return client.askAll({
    service: github(),
    path,
    read(document, nextPage) {
      if (!Array.isArray(document)) return undefined;
      // Only the link's query is taken, so that a reply cannot send the next request elsewhere.
      const next = nextPage && `${route}?${nextPage.slice(nextPage.indexOf("?") + 1)}`;
      return { items: document.flatMap((each) => readAdvisory(objectOf(each)) ?? []), next };
    },
  });
}

function readAdvisory(advisory: JsonObject): AdvisoryRecord | undefined {
  const id = wordOf(advisory.ghsa_id);
  if (!id || advisory.withdrawn_at) return undefined;
  const cve = wordOf(advisory.cve_id);
  return {
    id,
    aliases: cve ? [cve] : [],
    severity: severityNamed(advisory.severity),
    malware: advisory.type === "malware",
    summary: quoteOf(advisory.summary) ?? "",
    affected: listOf(advisory.vulnerabilities).map((each) => readAffected(objectOf(each))),
  };
}

function readAffected(entry: JsonObject): Affected {
  const { ecosystem, name } = objectOf(entry.package);
  const patched = entry.first_patched_version ?? entry.patched_versions;
  const words = stringOf(objectOf(patched).identifier ?? patched)?.split(/[\s,>=^~]+/) ?? [];
  const fixes = words.flatMap((word) => versionIn(word) ?? []);
  const span = spanOf(stringOf(entry.vulnerable_version_range) ?? "");
  // Maintainers write `>= 1.0.0` and leave the end to the patched version.
  if (span && !span.before && !span.through) span.before = fixes.at(-1);
  // They may also name no package.
  const named = wordOf(name);
  return {
    package: named
      ? { ecosystem: ecosystem === "pip" ? "pypi" : (wordOf(ecosystem) ?? ""), name: named }
      : undefined,
    versions: [],
    spans: span ? [span] : [],
    fixes,
  };
}

/** `>= 0.0.5, < 0.1.16`. A repository's own advisories hold free text, which may be no range at all. */
function spanOf(range: string): VersionRange | undefined {
  const span: VersionRange = {};
  for (const condition of range.trim().split(/, ?|(?<=\w) (?=[<>])/)) {
    const [, operator = "=", bound = ""] = /^([<>]=?|=)? ?(.*)$/.exec(condition.trim()) ?? [];
    const version = versionIn(bound);
    if (!version) return undefined;
    if (bound === "0" && operator.startsWith(">")) continue;
    for (const end of BOUNDS.get(operator) ?? []) {
      // A second bound on one side belongs to a list of ranges.
      if (span[end]) return undefined;
      span[end] = version;
    }
  }
  return span;
}

function versionIn(word: string): string | undefined {
  const version = /^v?(\d[\w.+!-]{0,99})$/.exec(word)?.[1];
  return version && /^\d+(?:\.\d+)?$/.test(version)
    ? `${version}.0.0`.split(".").slice(0, 3).join(".")
    : version;
}
