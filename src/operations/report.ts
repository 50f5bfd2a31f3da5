import { type OtlpTraces, toOtlp } from "../guard/trace/otlp.ts";
import { findSession, listSessions, type RecordedSession } from "../guard/trace/reader.ts";
import { Latest } from "../guard/usage/latest.ts";
import { summarise, type UsageOptions } from "../guard/usage/report.ts";
import type { Gap } from "../model/location.ts";
import type { Redacted } from "../model/redacted.ts";
import type { TraceEvent } from "../model/trace.ts";
import type { SessionReport, UsageReport } from "../model/usage.ts";
import { listed } from "../platform/text/phrases.ts";
import { redactReport } from "../secrets/redactor.ts";

const MAX_EVENTS = 2_000;

export interface ReportOptions extends UsageOptions {
  /** Only the server of this name. */
  server?: string;
}

/** What the recorded sessions show of each server's use. */
export function usageReport(options: ReportOptions = {}): Redacted<UsageReport> {
  const gaps: Gap[] = [];
  return redactReport(summarise(chosenSessions(options, gaps), options, gaps));
}

/** The same, with the policy that this use suggests. */
export async function usageReportWithPolicy(options: ReportOptions = {}): Promise<Redacted<UsageReport>> {
  const gaps: Gap[] = [];
  const sessions = chosenSessions(options, gaps);
  const { proposePolicy } = await import("../guard/usage/proposed-policy.ts");
  const proposal = await proposePolicy(sessions, options.since?.getTime());
  return redactReport({ ...summarise(sessions, options, gaps), ...proposal });
}

/** One session with its timeline. */
export function sessionReport(wanted: string, options: UsageOptions = {}): Redacted<SessionReport> {
  const gaps: Gap[] = [];
  const session = findSession(wanted, gaps);
  const latest = new Latest<TraceEvent>(MAX_EVENTS);
  const report = summarise([session], options, gaps, (event) => latest.add(event));
  const events = latest.items();
  return redactReport({
    ...report,
    session: session.header,
    events,
    omittedEvents: latest.count - events.length,
  });
}

/** The recorded requests as OpenTelemetry spans. */
export function exportTraces(options: ReportOptions & { session?: string; payloads?: boolean }): OtlpTraces {
  const gaps: Gap[] = [];
  const sessions = options.session ? [findSession(options.session, gaps)] : chosenSessions(options, gaps);
  return toOtlp(sessions, options, gaps);
}

function chosenSessions({ server, since }: ReportOptions, gaps: Gap[]): RecordedSession[] {
  const all = listSessions(gaps);
  const named = all.filter(({ header }) => server === undefined || header.server === server);
  if (server !== undefined && named.length === 0) {
    const names = [...new Set(all.map(({ header }) => header.server))];
    const hint = names.length > 0 ? `Recorded are ${listed(names, 10)}.` : undefined;
    gaps.push({
      code: "not-recorded",
      server,
      reason: `Nothing is recorded of a server named "${server}".`,
      hint,
    });
  }
  // File times are coarser than the clock.
  const earliest = (since?.getTime() ?? 0) - 2_000;
  return named.filter(({ parts }) => parts.some(({ modifiedAt }) => modifiedAt >= earliest));
}
