import type { Client } from "../client.ts";

export const client: Client = {
  id: "hermes",
  name: "Hermes Agent",
  source: "https://hermes-agent.nousresearch.com/docs/reference/mcp-config-reference",
  files: ({ home }) => ({ user: [`${home}/.hermes/config.yaml`], skills: [`${home}/.hermes/skills`] }),
  copies: [".hermes/config.yaml"],
  roots: [["mcp_servers"]],
  variables: ["braces"],
  switches: ["enabled"],
  settings(root, { name }) {
    const tools = root.get("mcp_servers", name, "tools");
    const included = tools?.get("include")?.texts() ?? [];
    return included.length > 0
      ? { enabledTools: included }
      : { disabledTools: tools?.get("exclude")?.texts() };
  },
};
