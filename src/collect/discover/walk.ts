import type { Dirent } from "node:fs";
import { basename, join } from "node:path";
import { isInside, listFolder, type OnUnreadable, statOf } from "../../platform/paths.ts";
import { leavesProject, realOf } from "../../platform/project.ts";
import { CLIENT_FOLDERS, isSkillFile, SKILL_FILE } from "./locate.ts";
import { MAX_FOLDERS, SKIPPED_FOLDERS } from "./patterns.ts";

/** Spares the comparison with every client's paths for all other files. */
const CANDIDATE =
  /\.(?:jsonc?|toml|ya?ml|xml|mdc?|code-workspace|txt)$|crushrc$|rules$|^\.(?:env|goosehints|augment-guidelines)$|^sandbox\./i;
const SKILLS_FOLDER = /^skills?$/i;
/** Everyday words, so such a folder is searched for skills unless a build tool has left one of these in it. */
const BUILD_MARKERS = new Map([
  ["vendor", ["modules.txt", "autoload.php", "bundle"]],
  ["target", ["CACHEDIR.TAG", "maven-status"]],
  ["venv", ["pyvenv.cfg"]],
]);

interface WalkOptions {
  /** Folders to stay out of. */
  exclude: readonly string[];
  onUnreadable: OnUnreadable;
  /** The project that no link is followed out of, and the home, which is none. */
  boundary?: { project: string; home: string };
  /** The top is a client's folder of skills. */
  skillsOnly?: boolean;
}

interface Folder {
  path: string;
  skillsOnly: boolean;
  isInClientFolder: boolean;
  /** `collection`: below a folder of skills, where a client skips no name. `skill`: below a skill's `SKILL.md`. */
  within?: "collection" | "skill";
}

export interface Walk {
  /** Possible configs, and each skill's `SKILL.md`, nearest first. */
  files: string[];
  /** Links to folders outside the project, behind which a client may find configs or skills. */
  linksOut: string[];
  isComplete: boolean;
}

export function walk(
  top: string,
  { exclude, onUnreadable, boundary, skillsOnly = false }: WalkOptions,
): Walk {
  const found: Walk = { files: [], linksOut: [], isComplete: true };
  const within = skillsOnly || SKILLS_FOLDER.test(basename(top)) ? "collection" : undefined;
  const queue: Folder[] = [{ path: top, skillsOnly, isInClientFolder: false, within }];
  const followed = new Set<string>();

  function shouldFollow({ path, isInClientFolder, within }: Folder, parent: Folder): boolean {
    const skill = skillFileIn(path, listFolder(path), parent);
    if (!skill && !isInClientFolder && within !== "collection" && !holdsSkills(path)) return false;
    const target = realOf(path);
    if (boundary && leavesProject(target, boundary.project, boundary.home)) {
      // The reader of skills reports these, unless they are the user's own and have been read as such.
      if (skill) found.files.push(skill);
      else if (parent.within !== "skill") found.linksOut.push(path);
      return false;
    }
    const key = join(target, basename(path));
    return !isInside(target, realOf(parent.path)) && !followed.has(key) && Boolean(followed.add(key));
  }

  function visit(entry: Dirent, folder: Folder): void {
    const isLink = entry.isSymbolicLink();
    const isCandidate = !folder.skillsOnly && CANDIDATE.test(entry.name) && !isSkillFile(entry.name);
    if (!isLink && !entry.isDirectory() && !isCandidate) return;
    const path = join(folder.path, entry.name);
    if (!(isLink ? statOf(path) : entry)?.isDirectory()) {
      if (isCandidate) found.files.push(path);
      return;
    }
    const child = exclude.includes(path) ? undefined : childOf(folder, entry.name);
    if (child && (!isLink || shouldFollow(child, folder))) queue.push(child);
  }

  for (const [index, next] of queue.entries()) {
    if (index === MAX_FOLDERS) return { ...found, isComplete: false };
    const entries = listFolder(next.path, onUnreadable);
    const skill = skillFileIn(next.path, entries, next);
    if (skill) found.files.push(skill);
    // Skills inside a skill are found when it is read.
    if (skill && next.skillsOnly) continue;
    const folder: Folder = skill ? { ...next, within: "skill" } : next;
    for (const entry of entries) visit(entry, folder);
  }
  return found;
}

/** Undefined for a folder of dependencies or caches. */
function childOf(parent: Folder, name: string): Folder | undefined {
  const path = join(parent.path, name);
  // Clients load subagents, commands and rules from folders of any name.
  const isLoaded = parent.isInClientFolder && /[\\/]\.\w+[\\/](?:agents|commands|rules)[\\/]/.test(path);
  const isSkipped = !isLoaded && (SKIPPED_FOLDERS.has(name) || BUILD_MARKERS.has(name));
  const mayBeSkill = parent.within === "collection" && name !== ".git";
  if ((isSkipped || name === ".git") && !mayBeSkill && !mayHoldSkills(path)) return undefined;
  return {
    path,
    skillsOnly: parent.skillsOnly || isSkipped,
    isInClientFolder: parent.isInClientFolder || CLIENT_FOLDERS.has(name),
    within: parent.within ?? (SKILLS_FOLDER.test(name) ? "collection" : undefined),
  };
}

function mayHoldSkills(folder: string): boolean {
  const has = (name: string) => statOf(join(folder, name)) !== undefined;
  return hasSkillFile(folder) || BUILD_MARKERS.get(basename(folder))?.some(has) === false;
}

function holdsSkills(folder: string): boolean {
  return listFolder(folder).some(({ name }) => SKILLS_FOLDER.test(name) || hasSkillFile(join(folder, name)));
}

function hasSkillFile(folder: string): boolean {
  return listFolder(folder).some(({ name }) => isSkillFile(name));
}

/** Any letter case counts, as on macOS and Windows. Inside a skill, a `skill.md` is just one of its files. */
function skillFileIn(folder: string, entries: Dirent[], { within }: Folder): string | undefined {
  const names = entries
    .filter((entry) => isSkillFile(entry.name) && !entry.isDirectory())
    .map(({ name }) => name);
  const name = names.includes(SKILL_FILE) ? SKILL_FILE : within === "skill" ? undefined : names[0];
  return name && join(folder, name);
}
