import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { TraceStep } from "../../model/finding.ts";
import type { JsonObject } from "../../model/json.ts";
import type { Gap, SourceLocation } from "../../model/location.ts";
import type { RuleInfo } from "../../model/rule-info.ts";
import type { Severity } from "../../model/severity.ts";
import { VERSION } from "../../platform/package.ts";
import { printable, printableJson } from "../../platform/text/printable.ts";
import { referencesOf } from "../wording/references.ts";

export type SarifRule = Omit<RuleInfo, "category" | "details"> & { category: string; details?: string };

/** One result, in the terms that every command can supply. */
export interface SarifEntry {
  rule: string;
  severity: Severity;
  /** Plain text, which may be untrusted. */
  message: string;
  fingerprint: string;
  location?: SourceLocation;
  trace?: TraceStep[];
  /** What it concerns, outermost first, such as a server and its tool. */
  names: string[];
  /** The reason for which the user ignores it. */
  ignoredFor?: string;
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
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  const run = {
    tool: {
      driver: {
        name: "Toolward",
        version: VERSION,
        semanticVersion: VERSION,
        rules: rules.map(descriptorOf),
      },
    },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: gaps.map(notificationOf) }],
    results: entries.map((entry) => resultOf(entry, indexes.get(entry.rule))),
    properties,
  };
  const $schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  return `${printableJson({ $schema, version: "2.1.0", runs: [run] }, 2)}\n`;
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

function resultOf(entry: SarifEntry, ruleIndex: number | undefined): JsonObject {
  const { rule, severity, message, fingerprint, location, names, ignoredFor, baselineState, properties } =
    entry;
  const logical = { name: printable(names.at(-1) ?? ""), fullyQualifiedName: printable(names.join("/")) };
  return {
    ruleId: rule,
    ruleIndex,
    level: GRADES[severity].level,
    message: messageOf(message),
    locations: [{ physicalLocation: location && physicalOf(location), logicalLocations: [logical] }],
    codeFlows: entry.trace?.length ? [{ threadFlows: [{ locations: entry.trace.map(stepOf) }] }] : undefined,
    partialFingerprints: { "toolward/v1": fingerprint },
    suppressions:
      ignoredFor === undefined
        ? undefined
        : [{ kind: "external", status: "accepted", justification: ignoredFor }],
    baselineState,
    properties: { severity, "security-severity": GRADES[severity].score, ...properties },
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
