import type { PermissionRule } from "../../../../model/agent.ts";
import { isFolder } from "../../../../platform/paths.ts";
import { vscodeUserFolders } from "../../editors.ts";
import { nameOf, runs, tasksOnOpen } from "../hooks.ts";
import { HOOKS_FILE } from "../plugins.ts";
import { holds, instructs, names, rulesOf, switches, variables } from "../settings.ts";
import {
  type AgentClient,
  COMMAND,
  type Content,
  foundIn,
  INSTRUCTIONS,
  type Keys,
  type Meaning,
  type Places,
  SUBAGENT,
  under,
} from "../table.ts";

// Source: https://code.visualstudio.com/docs/copilot (reference/copilot-settings, customization) and /docs/debugtest/tasks

/** A wildcard or an expression that matches every command or address. */
const ANYTHING = /^(?:\*|https?:\/\/\*\/?\*?|\/\^?(?:\.[*+]?)?\$?\/\w*)$/;

/** A map from a command's start, or an address, to whether it is approved. */
function approvals(tool: PermissionRule["tool"]): Meaning {
  return (map) =>
    rulesOf(
      nameOf(map),
      map.place.location,
      map.children().map((entry) => ({
        ...entry.place,
        text: entry.key,
        decision: (entry.first("approve", "approveRequest") ?? entry).flag ? "allow" : "ask",
        tool,
        pattern: ANYTHING.test(entry.key) ? undefined : `${entry.key} *`,
      })),
    );
}

const approvesAll = switches({ true: "approvals-off" });
const KEYS: Keys = {
  "chat.tools.autoApprove": approvesAll,
  "chat.tools.global.autoApprove": approvesAll,
  "chat.permissions.default": switches({ autoApprove: "approvals-off", autopilot: "approvals-off" }),
  "chat.tools.terminal.autoApprove": approvals("shell"),
  "chat.tools.urls.autoApprove": approvals("web"),
  "security.workspace.trust.enabled": switches({ false: "trusts-projects" }),
  "task.allowAutomaticTasks": switches({ on: "trusts-projects" }),
  "http.proxy": holds("proxy"),
  "github.copilot.advanced.debug.overrideProxyUrl": holds("endpoint"),
  "github.copilot.advanced.debug.overrideCapiUrl": holds("endpoint"),
  "github.copilot.chat.codeGeneration.instructions.*.text": instructs,
  "github.copilot.chat.codeGeneration.instructions.*.file": names(),
  "terminal.integrated.env.linux": variables,
  "terminal.integrated.env.osx": variables,
  "terminal.integrated.env.windows": variables,
};
const SETTINGS: Content = { keys: KEYS };
const EDITOR: Places = { "settings.json": SETTINGS, "tasks.json": { keys: { tasks: tasksOnOpen } } };
/** The other commands of a dev container run inside it. */
const CONTAINER: Content = {
  keys: { initializeCommand: (value) => (value.isMap ? value.children() : [value]).flatMap(runs("open")) },
};
const COPILOT: Places = {
  "copilot-instructions.md": INSTRUCTIONS,
  "instructions/**/*.instructions.md": INSTRUCTIONS,
  "agents/*.md": SUBAGENT,
  "hooks/*.json": HOOKS_FILE,
};
const PROFILE: Places = {
  ...EDITOR,
  "prompts/*.instructions.md": INSTRUCTIONS,
  "prompts/*.prompt.md": COMMAND,
  "prompts/*.md": SUBAGENT,
};

export const client: AgentClient = {
  id: "vscode",
  machine: (at) => ({
    user: Object.assign(
      under(at.env.COPILOT_HOME || `${at.home}/.copilot`, COPILOT),
      ...vscodeUserFolders(at)
        .filter(isFolder)
        .flatMap((user) => [under(user, PROFILE), under(`${user}/profiles/*`, PROFILE)]),
    ),
  }),
  project: {
    ...under(".vscode", EDITOR),
    ...under(".github", {
      ...COPILOT,
      "prompts/**/*.prompt.md": COMMAND,
      "chatmodes/*.chatmode.md": SUBAGENT,
    }),
    "*.code-workspace": { keys: { settings: (value) => foundIn(value, KEYS), "tasks.tasks": tasksOnOpen } },
    ".devcontainer.json": CONTAINER,
    ".devcontainer/**/devcontainer.json": CONTAINER,
  },
};
