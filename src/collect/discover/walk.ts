import { type Dirent, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { isInside, listFolder, type OnUnreadable, statOf } from "../../platform/paths.ts";
import { type Source, sourceByPath } from "./locate.ts";
import { SKIPPED_FOLDERS } from "./patterns.ts";
import { UNKNOWN_CLIENT } from "./registry.ts";

export const MAX_FOLDERS = 100_000;
/** Spares the comparison with every client's paths for all other files. */
const CANDIDATE = /\.(?:jsonc?|toml|ya?ml|xml|md|code-workspace)$|crushrc$/;

interface WalkOptions {
  /** Folders to stay out of. */
  exclude: readonly string[];
  onUnreadable: OnUnreadable;
}

interface Folder {
  path: string;
  /** Reached through a link that leaves the project, so its links are not followed again. */
  isOutside: boolean;
}

/** The configs and skills of a project and of the projects nested in it, nearest first. */
export function walkProject(
  project: string,
  options: WalkOptions,
): { sources: Source[]; isComplete: boolean } {
  const sources: Source[] = [];
  const queue: Folder[] = [{ path: project, isOutside: false }];
  const realProject = realpathSync(project);

  function visit(entry: Dirent, folder: Folder): void {
    const isLink = entry.isSymbolicLink();
    if (!isLink && !entry.isDirectory() && !CANDIDATE.test(entry.name)) return;
    const path = join(folder.path, entry.name);
    if (!(isLink ? statOf(path) : entry)?.isDirectory()) {
      const source = sourceByPath(path) ?? looseSkill(path, project);
      if (source) sources.push(source);
      return;
    }
    if (SKIPPED_FOLDERS.has(entry.name) || options.exclude.includes(path)) return;
    if (isLink && !isWorthFollowing(path, folder, realProject)) return;
    queue.push({ path, isOutside: isLink || folder.isOutside });
  }

  for (const [index, folder] of queue.entries()) {
    if (index === MAX_FOLDERS) return { sources, isComplete: false };
    for (const entry of listFolder(folder.path, options.onUnreadable)) visit(entry, folder);
  }
  return { sources, isComplete: true };
}

/** A skill outside any client's folder, as in a repository that publishes skills. */
function looseSkill(file: string, project: string): Source | undefined {
  if (basename(file) !== "SKILL.md") return undefined;
  return { kind: "skill", file, client: UNKNOWN_CLIENT, scope: "project", project };
}

/** Dotfile managers link a client's folder or a skill. Any other link, and any that leads back up, is left alone. */
function isWorthFollowing(link: string, parent: Folder, realProject: string): boolean {
  const isClientFolder =
    basename(link).startsWith(".") ||
    basename(parent.path).startsWith(".") ||
    basename(parent.path) === "skills";
  if (!isClientFolder || parent.isOutside) return false;
  const target = realpathSync(link);
  return !isInside(target, realProject) && !isInside(target, realpathSync(parent.path));
}
