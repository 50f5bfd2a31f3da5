import type { Finding } from "../../model/finding.ts";
import type { FindingSummary } from "../../model/summary.ts";
import { allRules } from "../../rules/registry.ts";
import { plainField, plainName, plainPath, plainPlace } from "./names.ts";

const MAX_SWITCHED_OFF = 10;

/** A finding's own message, evidence and fix may quote a server, so the words come from its rule. */
export async function summariseFindings(findings: readonly Finding[]): Promise<FindingSummary[]> {
  const rules = new Map((await allRules()).map((rule) => [rule.id, rule]));
  return findings.map(({ rule, severity, server, subject, field, location, signals, flow }) => ({
    rule,
    severity,
    what: rules.get(rule)?.title ?? rule,
    server: server && plainName(server),
    subject: {
      kind: subject.kind,
      name: (/^(?:config|agent-file)$/.test(subject.kind) ? plainPath : plainName)(subject.name),
    },
    field: field && plainField(field),
    place: plainPlace(location),
    signals,
    switchOff: flow?.switchOff
      .slice(0, MAX_SWITCHED_OFF)
      .map((each) => `${plainName(each.server)}/${plainName(each.tool)}`),
    fix: rules.get(rule)?.fix ?? "",
  }));
}
