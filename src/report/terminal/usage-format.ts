import type { DiffPart } from "../../model/finding.ts";
import type { Gap } from "../../model/location.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

/** `2026-12-25 08:06`, in local time. */
export function localTime(time: string | number): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

export function unreadLines(gaps: readonly Gap[], paint: Paint): string[] {
  return gaps.flatMap(({ reason, hint = "" }) =>
    wrap(printable(`${reason} ${hint}`), paint.warn("Problem: ")),
  );
}

const CONTEXT = 40;
const MOST_CHANGED = 400;

/** `kept [-old-]{+new+} kept`, with long stretches shortened. */
export function changeLine(diff: readonly DiffPart[], paint: Paint): string {
  const parts = diff.map(({ change, text }) => {
    if (change === "added") return paint.good(`{+${printable(shortened(text, MOST_CHANGED))}+}`);
    if (change === "removed") return paint.bad(`[-${printable(shortened(text, MOST_CHANGED))}-]`);
    return printable(
      text.length > 3 * CONTEXT ? `${text.slice(0, CONTEXT)} … ${text.slice(-CONTEXT)}` : text,
    );
  });
  return parts.join("");
}
