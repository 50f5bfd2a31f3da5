import type { Finding } from "../../model/finding.ts";
import { REDACTED } from "../../secrets/spans.ts";

export interface Segment {
  text: string;
  marked: boolean;
}

/** Whether the evidence adds to what the field and the message say. */
export function isWorthQuoting({ evidence, field, message, marks, diff }: Finding): boolean {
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
