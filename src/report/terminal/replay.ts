import type { ReplayedCall, ReplayReport } from "../../model/replay.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, formatNumber } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { changeLine } from "./findings.ts";
import { unreadLines } from "./gaps.ts";
import { page, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export function renderReplay(report: ReplayReport, paint: Paint): string {
  const { server, session, same, different, skipped, calls, gaps } = report;
  const withStatus = (status: ReplayedCall["status"]): ReplayedCall[] =>
    calls.filter((call) => call.status === status);
  const skips = groupBy(withStatus("skipped"), ({ tool, reason }) => `${tool}: ${reason}`);
  const counts = `${formatNumber(same)} the same, ${formatNumber(different)} different, ${formatNumber(skipped)} skipped`;
  return page(
    wrap(`${paint.heading(printable(server))}, session ${printable(session)}`),
    ...withStatus("different").map(({ index, tool, reason, diff }) => [
      ...wrap(printable(`call ${index}, ${tool}: ${reason}`), `${paint.bad("Different")} `),
      ...(diff ? wrap(changeLine(diff, paint), "  ") : []),
    ]),
    [...skips].flatMap(([what, { length }]) =>
      wrap(
        printable(length > 1 ? `${what} (${counted(length, "call")})` : what),
        `${paint.warn("Skipped")} `,
      ),
    ),
    unreadLines(gaps, paint),
    [calls.length > 0 ? `${counted(calls.length, "call")}: ${counts}.` : "The session holds no tool calls."],
  );
}
