import type { GuardDecision, TraceEvent } from "../../../model/trace.ts";
import type { SessionReport } from "../../../model/usage.ts";
import { counted, formatNumber } from "../../../platform/text/phrases.ts";
import {
  chainWords,
  duration,
  offsetWords,
  requestDetails,
  requestFigures,
  requestTitle,
} from "../../wording/usage.ts";
import { choice, filterForm } from "../filters.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import type { Section } from "../page.ts";
import { badge } from "../parts.ts";
import { difference, label, named, passage, prose, quotation } from "../text.ts";
import { callBar, toneOf } from "./timeline.ts";

/** Everything that happened in one session, in order, with each request as a bar on one time scale. */
export function eventsSection({ session, events, omittedEvents }: SessionReport): Section {
  const start = omittedEvents > 0 ? (events[0]?.at ?? session.at) : session.at;
  const end = events.reduce(
    (last, event) => Math.max(last, event.at + (event.type === "request" ? event.ms : 0)),
    start,
  );
  const rows = events.map((event) => {
    const bar =
      event.type === "request" &&
      html`<svg aria-hidden="true">${callBar(event.at - start, event.ms, end - start, event.outcome, duration(event.ms))}</svg>`;
    return html`<li data-item data-kind="${label(kindOf(event))}"><span class="number muted">${offsetWords(event.at - session.at)}</span><div>${describe(event)}</div>${bar}</li>\n`;
  });
  const kinds = [...new Set(events.map(kindOf))];
  const body = events.length > 0 && [
    filterForm("events", choice("Kind", "kind", kinds)),
    omittedEvents > 0 &&
      html`<p class="notice" data-tone="warn">${counted(omittedEvents, "earlier event")} left out.</p>`,
    html`<ol class="rows events">${rows}</ol>`,
  ];
  return { id: "timeline", title: "Timeline", count: formatNumber(events.length), body };
}

function kindOf(event: TraceEvent): string {
  if (event.type === "request") return event.outcome;
  return event.type === "guard" ? "guard" : "session";
}

function describe(event: TraceEvent): Fragment {
  switch (event.type) {
    case "request": {
      const details = requestDetails(event);
      return html`<p><strong class="mono">${named(requestTitle(event))}</strong> ${badge(toneOf(event.outcome), event.outcome)} <span class="muted small">${requestFigures(event)}</span></p>${details.length > 0 && quotation(passage(details.join("\n")))}`;
    }
    case "guard":
      return guardDecision(event);
    case "refusal":
      return html`<p>${badge("warn", "refused")} ${passage(event.message)}</p>`;
    case "tools":
      return aside(`${counted(event.tools.length, "tool")} offered`);
    case "protocol":
      return aside(`protocol ${event.version}`);
    case "end":
      return event.failure
        ? html`<p>${badge("bad", "failed")} ${passage(event.failure)}</p>`
        : aside(`ended with exit code ${event.exitCode}`);
  }
}

export function guardDecision({ action, message, evidence, diff, chain }: GuardDecision): Markup {
  return html`<p>${badge("warn", `guard ${action}`)} ${prose(message)}</p>${chain && aside(chainWords(chain))}${evidence && quotation(passage(evidence))}${diff && difference(diff)}`;
}

function aside(words: string): Markup {
  return html`<p class="muted">${named(words)}</p>`;
}
