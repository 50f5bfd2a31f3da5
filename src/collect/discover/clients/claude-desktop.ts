import { basename, dirname, join } from "node:path";
import type { Client, Entry } from "../client.ts";
import type { TreeNode } from "../formats/tree.ts";
import { ConfigValue } from "../formats/value.ts";
import type { Host } from "../host.ts";
import { readSideJson } from "../side-files.ts";

export const client: Client = {
  id: "claude-desktop",
  name: "Claude Desktop",
  source: "https://modelcontextprotocol.io/docs/develop/connect-local-servers",
  files({ app, localApp, platform }) {
    const packaged = platform === "win32" ? [`${localApp}/Packages/Claude_*/LocalCache/Roaming/Claude`] : [];
    const folders = [`${app}/Claude`, ...packaged];
    return {
      user: folders.map((folder) => `${folder}/claude_desktop_config.json`),
      extension: folders.map((folder) => `${folder}/Claude Extensions/*/manifest.json`),
    };
  },
  copies: ["claude_desktop_config.json"],
  entries: (root, atRoots, host) => [...atRoots, ...extensionEntry(root, host)],
};

/** An extension of type `uv` needs no command, since the client runs its entry point. */
function uvLaunchOf(manifest: ConfigValue): ConfigValue | undefined {
  const script = manifest.get("server", "entry_point");
  if (!script?.text || manifest.get("server", "type")?.text !== "uv") return undefined;
  const { start, end } = script.node;
  const items = ["uv", "run", "--directory", "${__dirname}", script.text].map(
    (text): TreeNode => ({ kind: "scalar", value: text, text, start, end }),
  );
  const members = new Map<string, TreeNode>([["command", { kind: "list", items, start, end }]]);
  return new ConfigValue({ kind: "map", members, start, end }, ["server"], manifest.source);
}

/** The one server of an `.mcpb` manifest, with the choices that the user made when installing it. */
function extensionEntry(manifest: ConfigValue, { home, platform }: Host): Entry[] {
  const value = manifest.get("server", "mcp_config") ?? uvLaunchOf(manifest);
  if (!value) return [];
  const folder = dirname(manifest.source.file);
  // Only an installed extension has settings; those of a project's manifest could be any file.
  const isInstalled = basename(dirname(folder)) === "Claude Extensions";
  const app = join(folder, "../..");
  const settings = join(app, "Claude Extensions Settings", `${basename(folder)}.json`);
  const saved = isInstalled ? readSideJson(settings, app) : undefined;
  const folders = new Map([
    ["__dirname", folder],
    ["HOME", home],
    ...["Desktop", "Documents", "Downloads"].map((name) => [name.toUpperCase(), join(home, name)] as const),
  ]);
  const variables = new Map([...folders].map(([name, path]) => [name, [path]]));
  for (const option of manifest.get("user_config")?.children() ?? []) {
    const texts = (saved?.get("userConfig", option.key) ?? option.get("default"))?.texts() ?? [];
    const expanded = texts.map((text) =>
      text.replace(/\$\{(\w+)\}/g, (whole, name) => folders.get(name) ?? whole),
    );
    if (texts.length > 0 || !option.get("required")?.flag)
      variables.set(`user_config.${option.key}`, expanded);
  }
  // A bundle that is still packed has no folder.
  if (/\.(?:mcpb|dxt)$/i.test(manifest.source.file)) variables.delete("__dirname");
  const name = manifest.get("name")?.text ?? basename(folder);
  const disabled = saved?.get("isEnabled")?.flag === false ? "switched off in Claude Desktop" : undefined;
  return [{ name, value, override: value.get("platform_overrides", platform), variables, disabled }];
}
