import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { TraceStep } from "../../model/finding.ts";
import type { JsonObject } from "../../model/json.ts";
import type { Gap, SourceLocation } from "../../model/location.ts";
import type { RuleInfo } from "../../model/rule-info.ts";
import { SEVERITIES, type Severity } from "../../model/severity.ts";
import { VERSION } from "../../platform/package.ts";
import { groupBy } from "../../platform/text/order.ts";
import { printable, printableJson } from "../../platform/text/printable.ts";
import { referencesOf } from "../wording/references.ts";

export type SarifRule = Omit<RuleInfo, "category" | "details"> & { category: string; details?: string };

type GradedRule = SarifRule & { of: string };

/** One result, in the terms that every command can supply. */
export interface SarifEntry {
  rule: string;
  severity: Severity;
  /** Plain text, which may be untrusted. */
  message: string;
  fingerprint: string;
  /** Code scanning rejects a log in which a result has no file. */
  location: SourceLocation;
  trace?: TraceStep[];
  /** What it concerns, outermost first, such as a server and its tool. */
  names: string[];
  baselineState?: "new" | "unchanged";
  properties?: JsonObject;
}

/** Code scanning ranks by the score: 9 and up is critical, 7 high, 4 medium. */
const GRADES: Record<Severity, { level: string; score: string }> = {
  critical: { level: "error", score: "9.5" },
  high: { level: "error", score: "8.0" },
  medium: { level: "warning", score: "5.5" },
  low: { level: "note", score: "2.0" },
  info: { level: "note", score: "0.0" },
};

/** A SARIF 2.1.0 log of one run. Gaps become notifications, so that what went unchecked is on record. */
export function renderSarifLog(
  rules: readonly SarifRule[],
  entries: readonly SarifEntry[],
  gaps: readonly Gap[],
  properties?: JsonObject,
): string {
  const graded = gradedRules(rules, entries);
  const run = {
    tool: {
      driver: {
        name: "Toolward",
        version: VERSION,
        semanticVersion: VERSION,
        rules: graded.map(descriptorOf),
      },
    },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: gaps.map(notificationOf) }],
    results: entries.map((entry) => resultOf(entry, graded)),
    properties,
  };
  const $schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  return `${printableJson({ $schema, version: "2.1.0", runs: [run] }, 2)}\n`;
}

/**
 * Code scanning takes an alert's severity from its rule. So a rule stands with the severity of its worst
 * result, and again as `RULE/SEVERITY` for each lower one.
 */
function gradedRules(rules: readonly SarifRule[], entries: readonly SarifEntry[]): GradedRule[] {
  const byRule = groupBy(entries, ({ rule }) => rule);
  return rules.flatMap((rule) => {
    const own = byRule.get(rule.id) ?? [rule];
    return SEVERITIES.filter((severity) => own.some((each) => each.severity === severity)).map(
      (severity, rank) => ({
        ...rule,
        severity,
        id: rank === 0 ? rule.id : `${rule.id}/${severity}`,
        of: rule.id,
      }),
    );
  });
}

function descriptorOf(rule: SarifRule): JsonObject {
  const { id, category, severity, title, why, fix, details, cwe = [], owasp = [] } = rule;
  const help = [why, details, `What to do: ${fix}`].filter(Boolean).join("\n\n");
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: why },
    help: { text: help, markdown: help },
    helpUri: referencesOf(rule)[0]?.url,
    defaultConfiguration: { level: GRADES[severity].level },
    properties: {
      tags: [
        "security",
        category,
        ...cwe.map((each) => `external/cwe/cwe-${each}`),
        ...owasp.map((each) => `external/owasp/${each.toLowerCase()}`),
      ],
      "security-severity": GRADES[severity].score,
    },
  };
}

function resultOf(entry: SarifEntry, rules: readonly GradedRule[]): JsonObject {
  const { rule, severity, message, fingerprint, location, names, baselineState, properties } = entry;
  const index = rules.findIndex((each) => each.of === rule && each.severity === severity);
  const logical = { name: printable(names.at(-1) ?? ""), fullyQualifiedName: printable(names.join("/")) };
  return {
    ruleId: rules[index]?.id ?? rule,
    ruleIndex: index,
    level: GRADES[severity].level,
    message: messageOf(message),
    locations: [{ physicalLocation: physicalOf(location), logicalLocations: [logical] }],
    codeFlows: entry.trace?.length ? [{ threadFlows: [{ locations: entry.trace.map(stepOf) }] }] : undefined,
    // Code scanning reads only the second. Its own hash of the line would be the same for all tools of a server.
    partialFingerprints: { "toolward/v1": fingerprint, primaryLocationLineHash: `${fingerprint}:1` },
    baselineState,
    properties: { rule, severity, "security-severity": GRADES[severity].score, ...properties },
  };
}

function stepOf({ file, line, text }: TraceStep): JsonObject {
  return { location: { physicalLocation: physicalOf({ file, line, column: 1 }), message: messageOf(text) } };
}

function notificationOf({ server, reason, hint, file, location }: Gap): JsonObject {
  const place = location ?? (file ? { file, line: 1, column: 1 } : undefined);
  return {
    level: "warning",
    message: messageOf(`Not checked: ${server ? `${server}: ` : ""}${reason}${hint ? ` ${hint}` : ""}`),
    locations: place && [{ physicalLocation: physicalOf(place) }],
  };
}

/** SARIF reads `[text](target)` in a message as a link, which a server must not be able to plant. */
function messageOf(text: string): JsonObject {
  return { text: printable(text).replaceAll("](", "] (") };
}

function physicalOf({ file, line, column, endLine, endColumn }: SourceLocation): JsonObject {
  const relative = (): string =>
    Buffer.from(file).toString().split(/[\\/]/).map(encodeURIComponent).join("/");
  return {
    artifactLocation: { uri: isAbsolute(file) ? pathToFileURL(file).href : relative() },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
}
