import type { ServerEvidence, Setup } from "../model/evidence.ts";
import { groupBy } from "../platform/text/order.ts";

/** A client loads its global servers together with those of one project. */
export function setupsOf(servers: readonly ServerEvidence[]): Setup[] {
  const loaded = servers.filter(({ status }) => status !== "disabled");
  return [...groupBy(loaded, ({ declared }) => declared.origin?.client)].flatMap(([client, ofClient]) => {
    const name = client ?? "snapshots";
    const byProject = groupBy(ofClient, ({ declared }) => declared.origin?.project);
    const global = byProject.get(undefined) ?? [];
    byProject.delete(undefined);
    if (byProject.size === 0) return [{ name, client, servers: global }];
    return [...byProject.values()].map((ofProject) => ({ name, client, servers: [...ofProject, ...global] }));
  });
}
