import type { Fragment } from "toolward";
import type { ScreenSummary } from "../http/documents.ts";
import { concernsOf } from "../screens/concerns.ts";
import { badge } from "./layout.ts";

/** A screen at a glance. It is green only when there is nothing else to say. */
export function resultBadges(screen: ScreenSummary): Fragment {
  const { status } = screen;
  if (status !== "done") return badge(status === "queued" || status === "running" ? "note" : "warn", status);
  const badges = concernsOf(screen).map(({ tone, label }) => [badge(tone, label), " "]);
  return badges.length > 0 ? badges : badge("good", "none failed");
}
