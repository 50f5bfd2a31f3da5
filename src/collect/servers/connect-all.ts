import type { ServerEvidence } from "../../model/evidence.ts";
import type { Gap } from "../../model/location.ts";
import { mapBounded } from "../../platform/pool.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { type ConnectionOptions, connect, type Planned } from "./connect.ts";
import { contactKey } from "./contact.ts";
import { evidenceOfSurface } from "./surface-evidence.ts";

const SERVERS_AT_ONCE = 16;

export interface ConnectAllOptions extends ConnectionOptions {
  /** How many servers run side by side. */
  concurrency?: number;
  /** Called with the names of the servers that have not answered yet. */
  onProgress?(waitingFor: string[], total: number): void;
}

/** Connects to each distinct server once, and adds what it gave to the evidence of all its entries. */
export async function connectAll(
  planned: Planned[],
  redactor: Redactor,
  options: ConnectAllOptions,
): Promise<{ server: ServerEvidence; gaps: Gap[] }[]> {
  if (options.sandbox && planned.some(({ endpoint }) => endpoint.transport === "stdio")) {
    const { requireSandbox } = await import("../sandbox/support.ts");
    await requireSandbox();
  }
  // Entries that reach the same server share one connection, that of the first.
  const byContact = groupBy(planned, ({ server, endpoint }) => contactKey(endpoint, server.declared));
  const groups = [...byContact.values()] as [Planned, ...Planned[]][];
  const waiting = new Set(groups);
  const tellProgress = (): void =>
    options.onProgress?.(
      [...waiting].map(([{ server }]) => redactor.text(server.declared.name)),
      groups.length,
    );
  tellProgress();
  const connections = await mapBounded(groups, options.concurrency ?? SERVERS_AT_ONCE, async (group) => {
    const { evidence, surface, gaps } = await connect(group[0], redactor, options);
    waiting.delete(group);
    tellProgress();
    const listed = surface && evidenceOfSurface(surface, redactor);
    return group.map(({ server }) => ({ server: Object.assign(server, listed, evidence), gaps }));
  });
  return connections.flat();
}
