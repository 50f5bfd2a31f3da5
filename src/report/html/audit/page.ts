import type { AuditReport } from "../../../model/report.ts";
import type { RuleInfo } from "../../../model/rule-info.ts";
import { counted, formatNumber } from "../../../platform/text/phrases.ts";
import {
  findingCounts,
  NO_SERVER_FOUND,
  NO_SERVER_READ,
  outsideThisRun,
  remarksOf,
} from "../../wording/audit.ts";
import { type Fragment, html } from "../markup.ts";
import { renderPage, type Section } from "../page.ts";
import { bullets, gapList } from "../parts.ts";
import { passage } from "../text.ts";
import { componentsSection, onOpenSection } from "./components.ts";
import { costSection } from "./cost.ts";
import { findingsSection, ignoredSection } from "./findings.ts";
import { healthSection } from "./health.ts";
import { opening } from "./opening.ts";
import { reachSection } from "./reach-map.ts";
import { serversSection, skillsSection } from "./servers.ts";

/** How a rule's advice names the command; it knows neither the paths nor the flags of the run. */
const FIX_IN_ADVICE = /[`"]toolward fix(?: --spawn)?[`"]/g;

/** The report of `audit` and `inspect` as one HTML file. `fixCommand` sees the same findings. */
export function auditHtml(
  audited: AuditReport,
  rules: readonly RuleInfo[],
  madeAt: Date,
  fixCommand = "toolward fix",
): string {
  const findings = audited.findings.map((finding) => ({
    ...finding,
    fix: finding.fix.replace(FIX_IN_ADVICE, () => `\`${fixCommand}\``),
  }));
  const report = { ...audited, findings };
  const titles = new Map(rules.map(({ id, title }) => [id, title]));
  const titleOf = (rule: string): string => titles.get(rule) ?? rule;
  return renderPage({
    title: `${report.verdict}: ${findingCounts(report)}`,
    opening: opening(report, titleOf),
    sections: [
      reachSection(report),
      onOpenSection(report),
      uncheckedSection(report),
      findingsSection(report, titleOf, fixCommand),
      ignoredSection(report),
      narrationSection(report),
      serversSection(report),
      skillsSection(report),
      componentsSection(report),
      costSection(report),
      healthSection(report),
      { id: "notes", title: "Notes", body: bullets(remarksOf(report)) },
    ],
    madeAt,
  });
}

function narrationSection({ narration }: AuditReport): Section {
  const body =
    narration?.status === "narrated" &&
    html`<figure class="card narration"><figcaption class="notice" data-tone="note">${passage(narration.label)}</figcaption>
<blockquote>${narration.text.split(/\n\s*\n/).map((paragraph) => html`<p>${passage(paragraph)}</p>`)}</blockquote></figure>`;
  return { id: "narration", title: "In a model's words", body };
}

/** Always there: what failed or was withheld, then what this kind of run does not look at. */
function uncheckedSection(report: AuditReport): Section {
  const { gaps } = report;
  return {
    id: "unchecked",
    title: "Not checked",
    count: gaps.length > 0 ? formatNumber(gaps.length) : undefined,
    body: [searchedPlaces(report), gapList(gaps), html`<p class="muted">${outsideThisRun(report)}</p>`],
  };
}

function searchedPlaces({ searched, gaps }: AuditReport): Fragment {
  if (!searched) return false;
  if (gaps.length > 0) return html`<p>${NO_SERVER_READ}</p>`;
  return html`<div class="notice" data-tone="warn"><p>${NO_SERVER_FOUND}</p>
<details><summary>Looked in ${counted(searched.length, "place")}</summary>${bullets(searched)}</details></div>`;
}
