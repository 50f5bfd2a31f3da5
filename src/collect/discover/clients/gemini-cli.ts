import { join } from "node:path";
import type { DeclaredServer } from "../../../model/declared.ts";
import { statOf } from "../../../platform/paths.ts";
import { matchesWildcard } from "../../../platform/text/names.ts";
import type { Client, InstalledFile } from "../client.ts";
import { isExact, toolAfter } from "../entry/permissions.ts";
import { variablesInEnvFile } from "../formats/env.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Folders, Host } from "../host.ts";
import { expandPattern, segmentsOf } from "../patterns.ts";
import { readSideFile, readSideJson } from "../side-files.ts";

const SWITCHED_OFF = "switched off in the client's settings";

export const client: Client = {
  id: "gemini-cli",
  name: "Gemini CLI",
  source: "https://github.com/google-gemini/gemini-cli/blob/main/docs/tools/mcp-server.md",
  files({ env, home, system }) {
    const own = geminiFolder({ env, home });
    const managed = system("gemini-cli", "GeminiCli");
    return {
      user: [
        `${own}/settings.json`,
        `${own}/mcp-server-enablement.json`,
        `${own}/extensions/extension-enablement.json`,
        `${own}/agents/*.md`,
      ],
      managed: [
        env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || `${managed}/settings.json`,
        env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || `${managed}/system-defaults.json`,
      ],
      extension: [`${own}/extensions/*/gemini-extension.json`],
      skills: [`${own}/skills`],
      pluginSkills: [`${own}/extensions/*/skills`],
    };
  },
  installedFiles: linkedExtensions,
  pluginOf(_entry, root) {
    const name = root.get("name")?.text;
    return name === undefined ? undefined : { id: name, name };
  },
  project: [".gemini/settings.json", ".gemini/agents/*.md"],
  roots: [["mcpServers"], ["mcp_servers"]],
  projectSkills: [".gemini/skills"],
  copies: ["gemini-extension.json"],
  entries(root, atRoots) {
    const value = root.get("mcp");
    return value?.get("serverCommand") ? [...atRoots, { name: "mcp", value }] : atRoots;
  },
  variables: ["braces", "dollar", "percent", "bundle"],
  toolsOff: "excludeTools",
  toolsOnly: "includeTools",
  environment: withEnvFile,
  switches: [],
  toolNames: "exact",
  expandsTwice: true,
  prefersUrl: true,
  precedence: ["managed", "project", "user", /\/system-defaults\.json$/, "extension"],
  mergedScopes: ["extension"],
  settingsFiles: /\.json$/,
  settings(root, server, project, all) {
    const { file } = root.source;
    const { name, origin } = server;
    if (file.endsWith("extension-enablement.json"))
      return { disabled: isExtensionOff(root, server, project) && "its extension is switched off" };
    if (file.endsWith("enablement.json"))
      return { disabled: root.get(name.toLowerCase(), "enabled")?.flag === false && SWITCHED_OFF };
    if (isManifest(root))
      return file === origin?.location.file ? { disabledTools: toolsIn(root.get("excludeTools"), name) } : {};
    const isOff = root.get("mcp", "excluded")?.texts().includes(name) || !isAllowed(name, all);
    return { disabled: isOff && SWITCHED_OFF, disabledTools: toolsIn(root.get("tools", "exclude"), name) };
  },
};

function geminiFolder({ env, home }: Pick<Folders, "env" | "home">): string {
  return `${env.GEMINI_CLI_HOME || home}/.gemini`;
}

/** `gemini extensions link` leaves only a note of where the extension is. */
function linkedExtensions(host: Host): InstalledFile[] {
  return expandPattern(`${geminiFolder(host)}/extensions/*/.gemini-extension-install.json`, () => {}).flatMap(
    (file) => {
      const note = readSideJson(file);
      const folder = note?.get("type")?.text === "link" && note.get("source")?.text;
      return folder ? { file: join(folder, "gemini-extension.json"), scope: "extension" } : [];
    },
  );
}

/** It loads the first env file that it finds. For a project's entry, none outside the project is read. */
function withEnvFile({ env, home }: Host, project: string | undefined): Host["env"] {
  const file = [".gemini/.env", ".env"]
    .map((name) => join(project ?? home, name))
    .find((each) => statOf(each));
  try {
    return file ? { ...Object.fromEntries(variablesInEnvFile(readSideFile(file, project))), ...env } : env;
  } catch {
    // Its references then show as unresolved.
    return env;
  }
}

function isManifest({ source }: ConfigValue): boolean {
  return source.file.endsWith("-extension.json");
}

/** A name must be in every file's list. Lists with no name in common allow every server. */
function isAllowed(name: string, all: ConfigValue[]): boolean {
  const lists = all
    .flatMap((root) => (isManifest(root) ? [] : (root.get("mcp", "allowed") ?? [])))
    .map((list) => list.texts());
  const isInAll = (each: string) =>
    lists.every((list) => list.some((other) => other.toLowerCase() === each.toLowerCase()));
  const common = lists.flat().filter(isInAll);
  return common.length === 0 || common.some((pattern) => matchesWildcard(pattern, name));
}

/** The last rule that fits the folder counts; `!` switches off. */
function isExtensionOff(root: ConfigValue, { origin }: DeclaredServer, project: string | undefined): boolean {
  if (!origin?.plugin || project === undefined) return false;
  const folder = `/${segmentsOf(project).join("/")}/`;
  const rules = root.get(origin.plugin.id, "overrides")?.texts() ?? [];
  return rules.findLast((rule) => matchesWildcard(rule.replace(/^!/, ""), folder))?.startsWith("!") ?? false;
}

/** These lists name a tool alone, or as `mcp_SERVER_tool`. */
function toolsIn(list: ConfigValue | undefined, server: string): string[] {
  return (list?.texts() ?? [])
    .filter(isExact)
    .map((name) => toolAfter(`mcp_${server}`, "_")(name) ?? name)
    .filter(isExact);
}
