import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { addsContext, filesPrintedBy } from "../../../analysis/agent/commands.ts";
import { secretsIn } from "../../../analysis/agent/secrets.ts";
import type { AgentComponent, AgentSetup } from "../../../model/agent.ts";
import type { ConfigFile, Skill } from "../../../model/declared.ts";
import type { Gap } from "../../../model/location.ts";
import { displayPath, isFolder, statOf } from "../../../platform/paths.ts";
import { leavesProject, realOf, repositoryOf } from "../../../platform/project.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { pasteError } from "../formats/parse.ts";
import { SourceText } from "../formats/value.ts";
import { isTrackedByGit } from "../git-index.ts";
import type { Host } from "../host.ts";
import { SKILL_FILE } from "../locate.ts";
import { expandPattern } from "../patterns.ts";
import { SKILL } from "./clients/claude-code.ts";
import type { AgentSource } from "./find.ts";
import { parseSource } from "./parse.ts";
import { Reader } from "./reader.ts";
import { scriptsOf } from "./scripts.ts";
import { type Content, type Found, INSTRUCTIONS } from "./table.ts";

const CACHED_PLUGIN = /^.*?[\\/]plugins[\\/]cache[\\/]([^\\/]+)[\\/]([^\\/]+)[\\/][^\\/]+/;
const OWN_FOLDER = /^\$\{?(?:\w*(?:PLUGIN_ROOT|PROJECT_DIR)|extensionPath)\}?/;

export interface AgentReading extends Omit<AgentSetup, "hasGaps"> {
  gaps: Gap[];
  /** The files of settings that hold a secret. */
  configs: ConfigFile[];
}

interface Context {
  host: Host;
  reader: Reader;
  /** Reads a further file at once, so that a plugin's files count as that plugin's. */
  visit(source: AgentSource): Promise<void>;
}

/** Reads each file once, with all that it refers to. `skills` give their hooks and shell lines. */
export async function readAgentSources(
  sources: readonly AgentSource[],
  skills: readonly Skill[],
  host: Host,
): Promise<AgentReading> {
  const reader = new Reader(host.cwd);
  const components: AgentComponent[] = [];
  const files: string[] = [];
  const seen = new Set<string>();
  const context: Context = { host, reader, visit };
  const projects = sources.map(({ boundary }) => boundary);
  // These are checked with their skill, and no client loads them by itself.
  const inSkills = new Set(
    skills
      .filter(({ folder }) => !projects.includes(folder))
      .flatMap(({ folder, files }) => files.map(({ path }) => join(folder, path))),
  );

  async function visit(found: AgentSource): Promise<void> {
    const { file, content, client, boundary, isNamed } = found;
    const key = `${content.variables || content.plugin ? client : ""}\0${content.role ? "text" : ""}\0${realOf(file)}`;
    if (seen.size === seen.add(key).size) return;
    if (content.plugin) return visitPlugin(found, context);
    if (isFolder(file) || (content.role === "instructions" && inSkills.has(file))) return;
    const text = reader.read(file, { boundary, isNamed, isSettings: !content.role && !content.format })?.text;
    if (text === undefined) return;
    await take(isUsersOwn(found) ? { ...found, setBy: "user" } : found, text);
  }

  async function take(source: AgentSource, text: string): Promise<void> {
    const { found, error } = await parseSource(source, text, host.home);
    if (error) {
      const location = new SourceText(source.file, text).locate(error.offset);
      const place = `${displayPath(source.file, host.cwd)} at line ${location.line}, column ${location.column}`;
      const reason = `Cannot parse ${place}: ${pasteError(text, error.offset) ?? error.message}. Its hooks and settings were not checked.`;
      reader.skip(source.file, "invalid-file", reason, {
        hint: "Correct the file and run again.",
        location,
        named: source.isNamed,
      });
    } else files.push(source.file);
    for (const each of found) {
      const component = await componentOf(each, source, context);
      if (component) components.push(component);
    }
  }

  for (const source of sources) await visit(source);
  for (const skill of skills) {
    const [main] = skill.files;
    if (main?.text) await take(sourceOfSkill(skill, main.path), main.text);
  }
  return {
    components: withPluginSwitches(components),
    files,
    gaps: [...reader.gaps.values()],
    configs: configsWithSecrets(components, host),
  };
}

/** What a plugin brings is checked even while it is off, since one click switches it on. */
function withPluginSwitches(components: readonly AgentComponent[]): AgentComponent[] {
  const switches = groupBy(
    components.filter((each) => each.kind === "plugin" && each.isRequested),
    ({ name }) => name,
  );
  return components.map((each) => {
    const [folder, market, plugin] = CACHED_PLUGIN.exec(each.location.file) ?? [];
    if (!folder) return each;
    const isOff =
      switches.get(`${plugin}@${market}`)?.every(({ isOff }) => isOff) ||
      statOf(join(folder, ".orphaned_at")) !== undefined;
    return { ...each, isOff };
  });
}

/** A clone brings only what its repository tracks. */
function isUsersOwn({ file, scope, setBy, content }: AgentSource): boolean {
  const isPersonal = setBy === "project" && (scope === "local" || content.variables !== undefined);
  return isPersonal && repositoryOf(dirname(file)) !== undefined && !isTrackedByGit(file);
}

/** Whether `readAgentSources` needs the text of this skill's `SKILL.md`. */
export async function declaresComponents(skill: Skill): Promise<boolean> {
  const [{ path = SKILL_FILE, text = "" } = {}] = skill.files;
  const { found, error } = await parseSource(sourceOfSkill(skill, path), text, homedir());
  return found.length > 0 || error !== undefined;
}

function sourceOfSkill({ folder, client, scope }: Skill, main: string): AgentSource {
  const project = /^(.*?)[\\/]\.\w+[\\/]skills[\\/]/.exec(folder)?.[1];
  const own = { file: join(folder, main), content: SKILL, client, scope, base: folder };
  if (scope === "user") return { ...own, setBy: "user" };
  if (scope === "project" && project) return { ...own, setBy: "project", project, boundary: project };
  return {
    ...own,
    setBy: "plugin",
    boundary: basename(dirname(folder)) === "skills" ? resolve(folder, "../..") : folder,
  };
}

async function visitPlugin(source: AgentSource, { reader, host, visit }: Context): Promise<void> {
  const { file: base, boundary, content } = source;
  const onUnreadable = (path: string) =>
    reader.skip(path, "unreadable-file", `Cannot read the folder ${displayPath(path, host.cwd)}.`);
  if (boundary && leavesProject(base, boundary)) return onUnreadable(base);
  for (const [pattern, part] of Object.entries(content.plugin ?? {}))
    for (const file of expandPattern(join(base, pattern), onUnreadable))
      await visit({ ...source, file, base, content: part });
}

async function componentOf(
  found: Found,
  source: AgentSource,
  context: Context,
): Promise<AgentComponent | undefined> {
  const { client, scope, setBy, project, file, content } = source;
  const { reader, host } = context;
  const origin = { client, scope, setBy, project };
  switch (found.kind) {
    case "problem": {
      const { name, location } = found;
      const reason = `${displayPath(file, host.cwd)} has ${name} at line ${location.line} in a form that is not known, so it was not checked.`;
      reader.skip(file, "invalid-entry", reason, {
        hint: "Compare it with the client's documentation.",
        location,
      });
      return undefined;
    }
    case "reference":
      await follow(found.pattern, found.content, source, context);
      return undefined;
    case "hook": {
      const hook = { ...found, ...origin };
      for (const path of addsContext(hook) ? filesPrintedBy(hook.action) : [])
        if (/\.(?:md|txt)$/.test(path)) await follow(path, INSTRUCTIONS, source, context);
      return hook.type === "command" ? { ...hook, scripts: scriptsOf(hook, source, reader, host) } : hook;
    }
    case "setting": {
      const isIgnored = project !== undefined && content.notFromProject?.test(found.name);
      const isEnvFile = content.variables !== undefined;
      const mayHoldSecret =
        isEnvFile && (setBy === "user" || (dirname(file) === project && !isTrackedByGit(file)));
      return { ...found, ...origin, isIgnored, mayHoldSecret };
    }
    default:
      return { ...found, ...origin };
  }
}

async function follow(
  pattern: string,
  content: Content,
  source: AgentSource,
  { visit }: Context,
): Promise<void> {
  const path = resolve(source.base, pattern.replace(OWN_FOLDER, "."));
  const isTextFolder =
    content.role !== undefined &&
    isFolder(path) &&
    !(source.boundary && leavesProject(path, source.boundary));
  const files = isTextFolder ? expandPattern(join(path, "**/*.md*"), () => {}) : statOf(path) ? [path] : [];
  for (const file of files) await visit({ ...source, file, content, isNamed: undefined });
}

/** The rules on a file's permissions and on Git check these like any other config. */
function configsWithSecrets(components: readonly AgentComponent[], { platform }: Host): ConfigFile[] {
  const holders = components.filter(({ values }) =>
    values.some((value) => secretsIn(value).some(({ likely }) => likely)),
  );
  return [...groupBy(holders, ({ location }) => location.file)].map(([file, [first]]) => ({
    file,
    client: first?.client ?? "",
    scope: first?.scope ?? "project",
    format: file.endsWith(".toml") ? "toml" : "json",
    mode: platform === "win32" ? undefined : (statOf(file)?.mode ?? 0) & 0o777,
    trackedByGit: isTrackedByGit(file),
    duplicateKeys: [],
  }));
}
