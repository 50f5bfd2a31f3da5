import pep440 from "@renovatebot/pep440";
import semver from "semver";
import type { PackageRef } from "../model/launch.ts";
import type { PackageRange, Placement } from "../model/policy.ts";
import { matchesWildcard } from "../platform/text/names.ts";
import { canonicalName } from "./launch/specs.ts";

const SPEC = /^(?:(npm|pypi|jsr|go|nuget):)?(@?[\w*][\w.*/-]*)\s*(?:@|(?=[<>=!~^])|$)(.*)$/s;
const WITH_PRERELEASES = { includePrerelease: true };

type VersionTest = (version: string, isPinned: boolean) => Placement;

/** `npm:NAME@<2`, `pypi:NAME>=1,<2` or `NAME`. Undefined when that is no name, or no version can be in the range. */
export function packageRangeOf(spec: string): PackageRange | undefined {
  const [, prefix, pattern, range = ""] = SPEC.exec(spec.trim()) ?? [];
  const ofPython = !prefix || prefix === "pypi" ? pythonTest(range) : undefined;
  const ofOthers = prefix === "pypi" ? undefined : semverTest(range);
  if (!pattern || (range && !ofPython && !ofOthers)) return undefined;
  return ({ ecosystem, name, version = "", pinned }: PackageRef) => {
    const spelt = (text: string): string => (ecosystem === "pypi" ? canonicalName(ecosystem, text) : text);
    if ((prefix ?? ecosystem) !== ecosystem || !matchesWildcard(spelt(pattern), spelt(name)))
      return "outside";
    if (!range || range === "*") return "inside";
    return (ecosystem === "pypi" ? ofPython : ofOthers)?.(version, pinned) ?? "unknown";
  };
}

function semverTest(written: string): VersionTest | undefined {
  const range = written.replaceAll(",", " ").replace(/(?<![<>])==/g, "=");
  if (!semver.validRange(range) || !semver.minVersion(range)) return undefined;
  return (version, isPinned) => {
    if (isPinned) {
      const exact = semver.clean(version, { loose: true });
      if (!exact) return "unknown";
      return semver.satisfies(exact, range, WITH_PRERELEASES) ? "inside" : "outside";
    }
    if (!version || !semver.validRange(version)) return "unknown";
    if (semver.subset(version, range)) return "inside";
    return semver.intersects(version, range) ? "unknown" : "outside";
  };
}

function pythonTest(written: string): VersionTest | undefined {
  const alternatives = written.split("||").map((each) =>
    each
      .trim()
      .replace(/^=?(?=\d)/, "==")
      .replace(/\.x$/, ".*")
      .replace(/(?<=[\w*])\s+(?=[<>=!~])/g, ","),
  );
  if (!alternatives.every((each) => each && pep440.validRange(each))) return undefined;
  const holds = (version: string): boolean =>
    alternatives.some((each) => pep440.satisfies(version, each, { prereleases: true }));
  // A range that holds any version holds one at, or just above, one of its bounds.
  const bounds = ["0", ...(written.match(/\d[\w!+]*(?:\.[a-wyz\d]\w*)*/g) ?? [])];
  const candidates = bounds.flatMap((bound) => [bound, `${/^[\d.]*\d/.exec(bound)?.[0]}.0.0.1`]);
  if (!candidates.filter(pep440.valid).some(holds)) return undefined;
  return (version, isPinned) => {
    if (!isPinned || !pep440.valid(version)) return "unknown";
    return holds(version) ? "inside" : "outside";
  };
}
