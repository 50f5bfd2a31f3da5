import { codexFolder } from "../../clients/codex.ts";
import { hooks, nameOf, runs, writtenOf } from "../hooks.ts";
import { HOOKS_FILE, pluginContents } from "../plugins.ts";
import { conditional, holds, instructs, names, switches, variableOf, variables } from "../settings.ts";
import {
  type AgentClient,
  COMMAND,
  type Content,
  foundIn,
  INSTRUCTIONS,
  type Keys,
  type Places,
  SUBAGENT,
  under,
} from "../table.ts";

// Source: https://developers.openai.com/codex (hooks, config-reference, rules, guides/agents-md)

const PROFILE: Keys = {
  approval_policy: switches({ never: "approvals-off" }),
  sandbox_mode: switches({ "danger-full-access": "sandbox-off" }),
  default_permissions: switches({
    ":danger-full-access": "sandbox-off",
    ":danger-no-sandbox": "sandbox-off",
  }),
  "sandbox_workspace_write.network_access": switches({ true: "network-open" }),
  "sandbox_workspace_write.writable_roots": holds("folders"),
  openai_base_url: holds("endpoint"),
  chatgpt_base_url: holds("endpoint"),
  model_instructions_file: names(),
  experimental_instructions_file: names(),
};
const profile = conditional((root) => foundIn(root, PROFILE));

const CONFIG: Content = {
  keys: {
    ...PROFILE,
    hooks,
    notify: runs("session"),
    "profiles.*": profile,
    "model_providers.*.base_url": holds("endpoint"),
    "model_providers.*.auth": runs("open", "credentials"),
    "model_providers.*.http_headers": variables,
    "model_providers.*.experimental_bearer_token": (token) => [
      variableOf(nameOf(token), writtenOf(token, token.key)),
    ],
    "otel.*.*.endpoint": holds("endpoint"),
    "shell_environment_policy.set": variables,
    developer_instructions: instructs,
    instructions: instructs,
    compact_prompt: instructs,
    project_doc_fallback_filenames: names(),
  },
  notFromProject: /^(?:(?:openai|chatgpt)_base_url|model_providers|profiles|otel)\b/,
};

const AGENTS: Places = { "AGENTS.md": INSTRUCTIONS, "AGENTS.override.md": INSTRUCTIONS };
const OWN: Places = {
  "config.toml": CONFIG,
  "hooks.json": HOOKS_FILE,
  "rules/*.rules": { format: "prefix-rules" },
  "agents/*.toml": { role: "subagent", keys: { "": profile } },
  "agents/*.md": SUBAGENT,
  "prompts/*.md": COMMAND,
};
const { manifest, marketplace } = pluginContents(
  {
    "hooks/hooks.json": HOOKS_FILE,
    "hooks.json": HOOKS_FILE,
    "commands/**/*.md": COMMAND,
    "agents/*.md": SUBAGENT,
  },
  { command: COMMAND, subagent: SUBAGENT },
);

export const client: AgentClient = {
  id: "codex",
  machine(at) {
    const own = codexFolder(at);
    const managed = at.platform === "win32" ? at.system("OpenAI/Codex") : `${at.etc}/codex`;
    return {
      user: under(own, {
        ...OWN,
        ...AGENTS,
        "*.config.toml": { keys: { "": profile, hooks } },
        ".env": { variables: /./ },
      }),
      managed: under(managed, {
        ...OWN,
        "managed_config.toml": CONFIG,
        "requirements.toml": { keys: { hooks } },
      }),
      plugin: { [`${own}/plugins/**/.codex-plugin/plugin.json`]: manifest },
    };
  },
  project: {
    ...under(".codex", OWN),
    ...AGENTS,
    // Old versions took their own folder from a project's file (CVE-2025-61260).
    ".env": { variables: /^CODEX_HOME$/ },
    ".codex-plugin/plugin.json": manifest,
    ".agents/plugins/marketplace.json": { ...marketplace, root: "../.." },
  },
};
