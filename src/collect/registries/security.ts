import { SCHEMES } from "../../analysis/health/versions.ts";
import { type Failure, formatTarget, foundValue, type SecurityFacts } from "../../model/registry.ts";
import {
  type AdvisoryQuery,
  covers,
  isOpenEnded,
  isUnfixed,
  keyOf,
  mayAffect,
  mergeRecords,
  narrowed,
  type Records,
} from "./advisories.ts";
import type { Client } from "./http/client.ts";
import { failure } from "./http/service.ts";
import { githubAdvisories, repositoryAdvisories } from "./sources/github-advisories.ts";
import { osvAdvisories } from "./sources/osv.ts";
import type { PartialFacts } from "./sources/pypi.ts";

interface Answers {
  osv?: Records;
  github?: Records;
  /** Those of the repository itself. */
  own?: Records;
}

/** The advisories of each target, in order, from batched queries. */
export async function securityOf(client: Client, allFacts: PartialFacts[]): Promise<SecurityFacts[]> {
  const queryOfTarget = allFacts.map(queryOf);
  const byKey = new Map(queryOfTarget.flatMap((query) => (query ? [[keyOf(query), query]] : [])));
  const [keys, queries] = [[...byKey.keys()], [...byKey.values()]];

  const [osv, github, own] = await Promise.all([
    osvAdvisories(client, queries),
    githubAdvisories(client, queries),
    Promise.all(allFacts.map((facts) => ownAdvisories(client, facts))),
  ]);
  return allFacts.map((facts, index) => {
    const query = queryOfTarget[index];
    if (!query) return securityOfRepository(facts, own[index]);
    const place = keys.indexOf(keyOf(query));
    return securityOfPackage(facts, query, { osv: osv[place], github: github[place], own: own[index] });
  });
}

function queryOf({ packageTarget, version }: PartialFacts): AdvisoryQuery | undefined {
  return packageTarget && { ecosystem: packageTarget.ecosystem, name: packageTarget.name, version };
}

async function ownAdvisories(
  client: Client,
  { target, repository }: PartialFacts,
): Promise<Records | undefined> {
  if (target.ecosystem !== "github" || repository?.status !== "found") return undefined;
  return repositoryAdvisories(client, repository.value.name);
}

function securityOfPackage(
  facts: PartialFacts,
  query: AdvisoryQuery,
  { osv, github, own }: Answers,
): SecurityFacts {
  const { ecosystem, version } = query;
  const listed = [foundValue(osv), foundValue(github), foundValue(facts.package)?.advisories].flatMap(
    (each) => each ?? [],
  );
  const published = (foundValue(own) ?? [])
    .map((record) => narrowed(record, query))
    .filter(({ affected }) => affected.length > 0);
  // The databases were asked about this version, so a range that cannot be read leaves their word standing.
  const records = version
    ? [
        ...listed.filter((record) => covers(record, ecosystem, version) !== false),
        ...published.filter((record) => mayAffect(record, ecosystem, version)),
      ]
    : listed.filter((record) =>
        isRemoved(facts) ? record.malware || isUnfixed(record) : record.malware && isOpenEnded(record),
      );
  const failures = [osv, github, own].filter((answer) => answer?.status === "failed");
  if (records.some(({ detailsMissing }) => detailsMissing)) {
    failures.push(failure({ name: "An advisory database" }, "answered only in part"));
  }
  // OSV holds GitHub's reviewed advisories and more, so it cannot be done without.
  const doubt = osv?.status === "failed" ? osv.reason : undefined;
  return {
    advisories: mergeRecords(records, ecosystem, version),
    sources: [...(foundValue(osv) ? ["OSV"] : []), ...(foundValue(github) ? ["GitHub"] : [])],
    failures,
    doubt: doubt ?? (version ? undefined : "the version in question is not known"),
  };
}

function isRemoved({ package: answer }: PartialFacts): boolean {
  return answer?.status === "missing" || foundValue(answer)?.seized === true;
}

function securityOfRepository(facts: PartialFacts, own: Records | undefined): SecurityFacts {
  const version = SCHEMES.npm.exact(facts.version ?? "");
  const records = (foundValue(own) ?? []).filter((record) => mayAffect(record, "npm", version));
  // Had these answered, a package might have been found, with advisories of its own.
  const failures = [facts.repository, own, facts.manifest, facts.package].filter(
    (answer) => answer?.status === "failed",
  );
  if (facts.unlinkedPackage) failures.push(unlinked(formatTarget(facts.unlinkedPackage)));
  return {
    advisories: mergeRecords(records, "npm", version),
    sources: foundValue(own) ? ["the repository's own list (it has no package to ask OSV about)"] : [],
    failures,
    doubt: failures[0]?.reason,
  };
}

function unlinked(name: string): Failure {
  const cause = `names the package ${name}, which does not link back, so its advisories were not asked for`;
  return failure(
    { name: "The repository" },
    cause,
    `If the package is this repository's, run "toolward check ${name}".`,
  );
}
