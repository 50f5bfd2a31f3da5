import { normalize, resolve } from "node:path";
import type { Discovery, Skill } from "../../model/declared.ts";
import { folderKey, realPathOf } from "../../platform/paths.ts";
import { type ReadConfig, readConfig } from "./config-file.ts";
import { currentHost, type Host } from "./host.ts";
import { indirectSources } from "./indirect-sources.ts";
import type { Source } from "./locate.ts";
import { mergeEntries } from "./merge-entries.ts";
import { applySettings } from "./precedence.ts";
import { search } from "./search.ts";
import { settingsBeside } from "./settings-files.ts";

interface DiscoverRequest {
  /** Config files and project folders. Without any: every user-level config and the current folder. */
  paths?: readonly string[];
  /** With `paths`, read the user-level configs too. */
  user?: boolean;
  /** Folders that the search of a project stays out of. */
  exclude?: readonly string[];
  /** Without `paths`, `false` leaves the current folder out. */
  currentFolder?: boolean;
  /** `false` spares the reading of skills. */
  skills?: boolean;
  /** Awaited for each skill before the next is read, so that its texts can be dropped. */
  onSkill?(skill: Skill): Promise<void>;
  /** Also read hooks, settings, instructions and plugins. */
  agent?: boolean;
  /** Read the files outside a project that its configs refer to. */
  forwardEnv?: boolean;
  host?: Partial<Host>;
}

/** Finds and reads the configs and skills. It starts nothing, and what it cannot read becomes a gap. */
export async function discoverConfigs(request: DiscoverRequest = {}): Promise<Discovery> {
  const host = currentHost(request.host);
  const absolute = (paths: readonly string[] = []) => paths.map((path) => resolve(host.cwd, path));
  const paths = absolute(request.paths);
  const user = paths.length === 0 || request.user === true;
  const { sources, projects, walked, gaps, searched } = search({
    paths,
    user,
    exclude: absolute(request.exclude),
    currentFolder: request.currentFolder ?? true,
    host,
  });

  const isNew = firstVisits();
  const files: ReadConfig[] = [];
  const queue = sources.filter(({ kind }) => kind === "config");
  if (user) queue.push(...indirectSources(projects, absolute(request.exclude), host));
  for (const source of queue) {
    if (!isNew(source)) continue;
    const read = await readConfig(source, host, request.forwardEnv);
    files.push(read);
    for (const file of read.includes)
      queue.push({ ...read.source, file, isNamed: undefined, isIncluded: true });
  }
  unifyProjects(files, projects, host);
  const settings: ReadConfig[] = [];
  for (const source of settingsBeside(files, absolute(request.exclude), host)) {
    if (isNew(source)) settings.push({ ...(await readConfig(source, host)), servers: [] });
  }
  const project = projects.length === 1 ? projects[0] : undefined;
  mergeEntries(files, project);
  applySettings([...files, ...settings], project, host.cwd);

  const wanted = request.skills === false ? [] : sources.filter(({ kind }) => kind === "skill");
  const skills =
    wanted.length > 0
      ? await (await import("./skills.ts")).readSkills(wanted, request.onSkill)
      : { skills: [], gaps: [] };
  const discovery: Discovery = {
    servers: files.flatMap(({ servers }) => servers),
    configs: files.flatMap(({ config }) => config ?? []),
    skills: skills.skills,
    gaps: [
      ...gaps,
      ...[...files, ...settings.filter(({ root }) => !root), skills].flatMap((each) => each.gaps),
    ],
    searched,
  };
  if (!request.agent) return discovery;
  const named = paths.filter((path) => !projects.includes(path));
  return (await import("./agent/setup.ts")).withAgentSetup(discovery, files, { named, walked, user, host });
}

/** Gives each project one spelling. Claude Code keeps the servers of `C:\x` under `C:/x` or `c:/x`. */
function unifyProjects(files: readonly ReadConfig[], projects: readonly string[], { platform }: Host): void {
  const searched = [...files.flatMap(({ source }) => source.project ?? []), ...projects];
  const spellings = new Map(searched.map((folder) => [folderKey(folder, platform), folder]));
  for (const { origin } of files.flatMap(({ servers }) => servers)) {
    if (origin?.scope !== "local" || !origin.project) continue;
    const key = folderKey(origin.project, platform);
    origin.project = spellings.get(key) ?? normalize(origin.project);
    spellings.set(key, origin.project);
  }
}

/** A file counts once, however many links and clients lead to it. */
function firstVisits(): (source: Source) => boolean {
  const seen = new Set<string>();
  return ({ file }) => {
    const before = seen.size;
    return seen.add(realPathOf(file) ?? file).size > before;
  };
}
