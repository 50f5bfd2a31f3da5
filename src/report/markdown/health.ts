import type { HealthReport } from "../../model/health.ts";
import type { ScannedServer, ScanReport } from "../../model/scan.ts";
import { linesOf } from "../terminal/layout.ts";
import {
  attentionWords,
  becauseWords,
  healthNotes,
  healthWords,
  listsOf,
  releaseName,
  scoreText,
  totalsText,
  uncheckedWords,
} from "../wording/health.ts";
import { document, gapBlocks, list, searchedBlocks, section, table, text } from "./blocks.ts";

export function healthMarkdown(report: HealthReport): string {
  const { verdict, gaps, trend } = report;
  const { partial = "", signals, advisories, warnings, change, verdictChange } = healthWords(report);
  const rows = signals.map(({ title, score, detail }) => [title, score, detail]);
  const advisoryRows = advisories.map(({ level, words, summary }) => [level, words, summary]);
  return document(
    `# ${text(releaseName(report))}: ${verdict}`,
    text(`${scoreText(report)}: ${verdict}${becauseWords(report)}. ${partial}`.trim()),
    table(["Signal", "Points", "Evidence"], rows),
    section("Advisories", table(["Severity", "Advisory", "Summary"], advisoryRows)),
    section("Warnings", list(warnings)),
    section("Not checked", gapBlocks(gaps)),
    section("History", list(linesOf(trend?.change && change, verdictChange))),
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

function serverRow(server: ScannedServer): string[] {
  const { name, health, lookup, reason, runs = "" } = server;
  if (lookup === "no-package") return [name, "", "", `no package: ${reason}`];
  if (!health || health.score === null) return [name, runs, "", uncheckedWords(server)];
  return [name, releaseName(health), scoreText(health), `${health.verdict}${becauseWords(health)}`];
}
