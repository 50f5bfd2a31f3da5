import { type Fragment, html, type Markup, reportTheme } from "toolward";
import type { Exchange } from "../http/request.ts";
import type { Problem } from "../problem.ts";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill="#17567d" d="M8 0l7 2.6v6.7l-2.5 3.8L8 16l-4.5-2.9L1 9.3V2.6z"/></svg>`;

export const ASSETS = {
  "/theme.css": { type: "text/css; charset=utf-8", body: reportTheme },
  "/icon.svg": { type: "image/svg+xml", body: ICON },
};

/** What a redirect can have the next page say, as `?after=`. */
const NEWS = new Map([
  ["verified", "Your address is verified. Sign in to begin."],
  ["reset", "Your password is changed. Sign in with the new one."],
  ["password", "Your password is changed."],
  ["deletion", "Your account and its data are deleted."],
  ["repeat", "That form had been sent before, so nothing was done a second time."],
]);

/** Answers with a whole page. With a `problem`, under that problem's status. */
export function page(c: Exchange, title: string, content: Fragment, problem?: Problem): Response {
  const news = NEWS.get(c.req.query("after") ?? "");
  const document = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Toolward</title>
<link rel="stylesheet" href="/theme.css">
<link rel="icon" href="/icon.svg">
<header class="masthead"><a class="brand" href="/">Toolward</a><nav aria-label="Main">${navigation(c)}</nav></header>
<main>${news && notice("good", news, "status")}${content}</main>
<footer class="colophon">A screen calls no tool, and its report is no certificate. <a href="/openapi.json">API description</a></footer>
</html>`;
  return c.html(String(document), problem?.status ?? 200, problem?.headers);
}

function navigation(c: Exchange): Fragment {
  const link = (path: string, label: string) =>
    html`<a href="${path}"${c.req.path === path && html` aria-current="page"`}>${label}</a>`;
  if (!c.get("account")) return [link("/sign-in", "Sign in"), link("/sign-up", "Sign up")];
  return [
    link("/screens", "Screens"),
    link("/watches", "Daily"),
    link("/keys", "Keys"),
    link("/account", "Account"),
    action("/sign-out", "Sign out"),
  ];
}

export function problemPage(c: Exchange, problem: Problem): Response {
  const content = html`<h1>${problem.title}</h1><p class="lead">${problem.message}</p><p><a href="/">Back to the start</a></p>`;
  return page(c, problem.title, content, problem);
}

/** What stands between backticks is set as code. */
export function notice(tone: string, text: string, role?: "alert" | "status"): Markup {
  const words = text.split("`").map((part, index) => (index % 2 === 0 ? part : html`<code>${part}</code>`));
  return html`<p class="notice" data-tone="${tone}"${role && html` role="${role}"`}>${words}</p>`;
}

/** A button that posts what does no harm twice. `target` tells a screen reader which of several it is. */
export function action(path: string, label: string, target?: string): Markup {
  const hidden = target && html`<span class="visually-hidden"> ${target}</span>`;
  return html`<form method="post" action="${path}"><button class="quiet">${label}${hidden}</button></form>`;
}

interface Column<Row> {
  heading: string;
  cell(row: Row): Fragment;
  class?: string;
}

/** With more than three columns, a phone shows each row as a block. */
export function table<Row>(label: string, rows: readonly Row[], columns: Column<Row>[]): Markup {
  const head = columns.map((column) => html`<th scope="col" class="${column.class}">${column.heading}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>${columns.map((column) => html`<td class="${column.class}" data-label="${column.heading}">${column.cell(row)}</td>`)}</tr>`,
  );
  return html`<div class="table${columns.length > 3 && " stacked"}" role="region" aria-label="${label}" tabindex="0">
    <table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function badge(tone: string, label: string): Markup {
  return html`<span class="badge" data-tone="${tone}">${label}</span>`;
}

export function time(date: Date): Markup {
  const iso = date.toISOString();
  return html`<time class="nowrap" datetime="${iso}">${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC</time>`;
}

export function shortHash(hash: string): Markup {
  return html`<code class="nowrap" title="${hash}">${hash.slice(0, 12)}</code>`;
}
