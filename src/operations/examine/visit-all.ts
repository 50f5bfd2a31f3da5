import { availableParallelism } from "node:os";
import type { Endpoint } from "../../model/endpoint.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Gap } from "../../model/location.ts";
import type { Surface } from "../../model/surface.ts";
import { mapBounded } from "../../platform/pool.ts";
import { groupBy } from "../../platform/text/order.ts";
import { memoised } from "../../rules/support/memo.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { contactKey } from "./contact.ts";
import { evidenceOfSurface } from "./surface-evidence.ts";
import { type VisitOptions, visit } from "./visit.ts";
import { workAhead } from "./work-ahead.ts";

const SERVERS_AT_ONCE = 16;

export interface VisitAllOptions extends VisitOptions {
  /** How many servers run side by side. */
  concurrency?: number;
  /** Called with the names of the servers that have not answered yet. */
  onProgress?(waitingFor: string[], total: number): void;
}

export interface Planned {
  server: ServerEvidence;
  endpoint: Endpoint;
}

/** The entries that reach one server, and how far its visit has come. */
interface Group extends Planned {
  members: ServerEvidence[];
  stage: "silent" | "talking" | "leaving";
}

/** Visits each distinct server once, and adds what it gave to the evidence of all its entries. */
export async function visitAll(
  planned: Planned[],
  redactor: Redactor,
  options: VisitAllOptions,
): Promise<{ server: ServerEvidence; gaps: Gap[] }[]> {
  if (options.sandbox && planned.some(({ endpoint }) => endpoint.transport === "stdio")) {
    const { requireSandbox } = await import("../../collect/sandbox/support.ts");
    await requireSandbox();
  }
  const groups = groupsOf(planned);
  const waiting = new Set(groups);
  const tellProgress = (): void =>
    options.onProgress?.(
      [...waiting].map(({ server }) => redactor.text(server.declared.name)),
      groups.length,
    );
  tellProgress();
  const evidenceOf = memoised((surface: Surface) => evidenceOfSurface(surface, redactor));
  const ahead = workAhead(evidenceOf, () => isSpareTime([...waiting]));
  const visits = await mapBounded(groups, options.concurrency ?? SERVERS_AT_ONCE, async (group) => {
    const visited = await visit(group.endpoint, group.server.declared, redactor, options, {
      onOutput() {
        if (group.stage === "silent") group.stage = "talking";
      },
      onListed(surface) {
        group.stage = "leaving";
        ahead.add(surface);
      },
    });
    waiting.delete(group);
    tellProgress();
    ahead.resume();
    return { ...group, ...visited };
  });
  return visits.flatMap(({ members, evidence, surface, gaps }) => {
    for (const member of members) Object.assign(member, surface && evidenceOf(surface), evidence);
    return members.map((server) => ({ server, gaps }));
  });
}

function groupsOf(planned: Planned[]): Group[] {
  const byContact = groupBy(planned, ({ server, endpoint }) => contactKey(endpoint, server.declared));
  return [...byContact.values()].map((entries) => ({
    ...(entries[0] as Planned),
    members: entries.map(({ server }) => server),
    stage: "silent",
  }));
}

/** Our work must not keep a server waiting for its next request, nor join a queue for the cores. */
function isSpareTime(waiting: readonly Group[]): boolean {
  if (waiting.length === 0 || waiting.some(({ stage }) => stage === "talking")) return false;
  const starting = waiting.filter(
    ({ stage, endpoint }) => stage === "silent" && endpoint.transport === "stdio",
  );
  return starting.length <= availableParallelism();
}
