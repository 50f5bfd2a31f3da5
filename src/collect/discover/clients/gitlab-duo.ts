import type { Client } from "../client.ts";

export const client: Client = {
  id: "gitlab-duo",
  name: "GitLab Duo",
  source: "https://docs.gitlab.com/user/gitlab_duo/model_context_protocol/mcp_clients",
  files: ({ home, roaming, platform }) => ({
    user: [
      `${home}/.gitlab/duo/mcp.json`,
      `${roaming}/${platform === "win32" ? "GitLab" : "gitlab"}/duo/mcp.json`,
    ],
  }),
  project: [".gitlab/duo/mcp.json"],
};
