import type { SessionReport, UsageReport } from "../../../model/usage.ts";
import { sumOf } from "../../../platform/text/order.ts";
import { counted, formatNumber } from "../../../platform/text/phrases.ts";
import { minuteOf } from "../../wording/health.ts";
import { AFTER_SET_UP, money } from "../../wording/usage.ts";
import { html, type Markup } from "../markup.ts";
import { renderPage, type Section } from "../page.ts";
import { figures, gapList } from "../parts.ts";
import { named, passage } from "../text.ts";
import { eventsSection } from "./events.ts";
import { figureTable, serverCard, tasksSection } from "./tables.ts";

/** What `report` prints, as one HTML file. */
export function usageHtml(report: UsageReport, madeAt: Date): string {
  const { servers, since } = report;
  const period = since && ` since ${minuteOf(since)}`;
  const opening =
    servers.length > 0 ? html`<h1>Tool calls${period}</h1>${totals(report)}` : nothingToShow(report, period);
  const body = servers.length > 0 && [
    servers.length > 1 && figureTable("Server", servers),
    servers.map((server) => serverCard(server, true)),
  ];
  const sections = [unreadSection(report), { id: "servers", title: "Servers", body }, tasksSection(report)];
  return renderPage({ title: "Tool calls", opening, sections, madeAt });
}

function nothingToShow({ gaps }: UsageReport, period: string | undefined): Markup {
  if (gaps.length > 0) return html`<h1>There are no calls to show</h1>`;
  return html`<h1>No calls are recorded${period ?? " yet"}</h1><p>${AFTER_SET_UP} If not, run <code>toolward wrap --install</code> or <code>toolward hook --install</code>.</p>`;
}

/** What `report SESSION` prints, as one HTML file. */
export function sessionHtml(report: SessionReport, madeAt: Date): string {
  const { session, servers } = report;
  const opening = html`<h1>A session of ${named(session.server)}</h1>
<p class="muted">${minuteOf(session.at)} · <code>${named(session.id)}</code><br><code>${passage(session.launch)}</code></p>${totals(report)}`;
  const tools = {
    id: "tools",
    title: "Tools",
    body: servers.length > 0 && servers.map((server) => serverCard(server, false)),
  };
  const sections = [unreadSection(report), eventsSection(report), tools, tasksSection(report)];
  return renderPage({ title: `A session of ${session.server}`, opening, sections, madeAt });
}

function totals({ servers, price, estimatedCalls }: UsageReport): Markup {
  const errors = sumOf(servers, (server) => server.errors);
  const failing = servers.filter((server) => server.failing).length;
  const flagged = sumOf(servers, ({ guard }) => guard.flagged?.count);
  const unused = sumOf(servers, ({ context }) => context?.neverCalled.length);
  const unusedTokens = sumOf(servers, ({ context }) => context?.neverCalledTokens);
  const tokenNotes = [
    price === undefined ? "arguments and results" : money(sumOf(servers, ({ cost }) => cost)),
    estimatedCalls > 0 && `; estimated for ${counted(estimatedCalls, "call")}`,
  ];
  return figures([
    {
      title: "Calls",
      value: formatNumber(sumOf(servers, ({ calls }) => calls)),
      detail: `to ${counted(servers.length, "server")}`,
    },
    {
      title: "Errors",
      value: formatNumber(errors),
      detail: `${counted(failing, "server")} failing`,
      tone: errors + failing > 0 && "bad",
    },
    {
      title: "Blocked",
      value: formatNumber(sumOf(servers, ({ blocked }) => blocked)),
      detail: "calls, by the guard",
    },
    ...(flagged > 0
      ? [{ title: "Injections", value: formatNumber(flagged), detail: "let through", tone: "bad" }]
      : []),
    { title: "Tokens", value: formatNumber(sumOf(servers, ({ tokens }) => tokens)), detail: tokenNotes },
    {
      title: "Never called",
      value: counted(unused, "tool"),
      detail: `${counted(unusedTokens, "token")} on every turn`,
      tone: unused > 0 && "warn",
    },
  ]);
}

function unreadSection({ gaps }: UsageReport): Section {
  return { id: "unread", title: "Not read", count: formatNumber(gaps.length), body: gapList(gaps) };
}
