import { isInside } from "../../platform/paths.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { ReadConfig } from "./config-file.ts";
import type { Host } from "./host.ts";
import { machinePatterns, projectPatterns, type Source, sourceByPath } from "./locate.ts";
import { expandPattern } from "./patterns.ts";
import { holdsSettings } from "./precedence.ts";

/**
 * The files in which a client may switch off or approve the servers of `files`: its others in the same
 * project or, for a user-level server, at user level. No search finds them when one file is named.
 */
export function settingsBeside(
  files: readonly ReadConfig[],
  exclude: readonly string[],
  host: Host,
): Source[] {
  const governed = files.filter(({ source, servers }) => servers.length > 0 && source.client.settings);
  return [...groupBy(governed, ({ source }) => source.client)].flatMap(([client, own]) => {
    // A file that is known by its content alone is not one that the client loads with these settings.
    const loaded = own.filter(
      ({ source }) => !source.project || sourceByPath(source.file)?.client === client,
    );
    const projects = new Set(loaded.flatMap(({ servers }) => servers.map(({ origin }) => origin?.project)));
    return [...projects]
      .flatMap((project) =>
        project ? projectPatterns(project) : machinePatterns(host).filter(({ scope }) => scope === "user"),
      )
      .filter((pattern) => pattern.client === client && pattern.kind === "config" && holdsSettings(pattern))
      .flatMap((pattern) => expandPattern(pattern.file, () => {}).map((file) => ({ ...pattern, file })))
      .filter(({ file }) => !exclude.some((folder) => isInside(folder, file)));
  });
}
