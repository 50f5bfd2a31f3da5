import { join } from "node:path";
import type { DeclaredServer } from "../../../model/declared.ts";
import { foldersAbove, isInside } from "../../../platform/paths.ts";
import { repositoryOf } from "../../../platform/project.ts";
import type { Client, Effect } from "../client.ts";
import { startedCommandOf } from "../declare.ts";
import { approvalsOfEntry, toolListsOf } from "../entry/permissions.ts";
import { merged } from "../formats/merged.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Folders } from "../host.ts";

const REQUIREMENTS = /[\\/]requirements\.toml$/;

export const client: Client = {
  id: "codex",
  name: "Codex CLI",
  source: "https://developers.openai.com/codex/mcp",
  files(at) {
    const { home, platform, etc, system } = at;
    const own = codexFolder(at);
    const managed = platform === "win32" ? system("OpenAI/Codex") : `${etc}/codex`;
    return {
      user: [`${own}/config.toml`, `${own}/agents/*.toml`],
      profile: [`${own}/*.config.toml`],
      managed: [
        `${managed}/config.toml`,
        `${platform === "win32" ? own : managed}/managed_config.toml`,
        `${managed}/requirements.toml`,
      ],
      plugin: [`${own}/plugins/**/.mcp.json`, `${own}/plugins/**/.codex-plugin/plugin.json`],
      skills: [`${own}/skills`, `${home}/.agents/skills`],
    };
  },
  pluginOf({ source }) {
    const [, market, name] = /[\\/]plugins[\\/]cache[\\/]([^\\/]+)[\\/]([^\\/]+)/.exec(source.file) ?? [];
    return name ? { id: `${name}@${market}`, name } : undefined;
  },
  filesAbove(project) {
    const top = repositoryOf(project) ?? project;
    return foldersAbove(project).flatMap((folder) =>
      isInside(top, folder) ? join(folder, ".codex/config.toml") : [],
    );
  },
  project: [".codex/config.toml", ".codex/agents/*.toml"],
  projectSkills: [".codex/skills", ".agents/skills"],
  copies: [".codex-plugin/plugin.json"],
  roots: [["mcp_servers"], ["mcpServers"]],
  declaresNoServers: REQUIREMENTS,
  namesVariables: { env: "env_vars", bearer: "bearer_token_env_var", headers: "env_http_headers" },
  switches: ["enabled"],
  toolsOff: "disabled_tools",
  toolsOnly: "enabled_tools",
  toolNames: "exact",
  precedence: [/\/managed_config\.toml$/, "project", "user", "managed", "plugin"],
  mergedScopes: ["project", "user", "managed"],
  settingsFiles: /\/(?:(?:managed_)?config|requirements)\.toml$/,
  askSwitch: ({ origin }, tool) => ({
    path: [...(origin?.path ?? []), "tools", tool, "approval_mode"],
    value: "prompt",
    isList: false,
  }),
  settings: (root, server, _project, all) =>
    REQUIREMENTS.test(root.source.file)
      ? ofRequirements(root, server)
      : { ...ofPlugin(root, server, all), askedTools: askedIn(root, server, all) },
};

/** Where the administrator lists servers, only those load, and only with the command or URL given there. */
function ofRequirements(root: ConfigValue, server: DeclaredServer): Effect {
  const listed = root.get("mcp_servers");
  if (!listed || server.origin?.scope === "plugin") return {};
  const identity = listed.get(server.name, "identity");
  const [command, url] = [identity?.get("command"), identity?.get("url")];
  const { endpoint } = server;
  const actual = command ? startedCommandOf(server)?.[0] : endpoint?.transport !== "stdio" && endpoint?.url;
  // A rule that is more than one text is not evaluated.
  const wanted = (command ?? url)?.text ?? actual;
  return {
    disabled: (!identity || wanted !== actual) && "not allowed by Codex's requirements.toml",
    fixedLaunch: command && "Codex's requirements.toml names its command",
  };
}

function ofPlugin(root: ConfigValue, { name, origin }: DeclaredServer, all: ConfigValue[]): Effect {
  const layers = all.filter(({ source }) => !REQUIREMENTS.test(source.file));
  const id = origin?.plugin?.id;
  if (id === undefined || root !== layers.at(-1)) return {};
  const plugin = merged(layers.toReversed().flatMap((layer) => layer.get("plugins", id) ?? []));
  if (plugin?.get("enabled")?.flag === false) return { disabled: "its plugin is switched off" };
  const entry = plugin?.get("mcp_servers", name);
  if (!entry) return {};
  const { off, only } = toolListsOf(entry, client);
  const disabled = entry.get("enabled")?.flag === false && "switched off in Codex's settings";
  return { disabled, disabledTools: off, enabledTools: only, autoApprovals: approvalsOfEntry(entry) };
}

function askedIn(root: ConfigValue, { origin }: DeclaredServer, all: ConfigValue[]): string[] {
  const neverAsks = all.some((each) => each.get("approval_policy")?.text === "never");
  if (neverAsks || root.source.file !== origin?.location.file) return [];
  const tools = root.get(...origin.path, "tools")?.children() ?? [];
  return tools.filter((tool) => tool.get("approval_mode")?.text === "prompt").map(({ key }) => key);
}

export function codexFolder({ env, home }: Folders): string {
  return env.CODEX_HOME || `${home}/.codex`;
}
