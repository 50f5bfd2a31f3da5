import type { DeclaredServer } from "../../model/declared.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { ReadConfig } from "./config-file.ts";
import { fieldsOf } from "./entry/fields.ts";
import { readEntry } from "./entry/read.ts";
import { merged } from "./formats/merged.ts";
import type { ConfigValue } from "./formats/value.ts";
import { compareStrength, isCopy, rankOf } from "./ranking.ts";
import { bundleFolderOf } from "./variables.ts";

interface Layer {
  config: ReadConfig;
  server: DeclaredServer;
  value: ConfigValue;
}

/**
 * For a client that merges entries of one name field by field, reads each again with the fields that it
 * takes from weaker ones. `project` is the one folder being audited, if there is just one.
 */
export function mergeEntries(files: readonly ReadConfig[], project: string | undefined): void {
  const layers = files
    .filter(({ source }) => source.client.mergedScopes && !isCopy(source))
    .flatMap((config) =>
      config.servers.flatMap((server): Layer[] => {
        const value = config.root?.get(...(server.origin?.path ?? []));
        return value && rankOf(server) >= 0 ? [{ config, server, value }] : [];
      }),
    );
  for (const sameName of groupBy(
    layers,
    ({ config, server }) => `${config.source.client.id} ${server.name}`,
  ).values()) {
    sameName.sort((a, b) => compareStrength(a.server, b.server));
    const byProject = groupBy(sameName, ({ config }) => config.source.project);
    for (const layer of sameName) {
      const { client, project: own = project } = layer.config.source;
      const weaker = [...new Set([own, undefined])]
        .flatMap((key) => byProject.get(key) ?? [])
        .filter(
          ({ config, server }) =>
            client.mergedScopes?.includes(config.source.scope) && compareStrength(layer.server, server) < 0,
        )
        .sort((a, b) => compareStrength(a.server, b.server));
      if (weaker.length > 0) readMerged(layer, weaker);
    }
  }
}

function readMerged(own: Layer, weaker: Layer[]): void {
  const { config, server } = own;
  const { name } = server;
  const value = merged([own, ...weaker].map((each) => each.value));
  if (!value || !config.context) return;
  const extension = weaker.find((each) => each.config.source.scope === "extension")?.config.source.file;
  const variables = new Map(extension ? [["extensionPath", [bundleFolderOf(extension)]]] : []);
  const result = readEntry({ name, value, variables }, config.context);
  // What another file holds is judged, locked and fixed in that file's entry.
  const written = result.server?.written.filter(({ location }) => location.file === config.source.file);
  Object.assign(server, result.server, { written, isMerged: true, fixedLaunch: server.fixedLaunch });
  config.gaps = [...config.gaps.filter((gap) => gap.server !== name), ...result.gaps];

  const { command, args } = fieldsOf({ value });
  if (!command || !args || command.source === args.source) return;
  for (const layer of [own, ...weaker])
    layer.server.fixedLaunch = "its command and its arguments come from two files";
}
