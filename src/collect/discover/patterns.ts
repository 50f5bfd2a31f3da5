import { dirname, join, resolve } from "node:path";
import { listFolder, type OnUnreadable, statOf } from "../../platform/paths.ts";
import { realOf } from "../../platform/project.ts";
import { matchesWildcard } from "../../platform/text/names.ts";
import { formatNumber } from "../../platform/text/phrases.ts";

/** Folders of other people's code and of caches. No client loads a config from them. */
export const SKIPPED_FOLDERS: ReadonlySet<string> = new Set(
  `node_modules bower_components jspm_packages site-packages __pycache__ Pods .git .hg .svn
   .venv .tox .nox .yarn .pnpm-store .npm .cache .gradle .m2 .cargo .rustup .next .nuxt .turbo .terraform
   .mypy_cache .pytest_cache .Trash .toolward`.split(/\s+/),
);
export const MAX_FOLDERS = 100_000;
/** How far below a client's folder of plugins one is installed at most. What lies deeper is its own content. */
const PLUGIN_DEPTH = 4;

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
  const depth = /[\\/](?:installed-)?plugins[\\/](?:\w+[\\/])?\*\*/.test(whole) ? PLUGIN_DEPTH : Infinity;
  const paths = segmentsOf(whole.slice(base.length)).reduce(
    (folders, segment) => folders.flatMap((folder) => step(folder, segment, depth, onUnreadable)),
    [base],
  );
  return paths.filter((path) => statOf(path, onUnreadable));
}

function step(folder: string, segment: string, depth: number, onUnreadable: OnUnreadable): string[] {
  if (!segment.includes("*")) return [join(folder, segment)];
  if (segment === "**") return foldersBelow(folder, depth, onUnreadable);
  return listFolder(folder, onUnreadable).flatMap(({ name }) =>
    matchesWildcard(segment, name) ? join(folder, name) : [],
  );
}

/** `top` and the folders below it, each once, however many links lead to it. */
function foldersBelow(top: string, maxDepth: number, onUnreadable: OnUnreadable): string[] {
  const folders: string[] = [];
  const seen = new Set<string>();
  const stack = [{ folder: top, depth: 0 }];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { folder, depth } = next;
    if (seen.size === seen.add(realOf(folder)).size) continue;
    if (folders.push(folder) > MAX_FOLDERS) {
      onUnreadable(top, new Error(`it holds more than ${formatNumber(MAX_FOLDERS)} folders`));
      break;
    }
    for (const entry of depth < maxDepth ? listFolder(folder, onUnreadable).reverse() : []) {
      if (!entry.isFile() && !SKIPPED_FOLDERS.has(entry.name))
        stack.push({ folder: join(folder, entry.name), depth: depth + 1 });
    }
  }
  return folders;
}
