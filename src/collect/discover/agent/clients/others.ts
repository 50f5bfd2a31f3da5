import type { Folders } from "../../host.ts";
import { type AgentClient, INSTRUCTIONS, type Places } from "../table.ts";

function instructions(paths: string[]): Places {
  return Object.fromEntries(paths.map((path) => [path, INSTRUCTIONS]));
}

function only(id: string, project: string[], user: (at: Folders) => string[] = () => []): AgentClient {
  return { id, project: instructions(project), machine: (at) => ({ user: instructions(user(at)) }) };
}

/** Of these clients only the instructions are read. Most of them read `AGENTS.md` too. */
export const clients: AgentClient[] = [
  only("amazon-q", [".amazonq/rules/**/*.md"]),
  only("amp", ["AGENT.md"], ({ config }) => [`${config}/amp/AGENTS.md`, `${config}/AGENTS.md`]),
  only("antigravity", [
    ".agent/rules/*.md",
    ".agent/workflows/*.md",
    ".agents/rules/*.md",
    ".agents/workflows/*.md",
  ]),
  only("auggie", [".augment-guidelines", ".augment/rules/**/*.md"], ({ home }) => [
    `${home}/.augment/rules/**/*.md`,
  ]),
  only("cline", [".clinerules", ".clinerules/**/*.md", ".clinerules/**/*.txt"], ({ home }) => [
    `${home}/Documents/Cline/Rules/*.md`,
  ]),
  only("continue", [".continuerules", ".continue/rules/**/*.md", ".continue/prompts/*.md"], ({ home }) => [
    `${home}/.continue/rules/**/*.md`,
  ]),
  only("crush", ["CRUSH.md"]),
  only("factory", [".factory/droids/*.md", ".factory/commands/*.md"], ({ home }) => [
    `${home}/.factory/AGENTS.md`,
  ]),
  only("gitlab-duo", [".gitlab/duo/chat-rules.md"]),
  only("goose", [".goosehints"], ({ config }) => [`${config}/goose/.goosehints`]),
  only("jetbrains", [".aiassistant/rules/*.md"]),
  only("junie", [".junie/guidelines.md"]),
  only("kilo-code", [".kilocoderules", ".kilocode/rules*/**/*.md"], ({ home }) => [
    `${home}/.kilocode/rules*/**/*.md`,
  ]),
  only("kiro", [".kiro/steering/**/*.md"], ({ home }) => [`${home}/.kiro/steering/**/*.md`]),
  only("opencode", [".opencode/agent*/**/*.md", ".opencode/command*/**/*.md"], ({ config }) => [
    `${config}/opencode/AGENTS.md`,
  ]),
  only("qwen-code", ["QWEN.md"], ({ home }) => [`${home}/.qwen/QWEN.md`]),
  only("roo-code", [".roorules", ".roo/rules*/**/*.md", ".roo/rules*/**/*.txt"], ({ home }) => [
    `${home}/.roo/rules*/**/*.md`,
  ]),
  only("trae", [".trae/rules/**/*.md"]),
  only("warp", ["WARP.md"]),
  only("windsurf", [".windsurfrules", ".windsurf/rules/**/*.md", ".windsurf/workflows/*.md"], ({ home }) => [
    `${home}/.codeium/windsurf/memories/global_rules.md`,
  ]),
  only("zed", [".rules"]),
];
