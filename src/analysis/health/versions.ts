import pep440 from "@renovatebot/pep440";
import semver from "semver";
import type { Ecosystem } from "../../model/registry.ts";

/** How an ecosystem orders and picks its versions. */
interface Scheme {
  /** The release that a text names; undefined for a range, a tag or nonsense. */
  exact(text: string): string | undefined;
  /** Both must be exact. */
  compare(a: string, b: string): number;
  /** The release that an installer would take. */
  pick(versions: string[], range: string, latest: string | undefined): string | undefined;
}

const LOOSE = { loose: true };

export const SCHEMES: Record<Ecosystem, Scheme> = {
  npm: {
    exact: (text) => semver.clean(text, LOOSE) ?? undefined,
    compare: (a, b) => semver.compare(a, b, LOOSE),
    // npm takes the `latest` tag where it fits, even if a higher version does too.
    pick: (versions, range, latest) =>
      latest && semver.satisfies(latest, range, LOOSE)
        ? latest
        : (semver.maxSatisfying(versions, range, LOOSE) ?? undefined),
  },
  pypi: {
    exact: (text) => pep440.clean(text.replace(/^={2,3}/, "")) ?? undefined,
    compare: (a, b) => pep440.compare(a, b),
    pick: (versions, range) =>
      pep440.validRange(range)
        ? (pep440.maxSatisfying(versions.filter(pep440.valid), range) ?? undefined)
        : undefined,
  },
};
