import type { Discovery } from "../../model/declared.ts";
import type { Gap } from "../../model/location.ts";
import { displayPath, isFolder, isInside, type OnUnreadable } from "../../platform/paths.ts";
import { causeOf } from "../../platform/read-file.ts";
import { formatNumber } from "../../platform/text/phrases.ts";
import type { Host } from "./host.ts";
import {
  machinePatterns,
  machineSourceOf,
  namedSource,
  projectPatterns,
  type Source,
  sourceByPath,
} from "./locate.ts";
import { expandPattern } from "./patterns.ts";
import { CLIENTS } from "./registry.ts";
import { MAX_FOLDERS, walkProject } from "./walk.ts";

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
}

/** Finds the files to read. None is opened yet. */
export function search({ paths, user, exclude, currentFolder, host }: SearchRequest): SearchResult {
  const projects =
    paths.length === 0 && currentFolder ? [host.cwd] : [...new Set(paths.filter((path) => isFolder(path)))];
  const gaps = new Map<string, Gap>();
  const onUnreadable: OnUnreadable = (file, error) => {
    const reason = `Cannot read ${displayPath(file, host.cwd)}: ${causeOf(error)}. Any servers in it were not checked.`;
    gaps.set(file, {
      code: "unreadable-file",
      reason,
      hint: "Check its permissions.",
      file,
      named: paths.includes(file) || undefined,
    });
  };
  const expand = (pattern: Source) =>
    expandPattern(pattern.file, onUnreadable).map((file) => ({ ...pattern, file }));

  const machine = machinePatterns(host);
  const named = paths.filter((path) => !projects.includes(path)).map((file) => namedSource(file, machine));
  const inProjects = projects.flatMap((project) => {
    // Searching a whole home folder takes long and makes macOS ask for permissions, so it must be asked for.
    if (paths.length === 0 && isInside(project, host.home)) {
      return projectPatterns(project)
        .flatMap(expand)
        .flatMap(({ file }) => sourceByPath(file) ?? []);
    }
    const { sources, isComplete } = walkProject(project, { exclude, onUnreadable });
    const reason = `The search of ${displayPath(project, host.cwd)} stopped after ${formatNumber(MAX_FOLDERS)} folders.`;
    if (!isComplete)
      gaps.set(project, {
        code: "limit-exceeded",
        reason,
        hint: "Name the project folders one by one.",
        file: project,
      });
    if (!isInside(project, host.home)) return sources.map((source) => ({ ...source, boundary: project }));
    // The home holds the user's own files beside cloned projects.
    return sources.map((source) =>
      machineSourceOf(source.file, machine) ? source : { ...source, boundary: source.project },
    );
  });
  const onMachine = user ? machine : [];
  const sources = [...named, ...onMachine.flatMap(expand), ...inProjects];
  const searched = [...named, ...onMachine, ...projects.flatMap(projectPatterns)]
    .filter(({ kind }) => kind === "config")
    .map(({ client, file }) => ({ client: client.id, path: file }));
  return { sources, projects, gaps: [...gaps.values(), ...(user ? inlineConfigGaps(host) : [])], searched };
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
