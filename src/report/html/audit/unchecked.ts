import type { AuditReport } from "../../../model/report.ts";
import { counted, formatNumber } from "../../../platform/text/phrases.ts";
import { NO_PROOF_OF_ABSENCE, outsideThisRun } from "../../wording/audit.ts";
import { gapList } from "../gaps.ts";
import { type Fragment, html } from "../markup.ts";
import type { Section } from "../page.ts";
import { bullets } from "../parts.ts";

/** Always there: what failed or was withheld, then what this kind of run does not look at. */
export function uncheckedSection(report: AuditReport): Section {
  const { gaps } = report;
  return {
    id: "unchecked",
    title: "Not checked",
    count: gaps.length > 0 ? formatNumber(gaps.length) : undefined,
    body: [searchedPlaces(report), gapList(gaps), html`<p class="muted">${outsideThisRun(report)}</p>`],
  };
}

// With unreadable files, nothing is claimed about the number of servers.
function searchedPlaces({ searched, gaps }: AuditReport): Fragment {
  if (!searched) return false;
  if (gaps.length > 0)
    return html`<p>No server could be read. What is listed as not checked may declare some.</p>`;
  return html`<div class="notice" data-tone="warn"><p>No MCP server was found. ${NO_PROOF_OF_ABSENCE}</p>
<details><summary>Looked in ${counted(searched.length, "place")}</summary>${bullets(searched)}</details></div>`;
}
