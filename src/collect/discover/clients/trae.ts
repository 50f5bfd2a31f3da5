import type { Client } from "../client.ts";

export const client: Client = {
  id: "trae",
  name: "Trae",
  source: "https://www.volcengine.com/docs/86677/2137601",
  files: ({ app, home }) => ({
    user: [`${app}/Trae/User/mcp.json`, `${app}/Trae CN/User/mcp.json`],
    skills: [`${home}/.trae/skills`],
  }),
  project: [".trae/mcp.json"],
  projectSkills: [".trae/skills"],
  copies: ["Trae*/User/mcp.json"],
  variables: ["editor"],
};
