import { isFailure, type Outcome } from "../../../model/trace.ts";
import type { CallMark, ServerUsage } from "../../../model/usage.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { counted, formatNumber, listed } from "../../../platform/text/phrases.ts";
import { minuteOf } from "../../wording/health.ts";
import { duration } from "../../wording/usage.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import { folded, percent } from "../parts.ts";
import { label, named } from "../text.ts";

const MAX_SESSIONS = 2;
/** Of the whole width, so that a quick call in a long session can still be seen. */
const MIN_SHARE = 0.006;

export function toneOf(outcome: Outcome): string {
  if (outcome === "ok") return "note";
  return isFailure(outcome) ? "bad" : "warn";
}

/** One call within a stretch of `span` milliseconds. One that did not end well is also taller. */
export function callBar(offset: number, ms: number, span: number, outcome: Outcome, words: string): Markup {
  const whole = Math.max(span, 1);
  const width = Math.max(ms, whole * MIN_SHARE);
  const [y, height] = outcome === "ok" ? ["25%", "50%"] : ["0", "100%"];
  return html`<rect data-tone="${toneOf(outcome)}" x="${percent(Math.max(0, Math.min(offset, whole - width)), whole)}" y="${y}" width="${percent(width, whole)}" height="${height}" rx="1.5"><title>${label(words)}</title></rect>`;
}

/** A chart for each session, newest first, with a lane for each tool. */
export function callTimelines({ recentCalls, calls }: ServerUsage): Fragment {
  if (recentCalls.length === 0) return false;
  const sessions = [...groupBy(recentCalls, ({ session }) => session).values()].reverse();
  const extent =
    recentCalls.length < calls &&
    html`<span>The latest ${formatNumber(recentCalls.length)} of ${counted(calls, "call")}</span>`;
  return html`${folded(sessions.map(sessionChart), MAX_SESSIONS, (some) => some)}
<p class="legend"><span><i class="key call" data-tone="note"></i>answered</span><span><i class="key call" data-tone="bad"></i>failed</span><span><i class="key call" data-tone="warn"></i>blocked or cancelled</span>${extent}</p>`;
}

function sessionChart(calls: readonly CallMark[]): Markup {
  const start = Math.min(...calls.map(({ at }) => Date.parse(at)));
  const span = Math.max(...calls.map(({ at, ms }) => Date.parse(at) + ms - start));
  const lanes = [...groupBy(calls, ({ tool }) => tool)].map(([tool, own]) => {
    const outcomes = [...groupBy(own, ({ outcome }) => outcome)].map(
      ([outcome, { length }]) => `${length} ${outcome}`,
    );
    const bars = own.map(({ at, ms, outcome, tokens }) => {
      const offset = Date.parse(at) - start;
      const words = `+${duration(offset)}: ${outcome}, ${duration(ms)}, ${counted(tokens, "token")}`;
      return callBar(offset, ms, span, outcome, words);
    });
    return html`<code>${named(tool)}</code><svg role="img" aria-label="${label(`Calls: ${listed(outcomes)}`)}">${bars}</svg>`;
  });
  return html`<figure class="timeline"><figcaption class="small"><strong>${minuteOf(start)}</strong> <span class="muted">${counted(calls.length, "call")} in session ${named(calls[0]?.session ?? "")}</span></figcaption>
${lanes}<p class="axis"><span>0</span><span>${duration(span / 2)}</span><span>${duration(span)}</span></p></figure>`;
}
