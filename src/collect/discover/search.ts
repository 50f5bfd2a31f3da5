import { basename, dirname, join } from "node:path";
import type { Discovery } from "../../model/declared.ts";
import type { Gap } from "../../model/location.ts";
import { displayPath, isFolder, isInside, type OnUnreadable } from "../../platform/paths.ts";
import { repositoryOf } from "../../platform/project.ts";
import { causeOf } from "../../platform/read-file.ts";
import { formatNumber } from "../../platform/text/phrases.ts";
import type { Host } from "./host.ts";
import {
  isSkillFile,
  machinePatterns,
  machineSourceOf,
  namedSource,
  projectPatterns,
  SKILL_FILE,
  type Source,
  sourceByPath,
} from "./locate.ts";
import { expandPattern, MAX_FOLDERS } from "./patterns.ts";
import { CLIENTS, UNKNOWN_CLIENT } from "./registry.ts";
import { type Walk, walk } from "./walk.ts";

interface SearchRequest {
  paths: string[];
  user: boolean;
  exclude: string[];
  currentFolder: boolean;
  host: Host;
}

interface SearchResult extends Pick<Discovery, "gaps" | "searched"> {
  /** Named files first, so that a file which is also found by searching keeps that standing. */
  sources: Source[];
  projects: string[];
  /** The files that the search of each project saw. None for a folder that was not searched. */
  walked: Map<string, string[] | undefined>;
}

interface SearchContext extends SearchRequest {
  machine: Source[];
  /** By path, so that a place which several patterns lead to is reported once. */
  gaps: Map<string, Gap>;
  walked: SearchResult["walked"];
  onUnreadable: OnUnreadable;
}

/** Finds the files to read. None is opened yet. */
export function search(request: SearchRequest): SearchResult {
  const { paths, user, currentFolder, host } = request;
  const projects =
    paths.length === 0 && currentFolder ? [host.cwd] : [...new Set(paths.filter((path) => isFolder(path)))];
  const gaps = new Map<string, Gap>();
  const onUnreadable: OnUnreadable = (file, error) => {
    gaps.set(file, {
      code: "unreadable-file",
      reason: `Cannot read ${displayPath(file, host.cwd)}: ${causeOf(error)}. Any servers in it were not checked.`,
      hint: "Check its permissions.",
      file,
      named: paths.includes(file) || undefined,
    });
  };
  const machine = machinePatterns(host);
  const walked: SearchResult["walked"] = new Map(projects.map((project) => [project, undefined]));
  const context = { ...request, machine, gaps, walked, onUnreadable };

  const named = paths.filter((path) => !projects.includes(path)).map((file) => namedSource(file, machine));
  const inProjects = projects.flatMap((project) => searchProject(project, context));
  const onMachine = user ? machine : [];
  const sources = [
    ...named,
    ...onMachine.flatMap((pattern) => searchMachine(pattern, context)),
    ...inProjects,
  ];
  const searched = [...named, ...onMachine, ...projects.flatMap(projectPatterns)]
    .filter(({ kind }) => kind === "config")
    .map(({ client, file }) => ({ client: client.id, path: file }));
  return {
    sources,
    projects,
    walked,
    gaps: [...gaps.values(), ...(user ? inlineConfigGaps(host) : [])],
    searched,
  };
}

function searchMachine(pattern: Source, context: SearchContext): Source[] {
  const { machine, onUnreadable } = context;
  if (pattern.kind === "config")
    return expandPattern(pattern.file, onUnreadable).map((file) => ({ ...pattern, file }));
  return expandPattern(join(pattern.file, "../.."), onUnreadable).flatMap((folder) => {
    const found = walk(folder, { exclude: [], onUnreadable, skillsOnly: true });
    reportSkips(folder, found, context);
    const plugin = pattern.scope === "plugin" ? dirname(folder) : undefined;
    return found.files.map((file) => ({ ...pattern, file, boundary: plugin ?? cloneOf(file, machine) }));
  });
}

/** A repository that was cloned into one of the user's folders of skills is someone else's project. */
function cloneOf(file: string, machine: Source[]): string | undefined {
  const repository = repositoryOf(dirname(file));
  return repository && machineSourceOf(join(dirname(repository), SKILL_FILE), machine)
    ? repository
    : undefined;
}

function searchProject(project: string, context: SearchContext): Source[] {
  const { paths, exclude, host, machine, onUnreadable } = context;
  const holdsHome = isInside(project, host.home);
  const patterns = projectPatterns(project).map(({ file }) => file);
  // Searching a whole home folder takes long and makes macOS ask for permissions, so it must be asked for.
  if (paths.length === 0 && holdsHome)
    return patterns
      .flatMap((each) => expandPattern(each, onUnreadable))
      .flatMap((file) => sourceByPath(file) ?? []);

  const isUsers =
    holdsHome ||
    machine.some(({ file }) => isInside(project, file)) ||
    machineSourceOf(join(project, SKILL_FILE), machine) !== undefined;
  const boundary = isUsers ? undefined : { project, home: host.home };
  const found = walk(project, { exclude, onUnreadable, boundary });
  reportSkips(project, found, context);
  context.walked.set(project, found.files);
  // A client opens these by name, however the links on the way are laid.
  const byName = patterns
    .filter((each) => !each.includes("*"))
    .flatMap((each) => expandPattern(each, () => {}))
    .filter((file) => ![...exclude, ...found.linksOut].some((folder) => isInside(folder, file)));
  return [...new Set([...found.files, ...byName])].flatMap((file): Source[] => {
    const source = sourceByPath(file) ?? looseSkill(file, project);
    if (!source) return [];
    // Such a folder holds the user's own files beside cloned projects.
    if (isUsers && machineSourceOf(file, machine)) return [{ ...source, boundary: cloneOf(file, machine) }];
    return [{ ...source, boundary: holdsHome ? (repositoryOf(dirname(file)) ?? source.project) : project }];
  });
}

/** A skill outside any client's folder, as in a repository that publishes skills. */
function looseSkill(file: string, project: string): Source | undefined {
  if (!isSkillFile(basename(file))) return undefined;
  return { kind: "skill", file, client: UNKNOWN_CLIENT, scope: "project", project };
}

function reportSkips(top: string, { isComplete, linksOut }: Walk, { gaps, host }: SearchContext): void {
  for (const file of linksOut) {
    const reason = `${displayPath(file, host.cwd)} leads out of the project, so the servers and skills in it were not checked.`;
    gaps.set(file, { code: "skipped-file", reason, hint: "If you trust what it leads to, name that.", file });
  }
  if (isComplete) return;
  const reason = `The search of ${displayPath(top, host.cwd)} stopped after ${formatNumber(MAX_FOLDERS)} folders.`;
  gaps.set(top, { code: "limit-exceeded", reason, hint: "Name the project folders one by one.", file: top });
}

function inlineConfigGaps({ env }: Host): Gap[] {
  return CLIENTS.filter(({ inlineVariable }) => inlineVariable && env[inlineVariable]?.includes('"mcp"')).map(
    ({ name, inlineVariable }) => ({
      code: "skipped-file",
      reason: `${inlineVariable} gives ${name} servers that were not checked.`,
      hint: "Save its value in a file, and name that file.",
    }),
  );
}
