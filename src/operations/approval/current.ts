import { summariseCode } from "../../analysis/changes/code.ts";
import { summariseBehaviour } from "../../collect/sandbox/summary.ts";
import type { Approval } from "../../model/approval.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { approvalOf } from "../../store/approval.ts";

/** What this run saw of a server, in the form of an approval. A list that was cut short is never approved. */
export function currentApproval(server: ServerEvidence, launch: string, redactor: Redactor): Approval {
  const { sent } = server;
  const code =
    server.code &&
    server.package &&
    summariseCode(server.code, server.package).map((each) => redactor.text(each));
  if (!sent) return { launch, code };
  const cutShort = server.session?.incomplete.map(({ list }) => [list, undefined]) ?? [];
  // Having none is approved too, so that the first one is drift.
  const none = server.isFromCode ? {} : { skills: [], apps: [] };
  const lists = approvalOf(launch, { ...none, ...sent, ...Object.fromEntries(cutShort) }, redactor);
  const approval: Approval = { ...lists, withCapabilities: server.session && lists.tools && true, code };
  return server.behaviour?.traced
    ? { ...approval, behaviour: summariseBehaviour(server.behaviour) }
    : approval;
}
