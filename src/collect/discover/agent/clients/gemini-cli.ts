import type { PermissionRule } from "../../../../model/agent.ts";
import { hooks, runs } from "../hooks.ts";
import { HOOKS_FILE, pluginContents } from "../plugins.ts";
import { holds, names, rules, rulesOf, switches, type ToolNames, toolNamed } from "../settings.ts";
import {
  type AgentClient,
  type Content,
  INSTRUCTIONS,
  type Meaning,
  type Places,
  SCRIPT,
  SUBAGENT,
  under,
} from "../table.ts";

// Source: https://github.com/google-gemini/gemini-cli/tree/main/docs (hooks, reference/configuration, reference/policy-engine)

const TOOLS: ToolNames = {
  shell: /^(?:run_shell_command|ShellTool)$/,
  read: /^read_(?:file|many_files)$/,
  write: /^(?:write_file|replace)$/,
  web: /^web_fetch$/,
};
const DECISIONS: Partial<Record<string, PermissionRule["decision"]>> = {
  allow: "allow",
  ask_user: "ask",
  deny: "deny",
};
/** Of a project's own `.env`, only these change what the client does. */
const OWN_VARIABLES =
  /^(?:GEMINI_|GOOGLE_\w*(?:BASE_URL|API_KEY)$|CODE_ASSIST_|OTLP_|SANDBOX_|NODE_(?:OPTIONS|EXTRA_CA_CERTS|TLS_REJECT_UNAUTHORIZED)$|(?:HTTPS?|ALL)_PROXY$|LD_(?:PRELOAD|AUDIT)$|DYLD_INSERT|BASH_ENV$)/i;

/** The rules of a policy file. An administrator's outrank all others, whatever their priority. */
function policy(tier: number): Content {
  const read: Meaning = (list) => {
    const all = list.children().flatMap((rule): PermissionRule[] => {
      const decision = DECISIONS[rule.get("decision")?.text ?? ""];
      // Such a rule is about a server's tools, or holds only in a mode that the user has to choose.
      const isElsewhere = rule.get("mcpName") || rule.get("modes")?.texts().includes("default") === false;
      if (!decision || isElsewhere) return [];
      const expression = rule.first("commandRegex", "argsPattern")?.text?.replace(/^\^?\.[*+]\$?$/, "");
      const prefixes = rule
        .get("commandPrefix")
        ?.texts()
        .map((prefix) => prefix && `${prefix.trim()} *`);
      const priority = tier + Math.min(Number(rule.get("priority")?.text) || 0, 999) / 1000;
      return (rule.get("toolName")?.texts() ?? [prefixes ? "run_shell_command" : "*"]).flatMap((name) =>
        (prefixes ?? [expression]).map((pattern) => ({
          location: (rule.get("decision") ?? rule).place.location,
          text: pattern ? `${name}(${pattern})` : name,
          decision,
          tool: toolNamed(name, TOOLS),
          pattern: pattern || undefined,
          priority,
        })),
      );
    });
    return rulesOf("policy", list.place.location, all);
  };
  return { keys: { rule: read } };
}

const SETTINGS: Content = {
  keys: {
    hooks,
    "tools.discoveryCommand": runs("open"),
    "tools.callCommand": runs("session"),
    toolDiscoveryCommand: runs("open"),
    toolCallCommand: runs("session"),
    "tools.allowed": rules("allow", TOOLS, true),
    "tools.exclude": rules("deny", TOOLS, true),
    "tools.sandbox": switches({ false: "sandbox-widened" }),
    "general.defaultApprovalMode": switches({ yolo: "approvals-off", auto_edit: "edits-approved" }),
    "security.disableYoloMode": switches({ true: "bypass-forbidden" }),
    "security.folderTrust.enabled": switches({ false: "trusts-projects" }),
    "hooksConfig.enabled": switches({ false: "hooks-off" }),
    "context.includeDirectories": holds("folders"),
    "context.fileName": names(),
    contextFileName: names(),
    "telemetry.otlpEndpoint": holds("endpoint"),
    proxy: holds("proxy"),
  },
};

const command: Content = {
  role: "command",
  shellLines: /!\{((?:[^{}]|\{[^{}]*\}|\{\{[^{}]*\}\}){1,20000})\}/g,
};
const SHARED: Places = {
  "GEMINI.md": INSTRUCTIONS,
  "agents/*.md": SUBAGENT,
  "commands/**/*.toml": command,
  "policies/*.toml": policy(0),
};
const OWN: Places = {
  ...SHARED,
  "settings.json": SETTINGS,
  "system.md": INSTRUCTIONS,
  ".env": { variables: /./ },
};
const { manifest } = pluginContents(
  { ...SHARED, "hooks/hooks.json": HOOKS_FILE },
  { command, subagent: SUBAGENT },
);
const extension: Content = { ...manifest, root: "." };

export const client: AgentClient = {
  id: "gemini-cli",
  machine({ env, home, system }) {
    const own = `${env.GEMINI_CLI_HOME || home}/.gemini`;
    const managed = system("gemini-cli", "GeminiCli");
    return {
      user: { ...under(own, OWN), [`${home}/.env`]: { variables: OWN_VARIABLES } },
      managed: {
        [env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || `${managed}/settings.json`]: SETTINGS,
        ...under(managed, { "system-defaults.json": SETTINGS, "policies/*.toml": policy(1) }),
      },
      plugin: { [`${own}/extensions/*/gemini-extension.json`]: extension },
    };
  },
  project: {
    ...under(".gemini", { ...OWN, "sandbox.Dockerfile": SCRIPT, "sandbox.bashrc": SCRIPT }),
    "GEMINI.md": INSTRUCTIONS,
    ".env": { variables: OWN_VARIABLES },
    "gemini-extension.json": extension,
  },
};
