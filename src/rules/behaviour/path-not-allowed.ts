import { relative, sep } from "node:path";
import picomatch from "picomatch";
import type { Lists, PathPattern, ResolvedPath } from "../../model/arguments.ts";
import { memoize } from "../../platform/memoize.ts";
import { IGNORES_CASE, isInside } from "../../platform/paths.ts";
import type { Rule } from "../rule.ts";
import { argumentHit, unparsedHits } from "../support/arguments.ts";

export const rule: Rule = {
  id: "path-not-allowed",
  category: "behaviour",
  severity: "high",
  title: "A call names a file that the policy rules out",
  why: "A misled model reads or changes whatever its tools can reach.",
  fix: "If the call is right, add the path to `guard.paths` in the policy.",
  details:
    "The guard and the hook apply it when the policy has `guard.paths`. It goes by where a path leads, after `~`, `..` and links, in any argument and in the words of a shell command. It also fires on a path that cannot be resolved.",
  cwe: [22, 59],
  owasp: ["MCP02"],

  *call(call) {
    const { paths = [], pathLists = [] } = call.named ?? {};
    for (const path of paths) {
      const refusal = pathLists.map((lists) => refusalOf(path, lists)).find(Boolean);
      if (refusal) return yield argumentHit(call, path, refusal);
    }
    yield* unparsedHits(call, "paths");
  },
};

function refusalOf(
  { text, written, real, isExempt }: ResolvedPath,
  { file, allow, deny = [] }: Lists<PathPattern>,
): string | undefined {
  const leading = (place: string): string => (place === text ? "" : `leads to ${place}, which `);
  for (const place of [written, ...real]) {
    const denied = deny.find((pattern) => matches(pattern, place));
    if (denied) return `${leading(place)}matches "${denied.source}" in guard.paths.deny of ${file}`;
  }
  const outside =
    allow && !isExempt && real.find((place) => !allow.some((pattern) => matches(pattern, place)));
  return outside ? `${leading(outside)}is not in guard.paths.allow of ${file}` : undefined;
}

/** A pattern that matches a folder matches all in it. */
const matcherOf = memoize(({ glob }: PathPattern) =>
  picomatch([folded(glob), `${folded(glob)}/**`], { dot: true, nonegate: true }),
);

function matches(pattern: PathPattern, path: string): boolean {
  const place = folded(path);
  const fits = (route: string): boolean =>
    pattern.glob === "**" || matcherOf(pattern)(route.replaceAll(sep, "/"));
  if (pattern.roots.length === 0) return fits(place.replace(/^[/\\]+/, ""));
  return pattern.roots.map(folded).some((root) => isInside(root, place) && fits(relative(root, place)));
}

function folded(text: string): string {
  return (IGNORES_CASE ? text.toLowerCase() : text).normalize();
}
