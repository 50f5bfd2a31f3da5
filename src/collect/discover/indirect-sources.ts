import { dirname } from "node:path";
import { isInside, statOf } from "../../platform/paths.ts";
import type { Host } from "./host.ts";
import { type Source, sourceByPath } from "./locate.ts";
import { CLIENTS } from "./registry.ts";

/**
 * Configs that no fixed path or search leads to: those of plugins that a client records as installed
 * elsewhere, and those that it reads in the folders above a project.
 */
export function indirectSources(
  projects: readonly string[],
  exclude: readonly string[],
  host: Host,
): Source[] {
  return CLIENTS.flatMap((client) => [
    ...(client.installedFiles?.(host) ?? []).map((each): Source => ({ kind: "config", client, ...each })),
    ...projects.flatMap((project) =>
      (client.filesAbove?.(project) ?? []).flatMap((file): Source[] => {
        const source = sourceByPath(file);
        const folder = source?.project ?? dirname(file);
        const boundary = isInside(folder, host.home) ? undefined : folder;
        // It is read once, so among several projects it belongs to its own folder.
        return source
          ? [{ ...source, client, boundary, project: projects.length === 1 ? project : folder }]
          : [];
      }),
    ),
  ]).filter(({ file }) => statOf(file) && !exclude.some((folder) => isInside(folder, file)));
}
