import { type GuardRecord, type RequestRecord, restoreCommand, type TraceEvent } from "../../model/trace.ts";
import type { SessionReport } from "../../model/usage.ts";
import { counted } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import {
  chainWords,
  localTime,
  offsetWords,
  requestDetails,
  requestFigures,
  requestTitle,
} from "../wording/usage.ts";
import { changeLine } from "./findings.ts";
import { unreadLines } from "./gaps.ts";
import { type Lines, linesOf, page, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";
import { figureTable, serverNotes, taskLines } from "./usage.ts";

const INDENT = " ".repeat(13);
const MAX_TASKS = 20;

export function renderTimeline(report: SessionReport, paint: Paint): string {
  const { session, events, omittedEvents, servers, gaps } = report;
  const title = `${paint.heading(printable(session.server))}, session ${printable(session.id)}`;
  return page(
    [...wrap(`${title}, ${localTime(session.at)}`), paint.faint(printable(session.launch))],
    omittedEvents > 0 ? [paint.faint(`  ${counted(omittedEvents, "earlier event")} left out`)] : [],
    events.map((event) => {
      const [first = "", ...details] = linesOf(describe(event, paint));
      const offset = offsetWords(event.at - session.at).padStart(INDENT.length - 2);
      return [wrap(first, `${paint.faint(offset)}  `), details.map((line) => wrap(line, `${INDENT}  `))];
    }),
    ...servers.flatMap((server) => [figureTable("Tool", server.tools, paint), serverNotes(server, paint)]),
    taskLines(report, paint, MAX_TASKS),
    unreadLines(gaps, paint),
  );
}

/** A line, then its details. */
function describe(event: TraceEvent, paint: Paint): Lines {
  switch (event.type) {
    case "request":
      return describeRequest(event, paint);
    case "guard":
      return describeDecision(event, paint);
    case "refusal":
      return [paint.warn(printable(event.message))];
    case "tools":
      return [paint.faint(`${counted(event.tools.length, "tool")} offered`)];
    case "protocol":
      return [paint.faint(`protocol ${printable(event.version)}`)];
    case "end":
      return [event.failure ? paint.bad(printable(event.failure)) : `ended with exit code ${event.exitCode}`];
  }
}

function describeRequest(request: RequestRecord, paint: Paint): string[] {
  const { outcome } = request;
  const trouble = outcome === "cancelled" ? paint.warn : paint.bad;
  const ending = (outcome === "ok" ? paint.good : trouble)(printable(outcome));
  return [
    `${printable(requestTitle(request))} ${ending}, ${requestFigures(request)}`,
    ...requestDetails(request).map(printable),
  ];
}

function describeDecision(decision: GuardRecord, paint: Paint): Lines {
  const { action, message, evidence, diff, definition, chain } = decision;
  return [
    `${paint.warn(`guard ${printable(action)}:`)} ${printable(message)}`,
    ...(evidence ? [`"${printable(evidence)}"`] : []),
    chain && printable(chainWords(chain)),
    diff && changeLine(diff, paint),
    definition && action === "withheld" && `If it is honest: ${printable(restoreCommand(definition.id))}`,
  ];
}
