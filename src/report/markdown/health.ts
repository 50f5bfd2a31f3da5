import type { Advisory, HealthReport } from "../../model/health.ts";
import type { ScannedServer, ScanReport } from "../../model/scan.ts";
import {
  advisoryWords,
  attentionWords,
  becauseWords,
  changeWords,
  healthNotes,
  listsOf,
  partialWords,
  releaseName,
  SIGNAL_TITLES,
  scoreText,
  signalPoints,
  totalsText,
  uncheckedWords,
  verdictChangeWords,
  warningWords,
} from "../wording/health.ts";
import { document, gapBlocks, list, searchedBlocks, section, table, text } from "./blocks.ts";

export function healthMarkdown(report: HealthReport): string {
  const { verdict, signals, advisories, warnings, gaps, trend } = report;
  const rows = signals.map((signal) => [SIGNAL_TITLES[signal.name], signalPoints(signal), signal.detail]);
  const history = [trend?.change && changeWords(report), verdictChangeWords(report)];
  return document(
    `# ${text(releaseName(report))}: ${verdict}`,
    text(`${scoreText(report)}: ${verdict}${becauseWords(report)}. ${partialWords(report) ?? ""}`.trim()),
    table(["Signal", "Points", "Evidence"], rows),
    section("Advisories", table(["Severity", "Advisory", "Summary"], advisories.map(advisoryRow))),
    section("Warnings", list(warnings.map(warningWords))),
    section("Not checked", gapBlocks(gaps)),
    section("History", list(history.filter((line) => line !== undefined))),
    section("Notes", list(healthNotes([report]))),
  );
}

export function scanMarkdown(report: ScanReport): string {
  const { verdict, servers, gaps, searched } = report;
  const lists = servers.flatMap((server) => listsOf(server).map((line) => `${server.name}: ${line}`));
  return document(
    `# Toolward scan: ${verdict}`,
    ...(searched ? searchedBlocks(searched, gaps) : [`${totalsText(report)}.`]),
    table(["Server", "Package", "Score", "Verdict"], servers.map(serverRow)),
    section("Needs attention", list(servers.flatMap(attentionWords))),
    section("What they list", list(lists)),
    section("Not checked", gapBlocks(gaps)),
    section("Notes", list(healthNotes(servers.flatMap(({ health }) => health ?? [])))),
  );
}

function advisoryRow(advisory: Advisory): string[] {
  return [advisory.malware ? "malware" : advisory.severity, advisoryWords(advisory), advisory.summary];
}

function serverRow(server: ScannedServer): string[] {
  const { name, health, lookup, reason, runs = "" } = server;
  if (lookup === "no-package") return [name, "", "", `no package: ${reason}`];
  if (!health || health.score === null) return [name, runs, "", uncheckedWords(server)];
  return [name, releaseName(health), scoreText(health), `${health.verdict}${becauseWords(health)}`];
}
