import { dirname, join, resolve } from "node:path";
import { listFolder, type OnUnreadable, statOf } from "../../platform/paths.ts";
import { matchesWildcard } from "../../platform/text/names.ts";

/** Folders of other people's code and of caches. No client loads a config from them. */
export const SKIPPED_FOLDERS: ReadonlySet<string> = new Set(
  `node_modules bower_components jspm_packages vendor site-packages venv __pycache__ Pods target .git .hg .svn
   .venv .tox .nox .yarn .pnpm-store .npm .cache .gradle .m2 .cargo .rustup .next .nuxt .turbo .terraform
   .mypy_cache .pytest_cache .Trash .toolward`.split(/\s+/),
);
/** How many folders `**` stands for at most. It also ends any loop of links. */
const GLOBSTAR_DEPTH = 4;

export function segmentsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((segment) => segment !== "");
}

/** How many of the path's last segments the pattern covers; 0 when it does not match. */
export function matchEnding(pattern: readonly string[], path: readonly string[]): number {
  function from(inPattern: number, inPath: number): number {
    const [wanted, found] = [pattern[inPattern], path[inPath]];
    if (wanted === undefined) return path.length - 1 - inPath;
    if (found === undefined) return 0;
    if (wanted === "**") return from(inPattern - 1, inPath) || from(inPattern, inPath - 1);
    return matchesWildcard(wanted, found) ? from(inPattern - 1, inPath - 1) : 0;
  }
  return from(pattern.length - 1, path.length - 1);
}

/** The existing paths that an absolute pattern stands for, in a fixed order. */
export function expandPattern(pattern: string, onUnreadable: OnUnreadable): string[] {
  const whole = resolve(pattern);
  const star = whole.indexOf("*");
  if (star < 0) return statOf(whole, onUnreadable) ? [whole] : [];
  const base = dirname(whole.slice(0, star + 1));
  if (!statOf(base, onUnreadable)) return [];
  const paths = segmentsOf(whole.slice(base.length)).reduce(
    (folders, segment) => folders.flatMap((folder) => step(folder, segment, onUnreadable)),
    [base],
  );
  return paths.filter((path) => statOf(path, onUnreadable));
}

function step(folder: string, segment: string, onUnreadable: OnUnreadable, depth = GLOBSTAR_DEPTH): string[] {
  if (!segment.includes("*")) return [join(folder, segment)];
  if (depth === 0) return [folder];
  const entries = listFolder(folder, onUnreadable).filter(({ name }) => !SKIPPED_FOLDERS.has(name));
  if (segment !== "**") {
    return entries.filter(({ name }) => matchesWildcard(segment, name)).map(({ name }) => join(folder, name));
  }
  const below = entries.filter((entry) => !entry.isFile());
  return [folder, ...below.flatMap(({ name }) => step(join(folder, name), segment, onUnreadable, depth - 1))];
}
