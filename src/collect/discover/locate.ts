import { basename, dirname, join, resolve } from "node:path";
import type { Scope } from "../../model/declared.ts";
import { memoize } from "../../platform/memoize.ts";
import type { Client } from "./client.ts";
import { foldersOf, type Host } from "./host.ts";
import { matchEnding, segmentsOf } from "./patterns.ts";
import { CLIENTS, UNKNOWN_CLIENT } from "./registry.ts";

/** A config file or a skill's `SKILL.md`, and whose it is. */
export interface Source {
  kind: "config" | "skill";
  file: string;
  client: Client;
  scope: Scope;
  /** Absent when the file applies everywhere. */
  project?: string;
  /** The folder that its links and references must stay in. Absent for the user's own files. */
  boundary?: string;
  /** The user named this very file. */
  isNamed?: true;
  /** Another config points at it as a file of servers. */
  isIncluded?: true;
}

interface Ending {
  kind: Source["kind"];
  client: Client;
  segments: string[];
  /** What follows its last wildcard or slash. */
  suffix: string;
}

export const SKILL_FILE = "SKILL.md";
const ALL_CLIENTS = [...CLIENTS, UNKNOWN_CLIENT];
/** The more of a path an ending covers, the surer it is: `.cursor/mcp.json` goes before `mcp.json`. */
const ENDINGS: Ending[] = ALL_CLIENTS.flatMap((client) => [
  ...[...(client.project ?? []), ...(client.copies ?? [])].map((path) => ending("config", client, path)),
  ...(client.projectSkills ?? []).map((folder) => ending("skill", client, `${folder}/**/SKILL.md`)),
]).sort((a, b) => b.segments.length - a.segments.length);

/** The names of the clients' folders in a project, such as `.cursor`. */
export const CLIENT_FOLDERS: ReadonlySet<string> = new Set(
  ENDINGS.flatMap(({ segments: [first = "", next] }) => (next && first.startsWith(".") ? first : [])),
);

export function isSkillFile(name: string): boolean {
  return name.length === SKILL_FILE.length && name.toLowerCase() === "skill.md";
}

/** A path's segments, with a skill's file in the spelling of the patterns. */
function segmentsToMatch(file: string): string[] {
  return segmentsOf(isSkillFile(basename(file)) ? join(dirname(file), SKILL_FILE) : file);
}

function ending(kind: Source["kind"], client: Client, path: string): Ending {
  return { kind, client, segments: path.split("/"), suffix: path.replace(/.*[*/]/, "") };
}

/** Every place outside a project. `file` is still a pattern. */
export const machinePatterns: (host: Host) => Source[] = memoize((host: Host) => {
  const folders = foldersOf(host);
  return ALL_CLIENTS.flatMap((client) =>
    Object.entries(client.files?.(folders) ?? {}).flatMap(([group, patterns]) =>
      patterns.flatMap((pattern): Source[] => {
        if (!pattern) return [];
        const file = resolve(host.cwd, pattern);
        if (!/skills$/i.test(group)) return [{ kind: "config", file, client, scope: group as Scope }];
        return [
          {
            kind: "skill",
            file: join(file, "**/SKILL.md"),
            client,
            scope: group === "skills" ? "user" : "plugin",
          },
        ];
      }),
    ),
  );
});

/** The places in one project where clients look. `file` is still a pattern. */
export function projectPatterns(project: string): Source[] {
  return ALL_CLIENTS.flatMap((client) =>
    (client.project ?? []).map(
      (path): Source => ({
        kind: "config",
        file: join(project, path),
        client,
        scope: "project",
        boundary: project,
      }),
    ),
  );
}

/** Whose file this is, going by its path alone. */
export function sourceByPath(file: string): Source | undefined {
  const segments = segmentsToMatch(file);
  for (const { kind, client, segments: pattern, suffix } of ENDINGS) {
    const covered = segments.at(-1)?.endsWith(suffix) ? matchEnding(pattern, segments) : 0;
    if (covered === 0) continue;
    const project = resolve(file, "../".repeat(covered));
    return { kind, file, client, scope: basename(file).includes(".local.") ? "local" : "project", project };
  }
  return undefined;
}

/** A file that the user named. Where its path tells nothing, its content will. */
export function namedSource(file: string, machine: readonly Source[]): Source {
  const known = machineSourceOf(file, machine);
  const kind = isSkillFile(basename(file)) ? "skill" : "config";
  const fallback: Source = { kind, file, client: UNKNOWN_CLIENT, scope: "project", project: dirname(file) };
  if (known) return { ...known, file, isNamed: true };
  const source = sourceByPath(file) ?? fallback;
  return { ...source, boundary: source.project, isNamed: true };
}

const patternOf = memoize(({ file }: Source) => segmentsOf(file));

/** The user-level or machine-wide place that `file` lies in. */
export function machineSourceOf(file: string, machine: readonly Source[]): Source | undefined {
  const segments = segmentsToMatch(file);
  return machine.find((each) => matchEnding(patternOf(each), segments) === segments.length);
}
