import type { Client } from "../client.ts";
import { approval, approvesAllIf, toolAfter } from "../entry/permissions.ts";

const FILES = ["opencode.json", "opencode.jsonc"];

export const client: Client = {
  id: "opencode",
  name: "OpenCode",
  source: "https://opencode.ai/docs/mcp-servers",
  files: ({ config, env, system }) => ({
    user: [...[...FILES, "config.json"].map((file) => `${config}/opencode/${file}`), env.OPENCODE_CONFIG],
    managed: FILES.map((file) => `${system("opencode")}/${file}`),
    skills: [`${config}/opencode/skill*`],
  }),
  inlineVariable: "OPENCODE_CONFIG_CONTENT",
  project: [...FILES, ...FILES.map((file) => `.opencode/${file}`)],
  projectSkills: [".opencode/skill*"],
  roots: [["mcp"], ["mcp", "servers"]],
  /** Version 1 has its servers in `mcp`, version 2 in `mcp.servers`. Each version runs its own, so both are read. */
  entries: (_root, atRoots) =>
    atRoots.filter(({ name, value }) => value.path.length > 2 || name !== "timeout" || value.get("type")),
  variables: ["bare-braces"],
  switches: (entry) => [entry.length > 2 ? "disabled" : "enabled"],
  precedence: ["managed", "project", "user"],
  toolSwitch: ({ name }, tool) => ({ path: ["tools", `${name}_${tool}`], value: false, isList: false }),
  askSwitch: ({ name }, tool) => ({ path: ["permission", `${name}_${tool}`], value: "ask", isList: false }),
  settings(root, { name }) {
    const toolOf = toolAfter(name, "_");
    const rules = (key: string, setting: string) =>
      (root.get(key)?.children() ?? []).flatMap((rule) => {
        const tool = rule.text === setting && rule.key !== name ? toolOf(rule.key) : undefined;
        return tool === undefined ? [] : [{ rule, tool }];
      });
    const off = [...rules("tools", "false"), ...rules("permission", "deny")];
    // A pattern can be lifted again for one agent, so only a tool that is named counts as off.
    return {
      disabledTools: off.map(({ tool }) => tool).filter((tool) => !tool.includes("*")),
      askedTools: rules("permission", "ask")
        .map(({ tool }) => tool)
        .filter((tool) => !tool.includes("*")),
      autoApprovals: [
        ...approvesAllIf(root.get("permission"), "allow"),
        ...rules("permission", "allow").map(({ rule, tool }) => approval(rule, [tool])),
      ],
    };
  },
};
