import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isInside, realPathOf, statOf } from "./paths.ts";

/** The top folder of the git repository that holds `folder`. */
export function repositoryOf(folder: string): string | undefined {
  if (statOf(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

/**
 * Whether `path` lies outside the project once its links are followed. A project reaches as far as its
 * repository, so a package may link to the rest of its monorepo. The home folder is no project: its links
 * are the user's own.
 */
export function leavesProject(path: string, project: string, home: string = homedir()): boolean {
  const holdsHome = (folder: string) => isInside(realOf(folder), realOf(home));
  if (holdsHome(project)) return false;
  const target = realOf(path);
  if (isInside(realOf(project), target)) return false;
  const repository = repositoryOf(resolve(project));
  return repository === undefined || holdsHome(repository) || !isInside(realOf(repository), target);
}

/** For a path that does not exist, the links of the folders above it are followed. */
export function realOf(path: string): string {
  const whole = resolve(path);
  const parent = dirname(whole);
  return realPathOf(whole) ?? (parent === whole ? whole : join(realOf(parent), whole.slice(parent.length)));
}
