import { messageOf, type ToolwardError } from "../../model/errors.ts";
import type { Gap } from "../../model/location.ts";
import { isToolCall, type TraceEvent, type TraceHeader } from "../../model/trace.ts";
import type { ServerUsage, UsageReport } from "../../model/usage.ts";
import { compareText, groupBy } from "../../platform/text/order.ts";
import { readHistory } from "../../store/history.ts";
import { eventsOf, type RecordedSession } from "../trace/reader.ts";
import { ServerSummary } from "./server-summary.ts";
import { TaskFinder } from "./tasks.ts";

const DEFAULT_IDLE_GAP_MS = 60_000;

export interface UsageOptions {
  /** Leaves out what happened before. */
  since?: Date;
  /** Money for a million tokens. */
  price?: number;
  /** A pause longer than this ends a task. */
  idleGapMs?: number;
}

/** Sums up sessions, given oldest first. `onEvent` also gets every event, with its payload. */
export function summarise(
  sessions: readonly RecordedSession[],
  options: UsageOptions,
  gaps: Gap[],
  onEvent?: (event: TraceEvent) => void,
): UsageReport {
  const { price, idleGapMs = DEFAULT_IDLE_GAP_MS } = options;
  const since = options.since?.getTime() ?? Number.NEGATIVE_INFINITY;
  const tasks = new TaskFinder(idleGapMs);
  const servers: ServerUsage[] = [];
  let estimatedCalls = 0;
  const read = (session: RecordedSession, add: (event: TraceEvent) => void): void => {
    for (const event of eventsOf(session, { payloads: onEvent !== undefined, gaps })) {
      add(event);
      if (event.at < since) continue;
      onEvent?.(event);
      if (event.type !== "request" || !isToolCall(event)) continue;
      tasks.add(session.header.server, event);
      if (event.estimated) estimatedCalls++;
    }
  };
  for (const own of groupBy(sessions, ({ header }) => header.server).values()) {
    const summary = new ServerSummary(since);
    for (const session of own) read(session, summary.begin(session.header));
    const usage = summary.usage(price);
    if (usage) servers.push({ ...usage, health: healthOf(own.at(-1)?.header, gaps) });
  }
  servers.sort((a, b) => b.calls - a.calls || compareText(a.name, b.name));
  const period = options.since?.toISOString();
  return { schemaVersion: 1, since: period, price, servers, tasks: tasks.tasks(price), estimatedCalls, gaps };
}

function healthOf(header: TraceHeader | undefined, gaps: Gap[]): ServerUsage["health"] {
  if (!header?.package) return undefined;
  const { ecosystem, name } = header.package;
  try {
    const point = readHistory(header.package).at(-1) ?? readHistory({ ecosystem, name }).at(-1);
    return point && { target: name, verdict: point.verdict, score: point.score, checkedAt: point.at };
  } catch (error) {
    gaps.push({
      code: "health-not-checked",
      server: header.server,
      reason: messageOf(error),
      hint: (error as ToolwardError).hint,
    });
    return undefined;
  }
}
