import { sha256 } from "../../model/hash.ts";
import type { SelftestReport } from "../../model/selftest.ts";
import { renderSarifLog } from "./log.ts";

/** The checks that need attention. The command line and the notes, which may quote it, are left out. */
export function renderSelftestSarif({ checks }: SelftestReport, anchor: string): string {
  const open = checks.flatMap(({ advice, ...check }) => (advice ? [{ ...check, ...advice }] : []));
  const rules = open.map(({ status, detail, notes, ...rule }) => ({ ...rule, category: "selftest" }));
  const entries = open.map(({ id, status, severity, detail }) => ({
    rule: id,
    severity,
    message: detail,
    fingerprint: sha256(JSON.stringify([id, anchor])).slice(0, 32),
    location: { file: anchor, line: 1, column: 1 },
    names: ["selftest", id],
    properties: { status },
  }));
  return renderSarifLog(rules, entries, []);
}
