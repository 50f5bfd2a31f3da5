import type { AuditReport } from "../../../model/report.ts";
import { sumOf } from "../../../platform/text/order.ts";
import { counted, formatNumber } from "../../../platform/text/phrases.ts";
import { costWords, distinctServers, largestTools } from "../../wording/audit.ts";
import { html, type Markup } from "../markup.ts";
import type { Section } from "../page.ts";
import { percent } from "../parts.ts";
import { named } from "../text.ts";

interface Bar {
  name: string;
  tokens: number;
}

const MAX_BARS = 10;

export function costSection(report: AuditReport): Section {
  const { tokens, tokenizer } = report.cost;
  const servers = largestServers(report);
  const body =
    tokens > 0 &&
    html`<p class="muted">The model reads these definitions: ${named(costWords(report))} (${named(tokenizer)}).</p>
<div class="pair">${servers.length > 1 && barChart("By server", servers, tokens)}${barChart("The largest tools", largestTools(report, MAX_BARS), tokens)}</div>`;
  return { id: "cost", title: "Context cost", body };
}

/** Past the largest, the others share a bar. */
function largestServers(report: AuditReport): Bar[] {
  const all = distinctServers(report)
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens);
  if (all.length <= MAX_BARS) return all;
  const rest = all.slice(MAX_BARS - 1);
  const tokens = sumOf(rest, (server) => server.tokens);
  return [...all.slice(0, MAX_BARS - 1), { name: counted(rest.length, "more server"), tokens }];
}

function barChart(title: string, bars: readonly Bar[], total: number): Markup {
  const longest = Math.max(...bars.map(({ tokens }) => tokens));
  const rows = bars.map(
    ({ name, tokens }) =>
      html`<li><span>${named(name)}</span> <span class="number">${formatNumber(tokens)}</span>
<svg role="img" aria-label="${percent(tokens, total)} of all tokens"><rect width="${percent(tokens, longest)}" height="100%" rx="3"/></svg></li>`,
  );
  return html`<div class="card"><h3>${title}</h3><ol class="bars">${rows}</ol></div>`;
}
