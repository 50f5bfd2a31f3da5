import type { SignalPart } from "../../../model/health.ts";
import { type Facts, foundValue } from "../../../model/registry.ts";
import { counted, shortened } from "../../../platform/text/phrases.ts";
import {
  either,
  optional,
  packageGap,
  part,
  releaseOf,
  repositoryGap,
  repositoryOf,
  stepped,
} from "./part.ts";

const RELEASE_POINTS = [
  [5, 3],
  [2, 2],
  [1, 1],
] as const;

export function maintained(facts: Facts): SignalPart[] {
  const release = releaseOf(facts);
  const repository = repositoryOf(facts);
  const archived = part("archived", 6, repository?.archived, repositoryGap(facts), (isArchived) =>
    isArchived ? [0, "archived"] : [6, "not archived"],
  );
  const licence = part(
    "licence",
    3,
    either(release?.licence, repository?.licence),
    packageGap(facts),
    (name) => (name ? [3, `licence ${shortened(name, 40)}`] : [0, "no licence"]),
  );
  if (!facts.packageTarget) return [archived, licence, repositoryReleases(facts)];
  return [
    archived,
    part("deprecated", 6, release?.deprecated, packageGap(facts), (deprecated) =>
      deprecated ? [0, "deprecated"] : [6, "not deprecated"],
    ),
    licence,
    packageReleases(facts),
    sourceLink(facts),
  ];
}

function packageReleases(facts: Facts): SignalPart {
  const release = releaseOf(facts);
  const releaseCount = release && foundValue(facts.package)?.releaseCount;
  const releases = part("releases", 3, releaseCount, packageGap(facts), (count) => [
    stepped(count, RELEASE_POINTS),
    counted(count, "release"),
  ]);
  // PyPI has deprecated its list of releases.
  return optional(releases, release !== undefined);
}

function repositoryReleases(facts: Facts): SignalPart {
  const { release } = facts;
  const gap = release?.status === "failed" ? release.reason : repositoryGap(facts);
  return part("releases", 3, release?.status === "failed" ? undefined : release, gap, (answer) =>
    answer.status === "found" ? [3, `latest release ${answer.value.tag}`.trim()] : [0, "no releases"],
  );
}

function sourceLink(facts: Facts): SignalPart {
  const source = releaseOf(facts)?.source;
  const scored = (points: number, detail: string): SignalPart => ({
    name: "link to source",
    weight: 2,
    points,
    detail,
  });
  if (source === undefined) return { ...scored(0, packageGap(facts)), points: null };
  if (source === null) return scored(0, "no link to its source");
  if (source === "elsewhere") return scored(2, "links to a source outside GitHub");
  const link = `links to ${source.name}`;
  if (facts.repository?.status === "missing") return scored(0, `${link}, which does not exist`);
  if (facts.target.ecosystem === "github") return scored(2, link);
  const backlink = foundValue(facts.backlink);
  if (backlink) return scored(backlink.holds ? 2 : 0, `${link} (${backlink.evidence})`);
  return { ...scored(2, `${link} but could not check that it leads back`), incomplete: true };
}
