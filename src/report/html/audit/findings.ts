import type { Finding } from "../../../model/finding.ts";
import type { AuditReport } from "../../../model/report.ts";
import { isAtLeast, SEVERITIES } from "../../../model/severity.ts";
import { compareText, groupBy } from "../../../platform/text/order.ts";
import { formatNumber } from "../../../platform/text/phrases.ts";
import { LEGS, placeOf, subjectOf } from "../../wording/audit.ts";
import { isWorthQuoting, segmentsOf, stepWords, traceOf } from "../../wording/marks.ts";
import { choice, filterForm, toggle } from "../filters.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import type { Section } from "../page.ts";
import { badge, facts, folded } from "../parts.ts";
import { difference, label, named, passage, prose, quotation } from "../text.ts";
import { flowDiagram, switchOffList } from "./flow.ts";

export type TitleOf = (rule: string) => string;

interface Entry {
  finding: Finding;
  id: string;
  isNew: boolean;
  /** The numbers by which the filter knows its servers. */
  servers: string;
}

const MAX_UNFOLDED = 5;

export function findingId(index: number): string {
  return `finding-${index + 1}`;
}

/** One block for each rule and severity, worst first, so that why and what to do are said once. */
export function findingsSection(report: AuditReport, titleOf: TitleOf, fixCommand: string): Section {
  const { findings, baseline } = report;
  const section = { id: "findings", title: "Findings", count: formatNumber(findings.length) };
  if (findings.length === 0) return { ...section, body: html`<p>No rule fired on what was checked.</p>` };
  const names = [...new Set(findings.flatMap(serversOf))].sort(compareText);
  const numbers = new Map(names.map((name, index) => [name, index]));
  const fresh = new Set(baseline?.newFindings);
  const entries = findings.map((finding, index) => ({
    finding,
    id: findingId(index),
    isNew: fresh.has(finding.fingerprint),
    servers: serversOf(finding)
      .map((name) => numbers.get(name))
      .join(" "),
  }));
  const groups = groupBy(entries, ({ finding }) => `${finding.severity} ${finding.rule}`);
  const blocks = [...groups.values()].map((group) =>
    ruleBlock(group, titleOf, fixCommand, groups.size === 1),
  );
  return { ...section, body: [findings.length > 1 && filters(report, names), blocks] };
}

export function ignoredSection({ ignored }: AuditReport): Section {
  const items = ignored.map(
    ({ finding, reason, by }) =>
      html`<li>${badge(finding.severity)} <code>${named(finding.rule)}</code> on <span class="mono">${named(subjectOf(finding))}</span><p class="muted">By ${named(by)}: ${passage(reason)}</p></li>`,
  );
  const body = items.length > 0 && folded(items, MAX_UNFOLDED, (some) => html`<ul class="rows">${some}</ul>`);
  return { id: "ignored", title: "Ignored", count: formatNumber(items.length), body };
}

function serversOf({ server, otherServers = [], flow }: Finding): string[] {
  const tools = flow ? LEGS.flatMap((leg) => flow[leg]) : [];
  return [
    ...new Set([
      ...(server === undefined ? [] : [server]),
      ...otherServers,
      ...tools.map((tool) => tool.server),
    ]),
  ];
}

function filters({ findings, counts, baseline }: AuditReport, servers: readonly string[]): Markup {
  const categories = [...new Set(findings.map(({ category }) => category))].sort(compareText);
  const severities = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) =>
    toggle("severity", severity, badge(severity, `${formatNumber(counts[severity])} ${severity}`)),
  );
  const onlyNew = baseline && toggle("age", "new", badge("warn", `${baseline.newFindings.length} new`));
  return filterForm("findings", [
    choice("Server", "server", [...servers.keys()].map(String), servers),
    choice("Category", "category", categories),
    html`<div class="toggles" role="group" aria-label="Show only">${severities}${onlyNew}</div>`,
  ]);
}

function ruleBlock(group: readonly Entry[], titleOf: TitleOf, fixCommand: string, isOnly: boolean): Markup {
  const { severity, rule, why, fix } = (group[0] as Entry).finding;
  const hasOneFix = group.every(({ finding }) => finding.fix === fix);
  const isOpen = isOnly || isAtLeast(severity, "medium") || group.some(({ isNew }) => isNew);
  const items = group.map((entry) => findingItem(entry, !hasOneFix));
  const isFixable = group.some(({ finding }) => finding.remedy && finding.client);
  const advice = facts([
    ["Why", prose(why)],
    ["Fix", hasOneFix && prose(fix)],
    [
      "Run",
      html`${isFixable && html`<code>${passage(fixCommand)}</code> to see the edit, or `}<code>toolward explain ${named(rule)}</code>`,
    ],
  ]);
  return html`<details class="block rule" data-group data-tone="${label(severity)}"${isOpen && html` open`}>
<summary>${badge(severity)}<h3>${named(titleOf(rule))}</h3><span class="count" data-count>${formatNumber(group.length)}</span></summary>
${folded(items, MAX_UNFOLDED, (some) => some)}<div class="advice">${advice}</div></details>\n`;
}

function findingItem({ finding, id, isNew, servers }: Entry, withFix: boolean): Markup {
  const { rule, severity, category, confidence, client, location, message, fix } = finding;
  const context = [
    client !== finding.subject.name && client,
    location && placeOf(location),
    confidence !== "high" && `${confidence} confidence`,
  ];
  return html`<div class="finding" id="${id}" data-item="${label(`${rule} ${severity} ${category}`)}" data-severity="${label(severity)}" data-category="${label(category)}" data-server="${servers}" data-age="${isNew && "new"}">
<p class="subject"><strong class="mono">${isNew && [badge("warn", "new"), " "]}${passage(subjectOf(finding))}</strong> <span class="muted">${passage(context.filter(Boolean).join(" · "))}</span></p>
<p>${prose(message)}</p>${proofOf(finding)}${withFix && html`<p><strong>Fix:</strong> ${prose(fix)}</p>`}</div>\n`;
}

function proofOf(finding: Finding): Fragment {
  if (finding.flow) return [flowDiagram(finding.flow), switchOffList(finding.flow)];
  if (finding.diff) return difference(finding.diff);
  const segments = segmentsOf(finding).map(({ text, marked }) =>
    marked ? html`<mark>${passage(text)}</mark>` : passage(text),
  );
  const trace = traceOf(finding).map(stepWords).join("\n");
  return [isWorthQuoting(finding) && quotation(segments), trace !== "" && quotation(passage(trace))];
}
