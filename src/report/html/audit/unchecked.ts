import type { AuditReport } from "../../../model/report.ts";
import { counted, formatNumber } from "../../../platform/text/phrases.ts";
import { NO_PROOF_OF_ABSENCE } from "../../wording/audit.ts";
import { gapList } from "../gaps.ts";
import { type Fragment, html } from "../markup.ts";
import type { Section } from "../page.ts";
import { bullets } from "../parts.ts";

/** Always there: what failed or was withheld, then what this kind of run does not look at. */
export function uncheckedSection(report: AuditReport): Section {
  const { gaps, servers } = report;
  const unasked = [
    servers.some((server) => server.package && !server.health) &&
      html`known flaws of the packages (<code>toolward audit --health</code>)`,
    servers.some(({ transport, behaviour }) => transport === "stdio" && !behaviour) &&
      html`what local servers do when they start (<code>--sandbox</code>)`,
    html`what tools do when they are called (<code>toolward selftest</code>)`,
  ].filter(Boolean);
  return {
    id: "unchecked",
    title: "Not checked",
    count: gaps.length > 0 ? formatNumber(gaps.length) : undefined,
    body: [
      searchedPlaces(report),
      gapList(gaps),
      html`<p class="muted">Outside this run: ${unasked.map((each, index) => [index > 0 && "; ", each])}.</p>`,
    ],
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
