import { join, resolve } from "node:path";
import type { Plugin } from "../../../../model/declared.ts";
import { memoize } from "../../../../platform/memoize.ts";
import { isInside } from "../../../../platform/paths.ts";
import type { Entry, InstalledFile } from "../../client.ts";
import { entriesIn } from "../../entry/entries.ts";
import type { ConfigValue } from "../../formats/value.ts";
import type { Folders, Host } from "../../host.ts";
import { readSideJson } from "../../side-files.ts";
import { bundleFolderOf } from "../../variables.ts";

const MANIFEST = ".claude-plugin/plugin.json";
const IN_CACHE = /[\\/]plugins[\\/]cache[\\/]([^\\/]+)[\\/]([^\\/]+)/;

interface Install {
  id: string;
  folder: string;
  /** The servers that its marketplace declares for it. */
  listed?: ConfigValue;
}

export function claudeFolder({ env, home }: Pick<Folders, "env" | "home">): string {
  return env.CLAUDE_CONFIG_DIR || `${home}/.claude`;
}

const installsOn: (host: Host) => Install[] = memoize((host: Host) => {
  const top = resolve(host.cwd, claudeFolder(host), "plugins");
  const known = readSideJson(join(top, "known_marketplaces.json"));
  const catalogues = new Map<string, ConfigValue | undefined>();
  return (readSideJson(join(top, "installed_plugins.json"))?.get("plugins")?.children() ?? []).flatMap(
    (record) => {
      const [name, market = ""] = record.key.split("@");
      const location = known?.get(market, "installLocation")?.text ?? join(top, "marketplaces", market);
      if (!catalogues.has(market))
        catalogues.set(market, readSideJson(join(location, ".claude-plugin/marketplace.json")));
      const listing = catalogues
        .get(market)
        ?.get("plugins")
        ?.children()
        .find((each) => each.get("name")?.text === name);
      // From a marketplace that is a local folder, a plugin runs in place and its copy in the cache is idle.
      const inPlace =
        known?.get(market, "source", "source")?.text === "directory" && listing?.get("source")?.text;
      return (record.isList ? record.children() : [record]).flatMap((install) => {
        const folder = inPlace ? resolve(location, inPlace) : install.get("installPath")?.text;
        const listed = (listing ?? install.get("entryDeclarations"))?.get("mcpServers");
        return folder ? { id: record.key, folder, listed } : [];
      });
    },
  );
});

export function pluginFiles(host: Host): InstalledFile[] {
  return installsOn(host)
    .flatMap(({ folder, listed }) => [
      ...[".mcp.json", MANIFEST, ...(listed?.texts() ?? [])].map((path) => resolve(folder, path)),
      ...(listed && entriesIn(listed).length > 0 ? [listed.source.file] : []),
    ])
    .map((file) => ({ file, scope: "plugin" }));
}

/** The servers that a marketplace declares itself. Of one that is installed, only those of installed plugins. */
export function listedEntries(root: ConfigValue, host: Host): Entry[] {
  const installs = installsOn(host).filter(({ listed }) => listed?.source.file === root.source.file);
  if (installs.length === 0)
    return (root.get("plugins")?.children() ?? [])
      .flatMap((plugin) => plugin.get("mcpServers") ?? [])
      .flatMap(entriesIn);
  return [...new Map(installs.map((install) => [install.id, install])).values()].flatMap(
    ({ folder, listed }) => {
      const variables = new Map([["CLAUDE_PLUGIN_ROOT", [folder]]]);
      const servers = root.get(...(listed?.path ?? []));
      return servers ? entriesIn(servers).map((entry) => ({ ...entry, variables })) : [];
    },
  );
}

export function pluginOf(
  { source: { file }, path }: ConfigValue,
  _root: ConfigValue,
  host: Host,
): Plugin | undefined {
  const installs = installsOn(host);
  const install =
    installs.find(
      ({ listed }) => listed?.source.file === file && listed.path.every((step, at) => step === path[at]),
    ) ??
    installs
      .filter(({ folder }) => isInside(folder, file))
      .sort((a, b) => b.folder.length - a.folder.length)[0];
  const [, market, cached] = IN_CACHE.exec(file) ?? [];
  const named = readSideJson(join(install?.folder ?? bundleFolderOf(file), MANIFEST))?.get("name")?.text;
  const id = install?.id ?? (cached ? `${cached}@${market}` : named && `${named}@skills-dir`);
  if (!id) return undefined;
  const isStale = !install && installs.some((each) => each.id === id);
  return { id, name: named ?? id.replace(/@.*/, ""), ...(isStale && { isStale }) };
}
