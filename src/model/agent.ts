import type { CodeFacts } from "./code.ts";
import type { JsonPath } from "./json.ts";
import type { Scope, SourceLocation } from "./location.ts";

// What an agent loads besides servers and skills. It holds secrets as written: reports are built from it, never of it.

export type AgentKind = "hook" | "setting" | "agent-file" | "plugin";

/** Whose choice it was. A project's local file is the user's when its repository does not track it. */
export type SetBy = "project" | "plugin" | "user" | "administrator";

/** `open`: with the folder or the session. `session`: while the agent works. `use`: when its command or skill is used. */
export type Trigger = "open" | "session" | "use";

/** The client's own tools. */
export type BuiltIn = "shell" | "read" | "write" | "web";

/** Stands in the place of a server's name for them. */
export const BUILT_IN = "built-in";

export interface AgentOrigin {
  client: string;
  scope: Scope;
  setBy: SetBy;
  /** The folder that it applies to; absent when it applies everywhere. */
  project?: string;
}

/** One string as its file has it. */
export interface Written {
  /** The name of the variable or header. */
  key?: string;
  text: string;
  location: SourceLocation;
  /** Absent where the file's format cannot be edited. */
  path?: JsonPath;
}

/** A text to analyse: a whole file, or a string in one. */
export interface AgentText {
  /** Unique in its component. Its extension tells the language. */
  path: string;
  text: string;
  location: SourceLocation;
  isWholeFile: boolean;
}

interface Named extends AgentOrigin {
  name: string;
  location: SourceLocation;
  /** It comes with a plugin that is installed and switched off, or with an old version of one. */
  isOff?: boolean;
  /** Its strings that may hold a secret. */
  values: Written[];
}

/** Anything that the client runs or calls without the model choosing to. */
export interface Hook extends Named {
  kind: "hook";
  trigger: Trigger;
  type: "command" | "http" | "prompt" | "tool";
  /** The command line, address, prompt or tool. */
  action: string;
  matcher?: string;
  purpose?: "credentials" | "task";
  /** The files that the command starts, and those that they start. A binary one has no text. */
  scripts: (AgentText & { name: string; hash: string })[];
  code?: CodeFacts;
}

export type SettingEffect =
  // What a switch does in the position that it has
  | "approvals-off"
  | "edits-approved"
  | "bypass-forbidden"
  | "sandbox-off"
  | "sandbox-widened"
  | "network-open"
  | "hooks-off"
  | "trusts-projects"
  // What the values are
  | "variable"
  | "endpoint"
  | "proxy"
  | "certificates"
  | "folders"
  | "rules";

export interface PermissionRule extends Written {
  decision: "allow" | "ask" | "deny";
  tool: BuiltIn | "all" | "other";
  /** Claude Code has two shell tools, and a rule for one says nothing of the other. */
  isPowerShell?: boolean;
  /** The commands, paths or hosts that it is limited to. */
  pattern?: string;
  /** The higher wins. Among equals, deny goes before ask, and ask before allow. */
  priority?: number;
}

export interface Setting extends Named {
  kind: "setting";
  /** Absent for a switch in its cautious position. */
  effect?: SettingEffect;
  rules?: PermissionRule[];
  /** It holds only while one skill, command, subagent or profile is in use. */
  isConditional?: boolean;
  /** Current versions of the client do not take it from this file. */
  isIgnored?: boolean;
  /** It stands in an env file that is the right place for a secret. */
  mayHoldSecret?: boolean;
}

/** Text that the model obeys. */
export interface AgentFile extends Named {
  kind: "agent-file";
  role: "instructions" | "subagent" | "command";
  content: AgentText;
  /** The files of credentials that it pulls into the conversation. They are not read. */
  secretImports: Written[];
  code?: CodeFacts;
}

export interface Plugin extends Named {
  kind: "plugin";
  role: "plugin" | "marketplace";
  /** Where the client fetches it from; absent when its files are here. */
  source?: string;
  /** A client's settings name it, so the client installs or loads it. */
  isRequested?: boolean;
}

export type AgentComponent = Hook | Setting | AgentFile | Plugin;

export interface AgentSetup {
  components: AgentComponent[];
  /** The files that were read whole. */
  files: string[];
  /** Whether any of the run's gaps is about these. */
  hasGaps: boolean;
}

export function textsOf(component: Hook | AgentFile): AgentText[] {
  if (component.kind === "agent-file") return [component.content];
  const { type, action: text, location, scripts } = component;
  const path = type === "command" ? "command.sh" : "prompt.md";
  return [{ path, text, location, isWholeFile: false }, ...scripts];
}

/** A component as reports list it. */
export interface ComponentSummary {
  /** In an audit: the same on every machine. */
  id?: string;
  kind: AgentKind;
  name: string;
  client: string;
  scope: Scope;
  setBy: SetBy;
  file: string;
  location: SourceLocation;
  /** What a hook runs, what a setting is set to, or where a plugin comes from. */
  detail?: string;
  /** Its plugin is switched off. */
  disabled?: true;
  type?: Hook["type"];
  trigger?: Trigger;
  matcher?: string;
  /** The files that a hook starts. */
  scripts?: string[];
  /** The client's own tools that a setting approves for any argument, unless a stronger one takes that back. */
  approves?: BuiltIn[];
  role?: AgentFile["role"] | Plugin["role"];
}
