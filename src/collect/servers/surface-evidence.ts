import type { ServerEvidence } from "../../model/evidence.ts";
import type { Gap } from "../../model/location.ts";
import type { SessionFacts } from "../../model/session.ts";
import type { Surface } from "../../model/surface.ts";
import { counted } from "../../platform/text/phrases.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { measureSurface } from "../measure.ts";

/** Hashes and sizes come from what was sent. Rules see it with secrets hidden, so no finding can quote one. */
export function evidenceOfSurface(sent: Surface, redactor: Redactor): Omit<ServerEvidence, "declared"> {
  const surface = redactor.findsIn(sent) ? redactor.json(sent) : sent;
  return { status: "examined", surface, sent, measures: measureSurface(sent) };
}

export function gapsOfLists({
  incomplete,
  malformed,
  unread = [],
}: Pick<SessionFacts, "incomplete" | "malformed" | "unread">): Gap[] {
  const gaps: Gap[] = incomplete.map(({ list, reason }) => ({
    code: "incomplete-list",
    reason: `Its list of ${list} is incomplete: ${reason.replace(/\.$/, "")}.`,
  }));
  for (const clause of unread) {
    const reason = `A client may see more of it than was checked: ${clause}.`;
    gaps.push({ code: "malformed-definition", reason, hint: "Tell the server's author." });
  }
  const dropped = malformed.filter((entry) => entry.dropped);
  if (dropped[0]) {
    const { list, index, problem } = dropped[0];
    const entries = counted(dropped.length, "malformed entry", "malformed entries");
    gaps.push({
      code: "malformed-definition",
      reason: `${entries} could not be checked (${list}[${index}]: ${problem}).`,
    });
  }
  return gaps;
}
