import type { Client } from "../client.ts";
import { approvalsIn, toolAfter } from "../entry/permissions.ts";

const FILES = ["mcp.json", "default.json", "cli-agents/*.json", "agents/*.json"];

export const client: Client = {
  id: "amazon-q",
  name: "Amazon Q Developer",
  source: "https://github.com/aws/amazon-q-developer-cli/blob/main/docs/agent-format.md",
  files: ({ home }) => ({ user: FILES.map((file) => `${home}/.aws/amazonq/${file}`) }),
  project: FILES.map((file) => `.amazonq/${file}`),
  copies: FILES.map((file) => `.aws/amazonq/${file}`),
  variables: ["env-prefix"],
  switches: ["disabled"],
  precedence: ["project", "user"],
  settings(root, { name, origin }) {
    const applies =
      origin?.location.file === root.source.file || root.first("useLegacyMcpJson", "includeMcpJson")?.flag;
    return {
      autoApprovals: applies ? approvalsIn(root.get("allowedTools"), toolAfter(`@${name}`, "/")) : [],
    };
  },
};
