import type { Finding } from "../../model/finding.ts";
import type { AuditReport, DiscoverReport, ServerReport } from "../../model/report.ts";
import { counted, formatNumber, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { COLUMNS, fill } from "../terminal/layout.ts";
import {
  costWords,
  extentOf,
  flowLegs,
  ignoredWords,
  largestTools,
  launchOf,
  outsideThisRun,
  placeOf,
  reachOf,
  remarksOf,
  subjectOf,
  totalsOf,
} from "../wording/audit.ts";
import { behaviourLists, NOTHING_OBSERVED } from "../wording/behaviour.ts";
import {
  COMPONENT_COLUMNS,
  componentRow,
  laterHooksWords,
  ON_OPEN,
  ON_OPEN_COLUMNS,
  onOpenRows,
} from "../wording/components.ts";
import { isWorthQuoting, segmentsOf, stepWords, traceOf } from "../wording/marks.ts";
import { document, fenced, gapBlocks, list, searchedBlocks, section, table, text } from "./blocks.ts";

const LARGEST_TOOLS = 5;

export function auditMarkdown(report: AuditReport): string {
  const { verdict, findings, servers, gaps, ignored, cost, searched, baseline } = report;
  const isNew = new Set(baseline?.newFindings);
  const serverRows = servers.map((server) => {
    const { name, client = "", status, tools, tokens } = server;
    const counts = status === "examined" ? [tools.length, tokens].map(formatNumber) : ["", ""];
    return [name, client, status, server.verdict, ...counts, reachOf(server).join(", ")];
  });
  const largest = largestTools(report, LARGEST_TOOLS).map(({ name, tokens }) => [name, formatNumber(tokens)]);
  const details = findings.map((each) => findingBlocks(each, isNew.has(each.fingerprint)));
  const costs = [
    text(`${costWords(report)} (${cost.tokenizer}).`),
    table(["Largest tools", "Tokens"], largest),
  ];
  return document(
    `# Toolward: ${verdict} (${extentOf(report)})`,
    text(`Findings: ${totalsOf(report)}.`),
    searched && searchedBlocks(searched, gaps),
    section("Findings", details),
    section(
      ON_OPEN,
      table(ON_OPEN_COLUMNS, onOpenRows(report)),
      list([laterHooksWords(report.components) ?? []].flat()),
    ),
    section(
      "Servers",
      table(["Server", "Client", "Status", "Verdict", "Tools", "Tokens", "Can"], serverRows),
    ),
    section("Context cost", cost.tokens > 0 && costs),
    section("In the sandbox", servers.map(behaviourBlocks)),
    section("Not checked", gapBlocks(gaps), text(outsideThisRun(report))),
    section("Ignored", list(ignored.map((each) => `${each.finding.severity} ${ignoredWords(each)}`))),
    section("In a model's words", narrationBlocks(report)),
    section("Notes", list(remarksOf(report))),
  );
}

export function discoveryMarkdown({ servers, skills, components, gaps, searched }: DiscoverReport): string {
  const rows = servers.map((server) => {
    const { name, client = "", file = "", transport, disabledReason = "" } = server;
    return [name, client, file, transport, launchOf(server), disabledReason];
  });
  const skillRows = skills.map(({ name, client, folder }) => [name, client, folder]);
  return document(
    "# Toolward: configured servers",
    servers.length > 0 ? `${counted(servers.length, "server")}.` : searchedBlocks(searched, gaps),
    table(["Server", "Client", "File", "Transport", "Runs", "Disabled"], rows),
    section("Skills", table(["Skill", "Client", "Folder"], skillRows)),
    section(
      "Hooks, settings, instructions and plugins",
      table(COMPONENT_COLUMNS, components.map(componentRow)),
    ),
    section("Not checked", gapBlocks(gaps)),
  );
}

function findingBlocks(finding: Finding, isNew: boolean): string[] {
  const { severity, rule, message, location, flow, why, fix } = finding;
  const evidence = segmentsOf(finding).map((each) => (each.marked ? `»${each.text}«` : each.text));
  return [
    `### ${severity.toUpperCase()} ${rule}: ${text(subjectOf(finding))}${isNew ? " (new)" : ""}`,
    text(location ? `${message} (${placeOf(location)})` : message),
    ...(flow
      ? list(flowLegs(flow).map((leg) => leg.join(": ")))
      : fenced(isWorthQuoting(finding) ? evidence.join("") : "")),
    ...fenced(traceOf(finding).map(stepWords).join("\n")),
    `**Why:** ${text(why)}`,
    `**Fix:** ${text(fix)}`,
  ];
}

function narrationBlocks({ narration }: AuditReport): string[] {
  if (narration?.status !== "narrated") return [];
  const lines = narration.text.split(/\r?\n/).flatMap((line) => fill(printable(line), COLUMNS));
  return [text(narration.label), ...fenced(lines.join("\n"))];
}

function behaviourBlocks({ name, behaviour }: ServerReport): string[] {
  if (!behaviour?.traced) return [];
  const items = behaviourLists(behaviour).map(([label, entries]) => `${label}: ${listed(entries, 20)}`);
  return [`What ${text(name)} did or tried:`, ...list(items.length > 0 ? items : [NOTHING_OBSERVED])];
}
