import { createHash } from "node:crypto";
import { VERSION } from "../../platform/package.ts";
import { minuteOf } from "../wording/health.ts";
import { chartStyles } from "./chart-styles.ts";
import { FILTER_SCRIPT } from "./filters.ts";
import { type Fragment, html, trustedMarkup } from "./markup.ts";
import { reportStyles } from "./report-styles.ts";
import { SORT_SCRIPT } from "./sorting.ts";
import { label } from "./text.ts";
import { reportTheme } from "./theme.ts";

export interface Section {
  id: string;
  title: string;
  /** Shown beside the title. */
  count?: string;
  body: Fragment;
}

export interface Page {
  title: string;
  /** What stands above the sections. It holds the `h1`. */
  opening: Fragment;
  /** Those without a body are left out. */
  sections: Section[];
  madeAt: Date;
}

const STYLES = [reportTheme, reportStyles, chartStyles].join("\n");
const SCRIPT = FILTER_SCRIPT + SORT_SCRIPT;

/** One file that may run its own script and styles, and nothing else. */
export function renderPage({ title, opening, sections, madeAt }: Page): string {
  const filled = sections.filter(({ body }) => body);
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(STYLES)}`,
    `script-src ${hashOf(SCRIPT)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${trustedMarkup(policy.join("; "))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${label(title)} · Toolward</title>
<style>${trustedMarkup(STYLES)}</style>
</head>
<body>
<header class="masthead"><a class="brand" href="#top">Toolward</a>
<nav aria-label="Sections">${filled.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav></header>
<main id="top">
${opening}
${filled.map(sectionMarkup)}</main>
<footer class="colophon">Made by Toolward ${VERSION} on ${minuteOf(madeAt.toISOString())}. This file loads nothing from outside.</footer>
<script>${trustedMarkup(SCRIPT)}</script>
</body>
</html>
`.toString();
}

function sectionMarkup({ id, title, count, body }: Section): Fragment {
  return html`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}${count && html` <span class="count">${count}</span>`}</h2>\n${body}</section>\n`;
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
