import { basename, dirname, join, resolve, sep } from "node:path";
import type { AgentOrigin } from "../../../model/agent.ts";
import { memoize } from "../../../platform/memoize.ts";
import { foldersUpFrom, isInside, type OnUnreadable, statOf } from "../../../platform/paths.ts";
import { repositoryOf } from "../../../platform/project.ts";
import { foldersOf, type Host } from "../host.ts";
import { expandPattern, matchEnding, segmentsOf } from "../patterns.ts";
import { client as claudeCode, SETTINGS } from "./clients/claude-code.ts";
import { client as codex } from "./clients/codex.ts";
import { client as cursor } from "./clients/cursor.ts";
import { client as geminiCli } from "./clients/gemini-cli.ts";
import { clients as others } from "./clients/others.ts";
import { client as vscode } from "./clients/vscode.ts";
import { HOOKS_FILE } from "./plugins.ts";
import type { AgentClient, Content } from "./table.ts";

/** A file of an agent's set-up, or the folder of a plugin. */
export interface AgentSource extends AgentOrigin {
  file: string;
  content: Content;
  /** The project, plugin or client folder that its relative paths start from. */
  base: string;
  /** The folder that its links and references must stay in. Absent for the user's own files. */
  boundary?: string;
  isNamed?: boolean;
}

export interface AgentSearch {
  /** Files that the user named. */
  named: readonly string[];
  /** Each project, with the files that the search of it saw. None where it was not searched. */
  walked: ReadonlyMap<string, readonly string[] | undefined>;
  user: boolean;
  host: Host;
  onUnreadable: OnUnreadable;
}

/** A plugin needs no manifest. */
const BARE_PLUGIN: AgentClient = {
  id: claudeCode.id,
  project: { "hooks/hooks.json": { ...HOOKS_FILE, root: ".." } },
};
/** A plugin for several clients counts as the first one's. */
const CLIENTS = [claudeCode, codex, cursor, geminiCli, vscode, ...others, BARE_PLUGIN];
const SET_BY = { user: "user", managed: "administrator", plugin: "plugin" } as const;

/** Longest first, since `.claude/CLAUDE.md` says more than `CLAUDE.md`. macOS and Windows ignore letter case. */
const IN_PROJECTS = CLIENTS.flatMap(({ id, project }) =>
  Object.entries(project).map(([path, content]) => ({
    client: id,
    path,
    content,
    segments: path.toLowerCase().split("/"),
  })),
).sort((a, b) => b.segments.length - a.segments.length);
const PLUGIN_FILES = CLIENTS.flatMap(({ project }) => Object.values(project).filter(({ root }) => root));
const FIRST_NAMES = new Set(IN_PROJECTS.map(({ segments }) => segments[0]));

const segmentsOfPlace = memoize(({ file }: AgentSource) => segmentsOf(file));

export function findAgentSources({ named, walked, user, host, onUnreadable }: AgentSearch): AgentSource[] {
  const machine = machinePlaces(host);
  const holdingUsers = new Set(
    [...walked.keys()].filter((top) => machine.some(({ file }) => file.startsWith(join(top, sep)))),
  );
  const sourcesAt = (file: string, top?: string): AgentSource[] => {
    const found = inProject(file, top);
    if (found.length === 0 && top && !holdingUsers.has(top)) return [];
    const segments = segmentsOf(file);
    const own = machine.find((each) => matchEnding(segmentsOfPlace(each), segments) === segments.length);
    if (own) return [placed(own, file)];
    return found.map((each) => ({
      ...each,
      boundary: boundaryOf(each, top, host),
      setBy: setterOf(each, host),
    }));
  };
  const byName = (folder: string, places: typeof IN_PROJECTS) =>
    places.flatMap(({ path }) => expandPattern(join(folder, path), () => {}));
  const inherited = IN_PROJECTS.filter(({ content, path }) => content.role && !path.includes("/"));
  const rankOf = ({ content }: AgentSource) => (content.root ? PLUGIN_FILES.indexOf(content) : -1);
  const inProjects = [...walked].flatMap(([project, files]) => [
    ...(files ?? byName(project, IN_PROJECTS)).flatMap((file) => sourcesAt(file, project)),
    ...foldersAbove(project, user).flatMap((folder) =>
      byName(folder, inherited).flatMap((file) => sourcesAt(file, folder)),
    ),
  ]);
  return [
    ...named.flatMap((file) => sourcesAt(file).map((source) => ({ ...source, isNamed: true }))),
    ...(user ? machine : []).flatMap((place) =>
      expandPattern(place.file, onUnreadable).map((file) => placed(place, file)),
    ),
    ...inProjects.sort((a, b) => rankOf(a) - rankOf(b)),
  ];
}

/** Clients also load the instructions of the folders above. Past the repository those are the user's. */
function foldersAbove(project: string, user: boolean): string[] {
  const top = repositoryOf(project) ?? project;
  return foldersUpFrom(project).filter((folder) => folder !== project && (user || isInside(top, folder)));
}

/** No clone brings the instructions and local settings that lie in the home folder itself. */
function setterOf({ base, scope, content, setBy }: AgentSource, { home }: Host): AgentSource["setBy"] {
  return (content.role || scope === "local") && isInside(base, home) ? "user" : setBy;
}

function boundaryOf({ file, base }: AgentSource, top: string | undefined, { home }: Host): string {
  return top && !isInside(top, home) ? top : (repositoryOf(dirname(file)) ?? base);
}

/** `file` is still a pattern. */
function machinePlaces(host: Host): AgentSource[] {
  const folders = foldersOf(host);
  return CLIENTS.flatMap(({ id, machine }) =>
    Object.entries(machine?.(folders) ?? {}).flatMap(([group, places]) =>
      Object.entries(places).map(([path, content]): AgentSource => {
        const scope = group as keyof typeof SET_BY;
        return { file: resolve(host.cwd, path), content, client: id, scope, setBy: SET_BY[scope], base: "" };
      }),
    ),
  );
}

function placed(place: AgentSource, file: string): AgentSource {
  const base = place.content.plugin ? file : resolve(dirname(file), place.content.root ?? ".");
  return { ...place, file, base, boundary: place.scope === "plugin" ? base : undefined };
}

/** One source, but for a `.env`, which several clients read. */
function inProject(file: string, top: string | undefined): AgentSource[] {
  const segments = segmentsOf(file.toLowerCase());
  if (!segments.some((name) => FIRST_NAMES.has(name)) && !file.endsWith(".code-workspace")) return [];
  const matches = IN_PROJECTS.flatMap(({ client, path, content, segments: pattern }) => {
    const covered = matchEnding(pattern, segments);
    if (covered === 0) return [];
    const base = resolve(file, "../".repeat(covered));
    // Further down, an `agents.md` is a page about agents.
    const isPage = covered === 1 && !path.includes("*") && path !== basename(file) && base !== top;
    const isStranger = content.beside?.some((name) => statOf(join(base, name))) === false;
    return isPage || isStranger ? [] : [{ path, source: projectSource({ file, content, client, base }) }];
  });
  return matches.filter(({ path }) => path === matches[0]?.path).map(({ source }) => source);
}

function projectSource(found: Pick<AgentSource, "file" | "content" | "client" | "base">): AgentSource {
  if (found.content.root) return { ...found, scope: "plugin", setBy: "plugin", project: found.base };
  const scope = basename(found.file).includes(".local.") ? "local" : "project";
  return { ...found, scope, setBy: "project", project: found.base };
}

/** A named file that only its content shows to be settings. Other clients write hooks much as Claude Code does. */
export function settingsSource(file: string): AgentSource {
  const base = dirname(file);
  return {
    ...projectSource({ file, content: SETTINGS, client: claudeCode.id, base }),
    boundary: base,
    isNamed: true,
  };
}
