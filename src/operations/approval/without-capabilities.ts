import { changesSince } from "../../analysis/changes/compare.ts";
import type { ServerCollection } from "../../collect/servers/collect.ts";
import type { Approval } from "../../model/approval.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import { approvalOf } from "../../store/approval.ts";

interface Compared {
  server: ServerEvidence;
  earlier: Approval | undefined;
  current: Approval;
}

/** Its lists may lack what a server offers only to a client that declares capabilities. */
export function isWithoutCapabilities(approval: Approval | undefined): approval is Approval {
  return approval?.tools !== undefined && !approval.withCapabilities;
}

/**
 * Lists once more, without capabilities, each server that differs from such an approval. That view is the
 * one to compare: only a difference in it is a change of the server.
 */
export async function viewsWithoutCapabilities(
  compared: readonly Compared[],
  { listWithoutCapabilities, redactor }: ServerCollection,
): Promise<Map<ServerEvidence, Approval>> {
  const differing = compared.filter(
    ({ earlier, current }) =>
      isWithoutCapabilities(earlier) &&
      changesSince(earlier, current, "").some(({ aspect }) => aspect === "definition"),
  );
  const listed = (await listWithoutCapabilities?.(differing.map(({ server }) => server.declared))) ?? [];
  return new Map(
    differing.flatMap(({ server, current }, index) => {
      const { sent, session } = listed[index] ?? {};
      const isCutShort = session?.incomplete.some(({ list }) => list !== "apps" && !list.startsWith("skill"));
      if (!sent || isCutShort) return [];
      return [
        [
          server,
          {
            ...current,
            ...approvalOf(current.launch, sent, redactor),
            skills: current.skills,
            apps: current.apps,
          },
        ],
      ];
    }),
  );
}
