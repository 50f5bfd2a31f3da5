import type { Client } from "../client.ts";

export const client: Client = {
  id: "auggie",
  name: "Auggie",
  source: "https://docs.augmentcode.com/cli/integrations",
  files: ({ home }) => ({ user: [`${home}/.augment/settings.json`], skills: [`${home}/.augment/skills`] }),
  project: [".augment/settings.json", ".augment/settings.local.json"],
  projectSkills: [".augment/skills"],
  variables: ["editor"],
};
