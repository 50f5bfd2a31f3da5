import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../model/units.ts";
import { counted } from "./phrases.ts";

const UNITS = [
  ["year", 365 * DAY_MS, 2],
  ["month", 30 * DAY_MS, 3],
  ["day", DAY_MS, 2],
  ["hour", HOUR_MS, 1],
  ["minute", MINUTE_MS, 1],
] as const;

/** `5 hours ago`, for an ISO 8601 time. */
export function ago(time: string, now: number): string {
  const elapsed = now - Date.parse(time);
  const unit = UNITS.find(([, length, min]) => elapsed >= length * min);
  return unit ? `${counted(Math.floor(elapsed / unit[1]), unit[0])} ago` : "less than a minute ago";
}

/** `60 s`, `0.5 s`. */
export function inSeconds(ms: number): string {
  return `${Number((ms / 1000).toPrecision(3))} s`;
}

export function newest(dates: readonly (string | undefined)[]): string | undefined {
  return dates.reduce((best, date) => (date && (!best || date > best) ? date : best), undefined);
}
