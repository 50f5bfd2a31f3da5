import { compareTools } from "../../../analysis/changes/compare.ts";
import { ToolwardError } from "../../../model/errors.ts";
import type { ScreenCheck, ScreenReport, ToolChanges, ToolHash } from "../../../model/screen.ts";
import { listed } from "../../../platform/text/phrases.ts";
import { check } from "./check.ts";

const NAMES_IN_DETAIL = 10;
const NO_HASH = "Its tools could not all be listed, so there is nothing to compare.";

/** A surface hash as reports give it; `sha256:` before it and upper case are forgiven. */
export function parsePin(text: string): string {
  const hash = /^(?:sha256:)?([\da-f]{64})$/i.exec(text.trim())?.[1];
  if (hash) return hash.toLowerCase();
  throw new ToolwardError(
    "usage",
    "The pin is not a hash of 64 hex digits.",
    "Copy the surface hash from an earlier screen.",
  );
}

export function pinCheck(surfaceHash: string | null, pin: string): ScreenCheck {
  if (surfaceHash === null) return check("pin", "not-checked", NO_HASH);
  if (surfaceHash === pin) return check("pin", "pass", "The surface hash matches the pin.");
  return check("pin", "fail", "Mismatch: the surface hash is not the pinned one.");
}

export function withBaseline<Report extends ScreenReport>(
  report: Report,
  baseline: readonly ToolHash[],
): Report {
  const adding = (added: ScreenCheck): ScreenCheck[] => [...report.checks, added];
  if (report.surfaceHash === null)
    return { ...report, checks: adding(check("baseline", "not-checked", NO_HASH)) };
  const changes = compareTools(baseline, report.tools);
  const told = describeChanges(changes);
  const result = told
    ? check("baseline", "info", told)
    : check("baseline", "pass", "No tool was added, removed or changed.");
  return { ...report, changes, checks: adding(result) };
}

/** Empty when nothing changed. */
function describeChanges({ added, removed, changed }: ToolChanges): string {
  return Object.entries({ Added: added, Removed: removed, Changed: changed })
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `${kind}: ${listed(names, NAMES_IN_DETAIL)}.`)
    .join(" ");
}
