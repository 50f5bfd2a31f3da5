import type { SignalPart } from "../../../model/health.ts";
import { type Facts, foundValue } from "../../../model/registry.ts";
import { counted } from "../../../platform/text/phrases.ts";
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

const STAR_POINTS = [
  [1_000, 5],
  [200, 4],
  [50, 3],
  [10, 2],
  [1, 1],
] as const;
const BACKLOG_FLOOR = 25;

export function provenance(facts: Facts): SignalPart[] {
  const release = releaseOf(facts);
  const repository = repositoryOf(facts);
  const stars = part("stars", 5, repository?.stars, repositoryGap(facts), (count) => [
    stepped(count, STAR_POINTS),
    counted(count, "star"),
  ]);
  const openIssues = part("open issues", 2, repository?.openIssues, repositoryGap(facts), (open) => [
    backlogPoints(open, repository?.stars ?? 0),
    counted(open, "open issue"),
  ]);
  const described = either(release?.described, repository?.described);
  const description = part("description", 2, described, packageGap(facts), (isDescribed) =>
    isDescribed ? [2, "has a description"] : [0, "no description"],
  );
  const ofAnyTarget = [
    stars,
    ...[openIssues, description].map((each) => optional(each, Boolean(repository))),
  ];
  if (!facts.packageTarget) return ofAnyTarget;
  const maintainerCount = release && foundValue(facts.package)?.maintainerCount;
  const maintainers = part("maintainers", 3, maintainerCount, packageGap(facts), (count) => [
    Math.min(count, 3),
    counted(count, "maintainer"),
  ]);
  const attestation = part("build attestation", 3, release?.attested, packageGap(facts), (isAttested) =>
    isAttested ? [3, "has a build attestation"] : [0, "no build attestation"],
  );
  // PyPI does not name the accounts of every project, and keeps attestations by the name of a file.
  const fromPypi = facts.packageTarget.ecosystem === "pypi" && release !== undefined;
  return [
    ...ofAnyTarget,
    optional(maintainers, fromPypi),
    optional(attestation, fromPypi && !foundValue(facts.package)?.attestationFailure),
  ];
}

/** Popular projects collect more issues, so the backlog is held against the stars. */
function backlogPoints(open: number, stars: number): number {
  const usual = Math.max(BACKLOG_FLOOR, stars / 10);
  if (open <= usual) return 2;
  return open <= usual * 3 ? 1 : 0;
}
