import type { Gap } from "../../../model/location.ts";
import type { AuditReport } from "../../../model/report.ts";
import { SEVERITIES, type Verdict } from "../../../model/severity.ts";
import { counted, formatNumber, listed } from "../../../platform/text/phrases.ts";
import { extentOf, findingCounts, totalsOf } from "../../wording/audit.ts";
import { firstSteps, type Step } from "../../wording/first-steps.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import { badge, figures, nameList } from "../parts.ts";
import { label, named, passage, prose } from "../text.ts";
import { findingId, type TitleOf } from "./findings.ts";

const MEANINGS: Record<Verdict, string> = {
  risky: "Act before an agent uses this again.",
  caution: "Some things need a look.",
  healthy: "Nothing above low was found in what was checked.",
  unknown: "No server was examined in full, so there is no verdict.",
};

/** The verdict, what it rests on, and what to do first. */
export function opening(report: AuditReport, titleOf: TitleOf): Markup {
  const { verdict } = report;
  const scope = scopeOf(report);
  const steps = firstSteps(report).map((step) => stepCard(step, report, titleOf));
  return html`<div class="verdict" data-tone="${label(verdict)}"><div>
<h1><span class="eyebrow">Verdict${scope && html` on <span>${named(scope)}</span>`}</span> <strong>${named(verdict)}</strong></h1>
<p>${MEANINGS[verdict]} ${passage(extentOf(report))}.</p><p class="muted small">${passage(totalsOf(report))}</p></div>${headFigures(report)}</div>
${steps.length > 0 && html`<section aria-labelledby="first-title"><h2 id="first-title">Do ${steps.length === 1 ? "this" : "these"} first</h2><ol class="steps">${steps}</ol></section>`}`;
}

/** The one server, or else the clients: for a reader who did not run the command. */
function scopeOf({ servers }: AuditReport): string {
  if (servers.length === 1) return servers[0]?.name ?? "";
  const clients = new Set(servers.flatMap(({ client }) => (client && client !== "unknown" ? client : [])));
  return clients.size > 3 ? counted(clients.size, "client") : listed([...clients]);
}

function headFigures(report: AuditReport): Markup {
  const { findings, gaps, cost, counts } = report;
  const [largest] = cost.byClient.toSorted((a, b) => b.tokens - a.tokens);
  return figures([
    {
      title: "Findings",
      value: formatNumber(findings.length),
      detail:
        findings.length > 0 ? findingCounts(report).replace(/(?<=\d) /g, "\u00A0") : "in what was checked",
      tone: SEVERITIES.find((severity) => counts[severity] > 0),
      section: "findings",
    },
    {
      title: "Not checked",
      value: formatNumber(gaps.length),
      detail: gaps.length > 0 ? "may hide more findings" : "of what was asked for",
      tone: gaps.length > 0 && "warn",
      section: "unchecked",
    },
    {
      title: "Context cost",
      value: cost.tokens > 0 ? formatNumber((largest ?? cost).tokens) : "–",
      detail:
        cost.tokens > 0 ? `tokens on every turn${largest ? ` in ${largest.client}` : ""}` : "not measured",
      section: cost.tokens > 0 && "cost",
    },
  ]);
}

function stepCard(step: Step, report: AuditReport, titleOf: TitleOf): Fragment {
  if (step === "close-gaps") return gapsCard(report.gaps);
  const { finding, subject, more } = step;
  const id = findingId(report.findings.indexOf(finding));
  const other = report.findings.findIndex((each) => each.rule === finding.rule && each !== finding);
  const where = [named(subject), more && html` <a href="#${findingId(other)}">${more.trim()}</a>`];
  return card(badge(finding.severity), id, named(titleOf(finding.rule)), where, finding.fix);
}

function gapsCard(gaps: readonly Gap[]): Markup {
  const actions = [...new Set(gaps.map(({ hint, reason }) => hint ?? reason))];
  const action =
    actions.length === 1 ? actions.join("") : "Findings may hide there. See each cause and its next step.";
  const where = nameList([...new Set(gaps.flatMap(({ server, file }) => server ?? file ?? []))], 3);
  const title = `${counted(gaps.length, "thing")} not checked`;
  return card(badge("warn", "not checked"), "unchecked", title, where, action);
}

function card(rank: Markup, id: string, title: Fragment, where: Fragment, action: string): Markup {
  return html`<li class="card">${rank}<h3><a href="#${id}">${title}</a></h3><div class="where mono muted">${where}</div><p>${prose(action)}</p></li>`;
}
