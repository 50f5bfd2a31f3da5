import type { JsonPath } from "../../../model/json.ts";
import { formatPath } from "../../../model/json.ts";
import type { ScreenCheck, ScreenCheckId, ScreenNote, ScreenStatus } from "../../../model/screen.ts";
import { shortened } from "../../../platform/text/phrases.ts";

const MAX_NOTES = 100;
const PLAIN_KEY = /^[\w$@.[\]-]{1,64}$/;

export function check(
  id: ScreenCheckId,
  status: ScreenStatus,
  detail: string,
  notes: readonly ScreenNote[] = [],
): ScreenCheck {
  return { id, status, detail, ...(notes.length > 0 && { notes: notes.slice(0, MAX_NOTES) }) };
}

/** A place in a definition. A key that is prose and not a name would be server text, so it becomes `*`. */
export function fieldOf(path: JsonPath): string {
  return shortened(formatPath(path.map((step) => (PLAIN_KEY.test(String(step)) ? step : "*"))), 200);
}

export function toolsIn(notes: readonly ScreenNote[]): number {
  return new Set(notes.map(({ tool }) => tool)).size;
}
