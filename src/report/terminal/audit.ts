import type { AuditReport, ServerReport } from "../../model/report.ts";
import { isAtLeast } from "../../model/severity.ts";
import { counted, formatNumber, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import {
  capabilityWords,
  coverage,
  dearestTools,
  findingCounts,
  reachOf,
  remarksOf,
  subjectOf,
} from "../wording/audit.ts";

import { behaviourBlocks } from "./behaviour.ts";

import { findingBlocks } from "./findings.ts";
import { gapLines, searchedLines } from "./gaps.ts";
import { page, table, wrap } from "./layout.ts";
import { narrationLines } from "./narration.ts";
import type { Paint } from "./paint.ts";

const MOST_TOOLS = 60;
const DEAREST_TOOLS = 5;
/** The package says more than the rest of the path. */
const INSTALLED_SCRIPT = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/.@][^\\/]*).*/s;

/** The report of `audit` and `inspect`: the verdict, what to act on, the reach, then what was left unchecked. */
export function renderAudit(
  report: AuditReport,
  paint: Paint,
  verbose = false,
  fixCommand = "toolward fix",
): string {
  const { findings, servers, searched, baseline, gaps } = report;
  const listsTools = verbose || servers.length === 1;
  return page(
    headline(report, paint),
    searched ? searchedLines(searched, gaps, paint, verbose) : [],
    ...findingBlocks(findings, paint, { verbose, newFindings: new Set(baseline?.newFindings) }),
    serverLines(servers, paint),
    ...(listsTools ? servers.map((server) => surfaceLines(server, paint, verbose)) : []),
    ...behaviourBlocks(servers, paint, verbose),
    costLines(report, paint),
    gapLines(gaps, paint),
    ignoredLines(report, paint),
    narrationLines(report.narration, paint),
    remarksOf(report).flatMap((remark) => wrap(printable(remark))),
    nextLines(report, paint, fixCommand),
  );
}

function nextLines({ findings, searched, gaps }: AuditReport, paint: Paint, fixCommand: string): string[] {
  const fixable = findings.filter(({ remedy, client }) => remedy && client).length;
  const steps = [
    fixable > 0 && [fixCommand, `Propose edits for ${counted(fixable, "finding")}`],
    findings.some(({ severity }) => isAtLeast(severity, "medium")) && [
      `toolward explain ${findings[0]?.rule}`,
      "Read about a rule",
    ],
    ...(searched && gaps.length === 0
      ? [
          ["toolward audit FILE", "Judge a config that is kept elsewhere"],
          ["toolward inspect -- COMMAND", "Judge one server"],
        ]
      : []),
  ].filter((step) => step !== false);
  if (steps.length === 0) return [];
  const rows = steps.map(([command = "", purpose = ""]) => [printable(command), purpose]);
  return [paint.heading("Next"), ...table(rows)];
}

function headline(report: AuditReport, paint: Paint): string[] {
  const verdict = paint.heading(paint.verdict(report.verdict, report.verdict.toUpperCase()));
  const hasContent = report.servers.length > 0 || report.findings.length > 0 || report.skills.length > 0;
  if (!hasContent) return [`${verdict}  nothing could be examined`];
  return [...wrap(findingCounts(report), `${verdict}  `), ...wrap(printable(coverage(report)))];
}

function serverLines(servers: readonly ServerReport[], paint: Paint): string[] {
  if (servers.length === 0) return [];
  const hasClients = servers.some(({ client }) => client);
  // In a folder of projects, the client does not tell two entries apart.
  const hasTwins = new Set(servers.map(({ client, name }) => `${client} ${name}`)).size < servers.length;
  const hasTools = servers.some(({ status }) => status === "examined");
  const row = (name: string, client: string, verdict: string, counts: string[], last: string): string[] => [
    name,
    ...(hasClients ? [client] : []),
    verdict,
    ...(hasTools ? counts : []),
    last,
  ];
  const rows = servers.map((server) => {
    const { name, client = "", file = client, verdict, status, tools, tokens, runs, url } = server;
    const isExamined = status === "examined";
    const counts = isExamined ? [formatNumber(tools.length), formatNumber(tokens)] : ["", ""];
    const standing =
      hasTools || status !== "not-started"
        ? status.replace("-", " ")
        : (runs?.replace(INSTALLED_SCRIPT, "…/$1") ?? url ?? "");
    return row(
      printable(name),
      hasTwins ? printable(file) : client,
      paint.verdict(verdict),
      counts,
      printable(isExamined ? reachOf(server).join(", ") : standing),
    );
  });
  const withoutTools = servers.some(({ status }) => status === "not-started") ? "Runs" : "Status";
  const last = hasTools ? "Can" : withoutTools;
  const header = row("Server", hasTwins ? "Config" : "Client", "Verdict", ["Tools", "Tokens"], last).map(
    paint.faint,
  );
  const firstCount = hasClients ? 3 : 2;
  return [
    paint.heading("Servers"),
    ...table([header, ...rows], hasTools ? [firstCount, firstCount + 1] : []),
  ];
}

function surfaceLines(server: ServerReport, paint: Paint, verbose: boolean): string[] {
  if (server.status !== "examined") return [];
  const shown = verbose ? server.tools : server.tools.slice(0, MOST_TOOLS);
  const rows = shown.map(({ name, tokens, capabilities, disabled }) => [
    printable(name),
    formatNumber(tokens),
    disabled ? "switched off" : capabilityWords(capabilities).join(", "),
  ]);
  const others: [string, string[]][] = [
    ["prompt", server.prompts.map(({ name }) => name)],
    ["resource", server.resources.map(({ uri }) => uri)],
    ["resource template", server.resourceTemplates.map(({ uriTemplate }) => uriTemplate)],
  ];
  return [
    ...wrap(paint.heading(`What ${printable(server.name)} hands the model`)),
    ...(rows.length > 0 ? table([["Tool", "Tokens", "Can"].map(paint.faint), ...rows], [1]) : ["  No tools"]),
    ...(shown.length < server.tools.length
      ? [paint.faint(`  and ${server.tools.length - shown.length} more; --verbose shows all`)]
      : []),
    ...others
      .filter(([, names]) => names.length > 0)
      .flatMap(([kind, names]) =>
        wrap(
          printable(`${counted(names.length, kind)}: ${listed(names, verbose ? undefined : 5)}`),
          "  ",
          "    ",
        ),
      ),
  ];
}

function costLines(report: AuditReport, paint: Paint): string[] {
  const { tokens, tokenizer } = report.cost;
  if (tokens === 0) return [];
  const dearest = dearestTools(report, DEAREST_TOOLS).map((tool) => [
    formatNumber(tool.tokens),
    printable(tool.name),
  ]);
  return [
    paint.heading("Context cost"),
    ...wrap(`${formatNumber(tokens)} tokens on every turn (${tokenizer}). The dearest tools:`, "  "),
    ...table(dearest, [0]),
  ];
}

function ignoredLines({ ignored }: AuditReport, paint: Paint): string[] {
  if (ignored.length === 0) return [];
  return [
    paint.heading("Ignored"),
    ...ignored.flatMap(({ finding, reason, by }) =>
      wrap(
        `${paint.severity(finding.severity)} ${finding.rule} ${printable(`on ${subjectOf(finding)}, by ${by}: ${reason}`)}`,
        "  ",
        "    ",
      ),
    ),
  ];
}
