import type { AgentSetup } from "./agent.ts";
import type { Wrapped } from "./confinement.ts";
import type { Endpoint, Transport } from "./endpoint.ts";
import type { JsonPath } from "./json.ts";
import type { Launch } from "./launch.ts";
import type { Gap, Scope, SourceLocation } from "./location.ts";

export type { Scope };

/** A place in a config, by route (for edits) and by position (for people). */
export interface ConfigPlace {
  path: JsonPath;
  location: SourceLocation;
}

/** One string of a server's entry as the file has it, before variables are expanded. */
export interface WrittenValue extends ConfigPlace {
  field: "command" | "arg" | "env" | "header" | "url" | "other";
  /** The variable, header or setting name. */
  key?: string;
  text: string;
}

/** Tools that run without the user being asked. */
export interface AutoApproval extends ConfigPlace {
  /** Tool names; `*` inside one matches any run of characters. */
  tools: "all" | string[];
}

/** A command that the client would run on the side. Toolward never runs it. */
export interface SideCommand extends ConfigPlace {
  setting: string;
  command: string;
}

export interface OutsideFile {
  /** As the config has it. */
  reference: string;
  /** The absolute path, with links followed. */
  file: string;
  field: WrittenValue["field"];
}

/** One server as one client declares it. It holds secrets as written: reports are built from it, never of it. */
export interface DeclaredServer {
  /** Unique within a run. */
  id: string;
  name: string;
  /** Absent for a server named on the command line or read from a snapshot. */
  origin?: Origin;
  /** The file, for a server that is read from a snapshot. */
  snapshot?: string;
  transport: Transport;
  /** With variables expanded and Toolward's own wrapper removed. Absent when the entry names no command or URL. */
  endpoint?: Endpoint;
  launch?: Launch;
  written: WrittenValue[];
  /** Values that came from variables and files; any of them may be a secret. */
  expandedValues: { variable?: string; value: string; isSecret?: boolean }[];
  /** The env files that were read, by absolute path, with their variables. */
  envFiles?: { file: string; variables: [name: string, value: string][] }[];
  /** A project's references to files outside it. `endpoint` holds them unexpanded. */
  outsideFiles?: OutsideFile[];
  /** The entry with those files read, when the user asked for that. It is only for reaching the server. */
  forwarded?: Pick<DeclaredServer, "endpoint" | "launch" | "unresolved">;
  /** References that could not be expanded, as written, with the field that needs each. */
  unresolved: { reference: string; field: WrittenValue["field"] }[];
  /** Why the client does not load it: switched off, or overridden by another entry. */
  disabled?: string;
  /** It is marked as off by a setting that its client is not known to honour. */
  mayStillLoad?: boolean;
  disabledTools: string[];
  /** When present, the only tools that the client loads. */
  enabledTools?: string[];
  /** Its client's rules name a tool as `plainToolName` spells it. */
  hasPlainToolNames?: boolean;
  /** A managed setting makes its client pass over the user's rules for tools. */
  ignoresToolSwitch?: boolean;
  /** It takes the fields that it lacks from entries in other files. `written` holds only its own. */
  isMerged?: boolean;
  /** Why its command line must stay as it is. */
  fixedLaunch?: string;
  /** A setting makes the client ask before each call of these, whatever else approves them. */
  askedTools?: string[];
  autoApprovals: AutoApproval[];
  sideCommands: SideCommand[];
  /** Present when the entry runs through `toolward wrap`. */
  wrapped?: Wrapped;
}

/** The config entry that declares a server. */
export interface Origin extends ConfigPlace {
  client: string;
  scope: Scope;
  /** The project folder that the entry applies to; absent when it applies everywhere. */
  project?: string;
  plugin?: Plugin;
}

/** The plugin or extension that brings a server. */
export interface Plugin {
  /** As the client's settings name it. */
  id: string;
  name: string;
  /** The client loads another copy of it. */
  isStale?: boolean;
}

/** A config file that was read. `file`, like every path in the evidence, is absolute. */
export interface ConfigFile {
  file: string;
  client: string;
  scope: Scope;
  format: "json" | "toml" | "yaml" | "xml" | "shell";
  /** Unix permission bits; absent where the system has none. */
  mode?: number;
  trackedByGit: boolean;
  duplicateKeys: ConfigPlace[];
  /** Secrets that are no value of a server's entry, as in a comment. */
  straySecrets?: { kind: string; location: SourceLocation }[];
}

export interface SkillFile {
  /** Relative to the skill's folder, with forward slashes. */
  path: string;
  /** Of the whole file; a text's is the same with either kind of line end. */
  hash: string;
  /** Absent for a file that was only hashed. */
  text?: string;
  /** The rules have read it and found nothing. Its `text` is dropped, unless it declares hooks or settings. */
  isScreened?: true;
  /** `text` is only the start of the file. */
  isPartial?: true;
  /** It lies among dependencies and caches or in `.git`, or is past a limit of what is read. */
  isExtra?: true;
}

/** An installed agent skill: `SKILL.md` and the files beside it. */
export interface Skill {
  name: string;
  client: string;
  scope: Scope;
  folder: string;
  /** Its `SKILL.md` comes first, in the letter case that it has. */
  files: SkillFile[];
}

export interface Discovery {
  servers: DeclaredServer[];
  configs: ConfigFile[];
  skills: Skill[];
  /** Present when hooks, settings, instructions and plugins were asked for. */
  agent?: AgentSetup;
  gaps: Gap[];
  /** Every place looked at, so that an empty result can say where. */
  searched: { client: string; path: string }[];
}
