import type { AutoApproval, DeclaredServer, Plugin, Scope } from "../../model/declared.ts";
import type { JsonPath } from "../../model/json.ts";
import type { ConfigValue } from "./formats/value.ts";
import type { Folders, Host } from "./host.ts";

/** A way of writing references; `variables.ts` has the forms. */
export type Syntax =
  | "braces"
  | "dollar"
  | "percent"
  | "env-prefix"
  | "file-prefix"
  | "bare-braces"
  | "double-braces"
  | "substitution"
  | "editor"
  | "bundle";

type Switch = "disabled" | "enabled";

/** Paths in which `*` stands for part of a name and `**` for any folders. False ones are left out. */
export type Patterns = (string | false | undefined)[];

/** One server's entry, found but not yet read. */
export interface Entry {
  name: string;
  value: ConfigValue;
  /** Fields that replace the entry's own on this system. */
  override?: ConfigValue;
  /** Set when the file holds entries for several projects. */
  project?: string;
  disabled?: string;
  /** Values for references that only this entry knows. Several values make several arguments. */
  variables?: Map<string, string[]>;
}

/** What a client's settings say about one server, outside the server's own entry. */
export interface Effect {
  disabled?: string | false;
  disabledTools?: string[];
  enabledTools?: string[];
  askedTools?: string[];
  autoApprovals?: AutoApproval[];
  fixedLaunch?: string | false;
  ignoresToolSwitch?: boolean;
}

export interface InstalledFile {
  file: string;
  scope: "plugin" | "extension";
}

/** A client's setting for one tool: `value` joins the list at `path`, or is set there. */
export interface ToolSwitch {
  /** Set when it belongs in another file than the server's entry. */
  file?: string;
  path: JsonPath;
  value: string | boolean;
  isList: boolean;
}

/** All that Toolward knows about one client. Shared code does the reading. */
export interface Client {
  id: string;
  name: string;
  /** Where these facts are published. */
  source: string;
  /** Files outside any project, and the folders that hold skills. */
  files?(at: Folders): Partial<Record<Scope | "skills" | "pluginSkills", Patterns>>;
  /** The files of plugins that its own records place anywhere on the machine. They need not exist. */
  installedFiles?(host: Host): InstalledFile[];
  /** The plugin or extension that brings an entry of that scope. */
  pluginOf?(entry: ConfigValue, root: ConfigValue, host: Host): Plugin | undefined;
  /** The files that it reads in the folders above a project. The nearer is the stronger. */
  filesAbove?(project: string): string[];
  /** A variable that may hold a whole config. */
  inlineVariable?: string;
  /** Files relative to a project. One with `.local.` in its name has local scope. */
  project?: string[];
  projectSkills?: string[];
  /** Path endings by which a copy of one of its files is known anywhere, as in a dotfiles repository. */
  copies?: string[];
  /** Where the servers stand; `mcpServers` unless given. */
  roots?: JsonPath[];
  /** Files that use those keys for rules about servers. */
  declaresNoServers?: RegExp;
  /** For files that are more than maps of entries. `atRoots` are the entries that `roots` gave. */
  entries?(root: ConfigValue, atRoots: Entry[], host: Host): Entry[];
  /** The first is the one that Toolward writes. */
  variables?: Syntax[];
  /** The variables that its references see, where it adds some from its own files. */
  environment?(host: Host, project: string | undefined): Host["env"];
  /** It expands the values of `env` and `headers` once more, so a `$` in a variable's value is lost. */
  expandsTwice?: boolean;
  /** Of an entry with a command and a URL, it takes the URL. */
  prefersUrl?: boolean;
  /** For a client without references: the entry's keys that name a variable instead. */
  namesVariables?: { env: string; bearer?: string; headers?: string };
  /** The entry's keys that the client takes as its on/off switch. */
  switches?: Switch[] | ((entry: JsonPath) => Switch[]);
  /** The entry's key that lists the tools to leave out. */
  toolsOff?: string;
  /** The entry's key that lists the only tools to load. */
  toolsOnly?: string;
  /** Its lists know no wildcards (`exact`), or name a tool as `plainToolName` spells it (`plain`). */
  toolNames?: "exact" | "plain";
  /** For a client that switches tools off outside the entry. */
  toolSwitch?(server: DeclaredServer, tool: string): ToolSwitch;
  /** The setting that makes the client ask before each call of a tool. `settings` reads it back as `askedTools`. */
  askSwitch?(server: DeclaredServer, tool: string): ToolSwitch;
  /** What differs for entries under the root key of an older format. */
  older?: { root: string } & Pick<Client, "variables" | "switches" | "toolsOff" | "toolSwitch">;
  /** Strongest first; a pattern places some files apart from their scope. Entries that are not listed override none. */
  precedence?: (Scope | RegExp)[];
  /** An entry takes the fields that it lacks from weaker ones of its name in these scopes. */
  mergedScopes?: Scope[];
  /** The files that the client takes its settings from, by their paths with forward slashes. Without it, all. */
  settingsFiles?: RegExp;
  /** Called with each of those files that bears on the server. `all` are these files, weakest first. */
  settings?(
    root: ConfigValue,
    server: DeclaredServer,
    project: string | undefined,
    all: ConfigValue[],
  ): Effect;
}
