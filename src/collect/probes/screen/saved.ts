import { ToolwardError } from "../../../model/errors.ts";
import { isObject, jsonIn } from "../../../model/json.ts";
import type { ScreenReport, ToolHash } from "../../../model/screen.ts";
import { readNamedFile } from "../../../platform/read-file.ts";
import { decodeText } from "../../../platform/text/decode.ts";

/** The tools of a report that `screen --json` wrote. */
export function readBaseline(file: string): ToolHash[] {
  const report = jsonIn(decodeText(readNamedFile(file)).trim());
  const unusable = (cause: string, hint: string): ToolwardError =>
    new ToolwardError("input", `The baseline ${file} ${cause}.`, hint);
  const writeOne = 'Write one with "toolward screen --json --out FILE".';
  if (!isObject(report) || !hasStrings(report.tools, "name", "hash"))
    throw unusable("is not a screen report", writeOne);
  if (Number(report.schemaVersion) > 1)
    throw unusable("was written by a newer Toolward", "Upgrade Toolward.");
  if (report.surfaceHash === null) throw unusable("holds no complete list of tools", writeOne);
  return report.tools as ToolHash[];
}

/** Whether data from elsewhere has all that we read of a report. */
export function isScreenReport(value: unknown): value is ScreenReport {
  if (!isObject(value) || !hasStrings([value], "outcome", "target", "notice")) return false;
  if (!hasStrings(value.tools, "name", "hash") || !hasStrings(value.checks, "id", "status", "detail"))
    return false;
  const notes = (value.checks as { notes?: unknown }[]).flatMap((each) => each.notes ?? []);
  return (
    hasStrings(notes, "tool", "problem") &&
    (value.surfaceHash === null || typeof value.surfaceHash === "string")
  );
}

function hasStrings(list: unknown, ...keys: string[]): boolean {
  return (
    Array.isArray(list) &&
    list.every((each) => isObject(each) && keys.every((key) => typeof each[key] === "string"))
  );
}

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
