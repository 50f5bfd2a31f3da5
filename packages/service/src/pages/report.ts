import { type Fragment, html, type Markup, printable, type ScreenCheck } from "toolward";
import type { Account } from "../accounts/account.ts";
import type { Context } from "../context.ts";
import type { Changes } from "../db/schema.ts";
import type { ScreenSummary } from "../http/documents.ts";
import type { Exchange } from "../http/request.ts";
import { concernsOf } from "../screens/concerns.ts";
import { type HostedReport, readScreen } from "../screens/reading.ts";
import { hidden } from "./forms.ts";
import { badge, notice, page, shortHash, table, time } from "./layout.ts";
import { resultBadges } from "./result.ts";

const STATUS_TONES = { pass: "good", fail: "bad", info: "note", "not-checked": "none" };
const CHANGE_TONES = { added: "note", removed: "bad", changed: "warn" };

const name = (text: string) => html`<code>${printable(text)}</code>`;

export async function reportPage({ db }: Context, c: Exchange, account: Account): Promise<Response> {
  const { summary, report } = await readScreen(db, account, c.req.param("id") ?? "");
  const heading = html`<h1>${summary.server_url}</h1>`;
  if (report) return page(c, summary.server_url, [heading, reportBody(summary, report, account)]);
  c.header("Refresh", "1");
  const state =
    summary.status === "queued" ? "The screen is waiting for its turn." : "The screen is running.";
  const waiting = notice("note", `${state} This page refreshes by itself.`, "status");
  return page(c, "Screening", [heading, waiting]);
}

function reportBody(summary: ScreenSummary, report: HostedReport, account: Account): Markup {
  const concerns = concernsOf(summary).filter(({ kind }) => kind !== "failed");
  return html`<p class="lead">Screened ${time(report.created_at)}. ${report.notice}</p>
    <p>${resultBadges(summary)}</p>
    ${concerns.map(({ tone, sentence }) => notice(tone, sentence))}
    ${figures(summary, report)}
    <div class="card"><dl class="facts">
      <dt>Surface hash</dt><dd>${report.surfaceHash ? name(report.surfaceHash) : "None: the tools were not all read"}</dd>
      ${report.protocolVersion && html`<dt>Protocol</dt><dd>${printable(report.protocolVersion)} over ${report.transport}</dd>`}
    </dl>${actions(report, account)}</div>
    ${report.changes && changeSection(report.changes)}
    <h2>Checks</h2>
    ${table("Checks", report.checks, [
      { heading: "Result", cell: checkBadge, class: "fit" },
      { heading: "Check", cell: checkText },
    ])}
    ${toolSection(report)}`;
}

function figures(
  { failed_checks, poisoning_hits, tool_count }: ScreenSummary,
  { checks, latency }: HostedReport,
): Markup {
  const stat = (label: string, value: Fragment, tone?: string) =>
    html`<div class="stat"${tone && html` data-tone="${tone}"`}><dt>${label}</dt><dd>${value ?? "–"}</dd></div>`;
  return html`<dl class="stats">
    ${stat("Checks failed", failed_checks, failed_checks ? "bad" : undefined)}
    ${stat("Poisoning hits", tool_count === null && !poisoning_hits ? undefined : poisoning_hits, poisoning_hits ? "bad" : undefined)}
    ${stat("Not checked", checks.filter(({ status }) => status === "not-checked").length)}
    ${stat("Tools", tool_count)}
    ${stat("Median time to list", latency.list && `${latency.list.medianMs} ms`)}</dl>`;
}

function actions({ id, server_url }: HostedReport, { plan }: Account): Markup {
  const forPro = html`<a href="/screens?server_url=${encodeURIComponent(server_url)}">All reports of this server</a>
    <form method="post" action="/watches">${hidden("server_url", server_url)}
      <button class="quiet">Screen daily</button></form>`;
  return html`<div class="row small screen-only"><a href="/api/v1/mcp-screens/${id}">JSON</a>${plan === "pro" && forPro}</div>`;
}

function changeSection(changes: Changes): Markup {
  const kinds = ["added", "removed", "changed"] as const;
  const rows = kinds.flatMap((kind) => changes[kind].map((tool) => ({ kind, tool })));
  const since = html`since <a href="/screens/${changes.since}">the last screen</a>`;
  if (rows.length === 0) return html`<h2>Changes</h2><p>No tool has changed ${since}.</p>`;
  return html`<h2>Changes</h2><p>These tools differ ${since}.</p>
    ${table("Changed tools", rows, [
      { heading: "Change", cell: ({ kind }) => badge(CHANGE_TONES[kind], kind), class: "fit" },
      { heading: "Tool", cell: ({ tool }) => name(tool) },
    ])}`;
}

/** A screen grades the protocol, so it gives poisoning the status `info`. A reader must not take it so. */
function checkBadge({ id, status }: ScreenCheck): Markup {
  if (id === "description-lint" && status === "info") return badge("bad", "poisoning");
  return badge(STATUS_TONES[status], status.replace("-", " "));
}

function checkText({ id, detail, notes }: ScreenCheck): Markup {
  const items = notes?.map(
    ({ tool, field, problem }) =>
      html`<li>${name(tool)}${field && html` at ${name(field)}`}: ${printable(problem)}</li>`,
  );
  return html`<strong>${id}:</strong> <span class="muted">${printable(detail)}</span>
    ${items && html`<ul class="small">${items}</ul>`}`;
}

function toolSection({ tools, lint }: HostedReport): Fragment {
  if (tools.length === 0) return undefined;
  const poisoned = new Set(lint.map(({ tool }) => tool));
  return html`<h2>Tools</h2>
    ${table("Tools", tools, [
      {
        heading: "Name",
        cell: (tool) => [
          name(tool.name),
          poisoned.has(tool.name) && [" ", badge("bad", "signs of poisoning")],
        ],
      },
      { heading: "Hash", cell: (tool) => shortHash(tool.hash), class: "fit" },
    ])}`;
}
