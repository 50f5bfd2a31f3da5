const LIGHT = `
  color-scheme: light;
  --page: #f7f7f4; --surface: #ffffff; --sunken: #efefea; --line: #deded7; --line-strong: #85857d;
  --ink: #1b1d1f; --muted: #595e63; --accent: #17567d; --on-accent: #ffffff;
  --critical: #8f1230; --critical-wash: #fbe4e9;
  --bad: #a8321a; --bad-wash: #fce9e3;
  --warn: #7a5200; --warn-wash: #fbf0d3;
  --good: #1c6540; --good-wash: #e1f2e7;
  --note: #17567d; --note-wash: #e3eff7;`;

const DARK = `
  color-scheme: dark;
  --page: #131517; --surface: #1b1e21; --sunken: #25292d; --line: #32373c; --line-strong: #767e86;
  --ink: #e8e9e6; --muted: #a3a9af; --accent: #86c3ea; --on-accent: #0e1a22;
  --critical: #ff9db1; --critical-wash: #431a24;
  --bad: #ffa58d; --bad-wash: #3e211a;
  --warn: #ecc566; --warn-wash: #372d13;
  --good: #86d6a6; --good-wash: #17301f;
  --note: #86c3ea; --note-wash: #172c3a;`;

const TOKENS = `
:root {${LIGHT}
  --sans: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, monospace;
  --radius: 0.5rem; --gap: 1rem; --measure: 62rem;
}
@media screen and (prefers-color-scheme: dark) { :root {${DARK} } }`;

const TEXT = `
*, *::before, *::after { box-sizing: border-box; }
[hidden] { display: none !important; }
html { -webkit-text-size-adjust: 100%; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.55 var(--sans); }
h1, h2, h3, p, li, dd, code { overflow-wrap: anywhere; }
h1, h2, h3 { margin: 0 0 0.5em; line-height: 1.25; font-weight: 650; letter-spacing: -0.012em; }
h1 { font-size: 1.75rem; }
h2 { font-size: 1.2rem; margin-top: 2.25rem; }
h3 { font-size: 1rem; }
p, ul, ol, dl, pre { margin: 0 0 var(--gap); }
a { color: var(--accent); text-underline-offset: 0.18em; }
code, pre, .mono { font-family: var(--mono); font-size: 0.875em; }
pre { padding: 0.75rem 1rem; border-radius: var(--radius); background: var(--sunken); white-space: pre-wrap; overflow-wrap: anywhere; }
pre code { font-size: 1em; }
ins { background: var(--good-wash); color: var(--good); }
del { background: var(--bad-wash); color: var(--bad); }
mark { padding: 0 0.15em; border-radius: 0.2em; background: var(--warn-wash); color: var(--warn); }
summary { cursor: pointer; font-weight: 600; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.lead { color: var(--muted); font-size: 1.06rem; max-width: 44rem; margin-bottom: 1.5rem; }
.muted { color: var(--muted); }
.small { font-size: 0.875rem; }
.visually-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }`;

const LAYOUT = `
.masthead, main, .colophon { padding-inline: max(1.25rem, calc((100% - var(--measure)) / 2)); }
.masthead { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.5rem 2rem;
  padding-block: 0.8rem; border-bottom: 1px solid var(--line); background: var(--surface); }
.brand { display: inline-flex; align-items: center; gap: 0.55rem; color: var(--ink); font-weight: 700; text-decoration: none; }
.brand::before { content: ""; width: 1rem; height: 1.15rem; background: var(--accent);
  clip-path: polygon(50% 0, 100% 16%, 100% 58%, 82% 82%, 50% 100%, 18% 82%, 0 58%, 0 16%); }
.masthead nav, .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 1.25rem; }
.masthead nav a { padding-block: 0.25rem; color: var(--muted); text-decoration: none; }
.masthead nav a:hover, .masthead nav a[aria-current] { color: var(--ink); box-shadow: 0 2px var(--accent); }
main { padding-block: 2.25rem 3rem; }
.narrow { max-width: 26rem; margin-inline: auto; }
.colophon { padding-block: 1.25rem 2rem; border-top: 1px solid var(--line); color: var(--muted); font-size: 0.875rem; }
.card, .stat, .table { border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface); }
.card { margin-bottom: var(--gap); padding: 1.25rem; }
.card > :first-child { margin-top: 0; }
.card > :last-child, .notice > :last-child { margin-bottom: 0; }
.stats { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.75rem; }
.stat { padding: 0.8rem 1rem; }
.stat dt { color: var(--muted); font-size: 0.8125rem; }
.stat dd { margin: 0; font-size: 1.375rem; font-weight: 650; font-variant-numeric: tabular-nums; }
.facts { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.35rem 1.5rem; align-items: baseline; }
.facts dt { color: var(--muted); }
.facts dd { margin: 0; }
.table { position: relative; margin-bottom: var(--gap); overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.9375rem; }
th, td { padding: 0.6rem 1rem; text-align: left; vertical-align: baseline; }
thead th { color: var(--muted); font-size: 0.75rem; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase; }
tbody tr { border-top: 1px solid var(--line); }
td a { overflow-wrap: anywhere; }
td .badge { margin-block: 0.1rem; }
td ul { margin: 0.35rem 0 0; padding-left: 1.25rem; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.fit { width: 1%; }
.nowrap, .nowrap code { white-space: nowrap; }`;

// A tone is never the only signal: a badge or notice always says in words what it means.
const TONES = `
[data-tone] { --tone: var(--muted); --wash: var(--sunken); }
[data-tone="critical"] { --tone: var(--critical); --wash: var(--critical-wash); }
:is([data-tone="bad"], [data-tone="high"], [data-tone="risky"]) { --tone: var(--bad); --wash: var(--bad-wash); }
:is([data-tone="warn"], [data-tone="medium"], [data-tone="caution"]) { --tone: var(--warn); --wash: var(--warn-wash); }
:is([data-tone="good"], [data-tone="healthy"]) { --tone: var(--good); --wash: var(--good-wash); }
:is([data-tone="note"], [data-tone="low"]) { --tone: var(--note); --wash: var(--note-wash); }
.badge { display: inline-block; padding: 0.08rem 0.55rem; border-radius: 1rem; background: var(--wash, var(--sunken));
  color: var(--tone, var(--muted)); font: 600 0.8125rem/1.5 var(--sans); letter-spacing: 0; white-space: nowrap; }
.notice { margin-bottom: var(--gap); padding: 0.75rem 1rem; border-radius: var(--radius); background: var(--wash, var(--sunken)); }
.notice, .card[data-tone] { border-left: 3px solid var(--tone, var(--muted)); }
.stat[data-tone] dd { color: var(--tone); }`;

const CONTROLS = `
form { margin: 0; }
label { display: block; font-size: 0.9375rem; font-weight: 600; }
.field { margin-bottom: var(--gap); }
.hint { margin: 0.25rem 0 0; color: var(--muted); font-size: 0.8125rem; }
input, select, button { font: inherit; }
input:not([type="checkbox"], [type="radio"]), select { width: 100%; margin-top: 0.25rem; padding: 0.5rem 0.7rem;
  border: 1px solid var(--line-strong); border-radius: 0.375rem; background: var(--surface); color: var(--ink); }
::placeholder { color: var(--muted); opacity: 1; }
button, .button { display: inline-block; padding: 0.5rem 1.1rem; border: 1px solid var(--accent); border-radius: 0.375rem;
  background: var(--accent); color: var(--on-accent); font-weight: 600; text-decoration: none; cursor: pointer; }
button:hover, .button:hover { filter: brightness(1.08); }
button.quiet, .button.quiet { padding: 0.2rem 0.7rem; border-color: var(--line-strong); background: none; color: var(--ink);
  font-size: 0.875rem; font-weight: 500; white-space: nowrap; }`;

const MEDIA = `
@media (max-width: 40rem) {
  h1 { font-size: 1.4rem; }
  .masthead nav form { position: absolute; top: 0.65rem; right: 1.25rem; }
  main { padding-block: 1.5rem 2rem; }
  th, td { padding-inline: 0.65rem; }
  .facts { grid-template-columns: minmax(0, 1fr); gap: 0; }
  .facts dd { margin-bottom: 0.5rem; }
  .stacked :is(table, thead, tbody) { display: block; }
  .stacked tr { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.3rem 1rem; padding: 0.6rem 0.65rem; }
  .stacked :is(th, td) { width: auto; max-width: 100%; padding: 0; text-align: left; }
  .stacked td:first-child { flex-basis: 100%; }
  .stacked td:empty { display: none; }
  .stacked td + td:not(:has(form))::before { content: attr(data-label) " "; color: var(--muted); font-size: 0.8125rem; }
  .stacked thead:not(:has(button)) { position: absolute; clip-path: inset(50%); }
  .stacked thead:not(:has(button)) + tbody > :first-child { border-top: 0; }
}
@media print {
  :root { --page: #ffffff; font-size: 10pt; }
  .masthead, main, .colophon { padding-inline: 0; }
  .masthead nav, form, .screen-only { display: none; }
  .card, .stat, .notice, tr { break-inside: avoid; }
  h2, h3 { break-after: avoid; }
  .table { overflow: visible; }
  .badge, .notice, .brand::before, ins, del, mark { print-color-adjust: exact; }
}`;

/**
 * The stylesheet that the HTML report and the hosted service share. It loads nothing. `data-tone`
 * takes a severity, a verdict, or one of `good`, `warn`, `bad` and `note`; anything else is grey.
 */
export const reportTheme: string = [TOKENS, TEXT, LAYOUT, TONES, CONTROLS, MEDIA].join("\n");
