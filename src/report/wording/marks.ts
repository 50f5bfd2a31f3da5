import type { Finding, TraceStep } from "../../model/finding.ts";
import { REDACTED } from "../../secrets/spans.ts";

export interface Segment {
  text: string;
  marked: boolean;
}

/** Whether the evidence adds to what the field, the message and the trace say. */
export function isWorthQuoting(finding: Finding): boolean {
  const { evidence, field, message, marks, diff } = finding;
  if (traceOf(finding).some(({ text }) => text.includes(evidence) || evidence.includes(text))) return false;
  if (marks?.length || diff) return true;
  const words = evidence.replaceAll(REDACTED, "").trim();
  return words !== "" && words !== field && !message.includes(words);
}

/** A finding's evidence, cut where the offending words begin and end. */
export function segmentsOf({ evidence, marks = [] }: Pick<Finding, "evidence" | "marks">): Segment[] {
  const segments: Segment[] = [];
  let done = 0;
  for (const { start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const last = segments.at(-1);
    if (last && start <= done) last.text += evidence.slice(done, end);
    else {
      segments.push({ text: evidence.slice(done, start), marked: false });
      segments.push({ text: evidence.slice(start, end), marked: true });
    }
    done = end;
  }
  return [...segments, { text: evidence.slice(done), marked: false }].filter(({ text }) => text !== "");
}

/** The steps to show. A single step says no more than the location and the evidence. */
export function traceOf({ trace = [], evidence }: Finding): TraceStep[] {
  return trace.length === 1 && evidence ? [] : trace;
}

export function stepWords({ file, line, text }: TraceStep): string {
  return `${file}:${line}  ${text}`;
}
