import type { Finding } from "../../model/finding.ts";
import { REDACTED } from "../../secrets/spans.ts";

export interface Stretch {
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
export function stretchesOf({ evidence, marks = [] }: Pick<Finding, "evidence" | "marks">): Stretch[] {
  const stretches: Stretch[] = [];
  let done = 0;
  for (const { start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const last = stretches.at(-1);
    if (last && start <= done) last.text += evidence.slice(done, end);
    else {
      stretches.push({ text: evidence.slice(done, start), marked: false });
      stretches.push({ text: evidence.slice(start, end), marked: true });
    }
    done = end;
  }
  return [...stretches, { text: evidence.slice(done), marked: false }].filter(({ text }) => text !== "");
}
