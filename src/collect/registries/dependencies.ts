import type { Dependencies, DependencyAdvisory } from "../../model/health.ts";
import { type Ecosystem, foundValue } from "../../model/registry.ts";
import { covers, isOpenEnded, keyOf, mergeRecords, type Records } from "./advisories.ts";
import type { Client } from "./http/client.ts";
import { failure } from "./http/service.ts";
import { osvAdvisories } from "./sources/osv.ts";
import { type Dependency, type Root, resolveTree } from "./tree.ts";

/** The advisories in each root's tree, in order. OSV is asked about all trees together. */
export async function dependenciesOf(
  client: Client,
  roots: (Root | undefined)[],
): Promise<(Dependencies | undefined)[]> {
  const trees = await Promise.all(
    roots.map(async (root) => root && { ecosystem: root.ecosystem, ...(await resolveTree(client, root)) }),
  );
  const queries = new Map(
    trees
      .flatMap(
        (tree) =>
          tree?.dependencies.map(({ name, version }) => ({ ecosystem: tree.ecosystem, name, version })) ?? [],
      )
      .map((query) => [keyOf(query), query]),
  );
  const answers = await osvAdvisories(client, [...queries.values()]);
  const byKey = new Map([...queries.keys()].map((key, index) => [key, answers[index]]));
  return trees.map((tree) => {
    if (!tree) return undefined;
    const { ecosystem, dependencies } = tree;
    const own = dependencies.map((each) => byKey.get(keyOf({ ecosystem, ...each })));
    const failures = [...tree.failures, ...own.filter((each) => each?.status === "failed")];
    if (own.some((each) => foundValue(each)?.some(({ detailsMissing }) => detailsMissing)))
      failures.push(failure({ name: "OSV" }, "answered only in part"));
    const hints = new Map(failures.map(({ reason, hint }) => [reason, hint]));
    return {
      checked: dependencies.filter(({ version }, index) => version && foundValue(own[index])).length,
      advisories: dependencies.flatMap((each, index) => advisoriesOf(each, ecosystem, own[index])),
      unresolved: dependencies.filter(({ version }) => !version).map(({ name }) => name),
      gaps: Array.from(hints, ([reason, hint]) => ({
        code: "dependencies-not-checked",
        reason: `Its dependencies are not fully checked: ${reason}.`,
        hint,
      })),
    };
  });
}

/** A package without a release may have been removed as malware. */
function advisoriesOf(
  { name, version, path }: Dependency,
  ecosystem: Ecosystem,
  answer?: Records,
): DependencyAdvisory[] {
  const records = (foundValue(answer) ?? []).filter((record) =>
    version ? covers(record, ecosystem, version) !== false : record.malware && isOpenEnded(record),
  );
  return mergeRecords(records, ecosystem, version).map((advisory) => ({
    ...advisory,
    package: name,
    version,
    path,
  }));
}
