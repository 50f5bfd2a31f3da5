import type { DiffReport } from "../../model/diff.ts";
import type { Gap } from "../../model/location.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Side } from "./sides.ts";

/** How far the two sides' code could be compared. Code that was not read matters only where it changed. */
export function codeCoverage(before: Side, after: Side): { code: DiffReport["code"]; gaps: Gap[] } {
  const [old, next] = [before.evidence.package, after.evidence.package];
  if (!old || !next) {
    const reason = before.withoutCode ?? after.withoutCode ?? "That needs the code of both versions.";
    return { code: { status: "not-checked", reason }, gaps: [] };
  }
  const known = new Set(old.unread.map(({ hash }) => hash));
  const changed = next.unread.filter(({ hash }) => !hash || !known.has(hash)).map(({ path }) => path);
  const reason = `${listed(changed, 3)} changed or is new, and could not be fully read.`;
  return {
    code:
      old.isWhole && next.isWhole
        ? { status: "checked", reason: "The code of both versions was read." }
        : {
            status: "partial",
            reason: 'Not all of it could be followed; "toolward inspect --source" says where.',
          },
    gaps: changed.length > 0 ? [{ code: "code-not-checked", server: after.summary.source, reason }] : [],
  };
}
