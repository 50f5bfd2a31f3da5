import type { AgentFile, AgentOrigin, Hook, Plugin, Setting } from "../../../model/agent.ts";
import type { SourceLocation } from "../../../model/location.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Folders } from "../host.ts";

type Draft<Component> = Omit<Component, keyof AgentOrigin>;

/** What a value turns out to be: a component, further files to read, or something that makes no sense. */
export type Found =
  | Draft<Hook>
  | Draft<Setting>
  | Draft<AgentFile>
  | Draft<Plugin>
  | { kind: "reference"; pattern: string; content: Content }
  | { kind: "problem"; name: string; location: SourceLocation };

export type Meaning = (value: ConfigValue) => Found[];

/** By dotted route, in which `*` stands for every member. The empty route is the whole file. */
export type Keys = Record<string, Meaning>;

/** What a kind of file holds. */
export interface Content {
  /** Set when the model reads the file's text. */
  role?: AgentFile["role"];
  /** Its settings; in Markdown, those of the front matter. */
  keys?: Keys;
  /** Finds the shell lines that the client runs when it loads the text. The last group that matched is one. */
  shellLines?: RegExp;
  /** For an env file, the variables that bear on the client. */
  variables?: RegExp;
  format?: "script" | "prefix-rules";
  /** It is the folder of a plugin, and holds these. */
  plugin?: Places;
  /** The way from a manifest to the folder of its plugin. */
  root?: string;
  /** For a file with a common name: it counts only beside one of these. */
  beside?: string[];
  /** Keys that the client takes only from the user's and the administrator's files. */
  notFromProject?: RegExp;
}

/** By path, in which `*` stands for part of a name and `**` for any folders. */
export type Places = Record<string, Content>;

/** Where one client keeps its hooks, settings, instructions and plugins. Shared code does the reading. */
export interface AgentClient {
  id: string;
  machine?(at: Folders): Partial<Record<"user" | "managed" | "plugin", Places>>;
  /** Relative to a project, or to any folder in it. */
  project: Places;
}

export const INSTRUCTIONS: Content = { role: "instructions" };
export const SUBAGENT: Content = { role: "subagent" };
export const COMMAND: Content = { role: "command" };
export const SCRIPT: Content = { format: "script" };

export function under(folder: string, places: Places): Places {
  return Object.fromEntries(Object.entries(places).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** The values at a route. Editors also take `a.b` as one key, so every way to split the route counts. */
export function valuesAt(value: ConfigValue, route: readonly string[]): ConfigValue[] {
  if (route.length === 0) return [value];
  if (route[0] === "*") return value.children().flatMap((child) => valuesAt(child, route.slice(1)));
  return route.flatMap((_, at) => {
    const child = value.get(route.slice(0, at + 1).join("."));
    return child ? valuesAt(child, route.slice(at + 1)) : [];
  });
}

export function foundIn(root: ConfigValue, keys: Keys): Found[] {
  return Object.entries(keys).flatMap(([route, meaning]) =>
    valuesAt(root, route ? route.split(".") : []).flatMap(meaning),
  );
}
