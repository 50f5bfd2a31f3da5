const FRAME = `
:root { --measure: 68rem; }
main { overflow-wrap: anywhere; }
.masthead nav { font-size: 0.9375rem; }
figure { margin: 0; }
h2 { margin-top: 2.5rem; margin-bottom: 0.75rem; }
h3 a { color: inherit; text-decoration-color: var(--line-strong); text-decoration-thickness: 1px; }
small { color: var(--muted); font-size: 0.8125rem; font-weight: 400; }
.count { color: var(--muted); font-weight: 500; white-space: nowrap; }
.number, th { overflow-wrap: normal; }
td.number { white-space: nowrap; }
th, td { padding-block: 0.4rem; }
.badge { max-width: 100%; overflow: hidden; text-overflow: ellipsis; vertical-align: middle; }
.stats .stat dd { font-variant-numeric: normal; }
.stat small { display: block; line-height: 1.35; }
.stat dt a { color: inherit; text-decoration-color: var(--line-strong); }
.stat[data-tone=""] dd { color: var(--ink); }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 var(--gap); }
[id] { scroll-margin-top: 1rem; }`;

const OPENING = `
.verdict { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 7fr); align-items: center; gap: 1rem 2rem;
  padding: 1.5rem; border-radius: 0.75rem; background: var(--wash); }
.verdict h1 { margin-bottom: 0.35rem; }
.verdict h1 strong { display: block; color: var(--tone); font-size: 2.75rem; line-height: 1.1; letter-spacing: -0.03em; text-transform: capitalize; }
.eyebrow { display: block; color: var(--muted); font-size: 0.9375rem; font-weight: 400; letter-spacing: 0; }
.eyebrow > span { font-weight: 600; }
.verdict p, .verdict .stats { margin: 0; }
.verdict .stats { grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); }
.verdict .stat { border-color: transparent; }
.verdict .stat dd { font-size: 1.75rem; line-height: 1.35; }
.steps { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr)); gap: 0.75rem; padding: 0; list-style: none; counter-reset: step; }
.steps li { margin: 0; padding: 1rem 1.15rem; font-size: 0.9375rem; counter-increment: step; }
.steps li::before { content: counter(step); display: inline-grid; place-items: center; width: 1.4rem; height: 1.4rem; margin-right: 0.5rem;
  border-radius: 50%; background: var(--ink); color: var(--surface); font-size: 0.8125rem; font-weight: 700; vertical-align: middle; }
.steps h3 { margin: 0.7rem 0 0.3rem; }
.steps :is(p, .where) { margin-bottom: 0.5rem; }`;

// Clipping keeps piled-up combining marks from covering the report's own words.
const QUOTES = `
.quote { margin: 0.5rem 0; padding: 0.6rem 0.85rem; overflow: hidden; border-radius: 0.375rem; background: var(--sunken);
  font: 0.8125rem/1.65 var(--mono); white-space: pre-wrap; }
.notice .quote { background: var(--surface); }
.card, .block, .rows > li { overflow: clip; }
.narration blockquote { margin: 0; white-space: pre-wrap; }
mark { box-shadow: 0 1.5px var(--warn); font-weight: 600; box-decoration-break: clone; }
ins, del { padding: 0.1em 0.15em; border-radius: 0.2em; }
ins { text-underline-offset: 0.25em; }
.unseen { margin-inline: 0.1em; padding: 0 0.3em; border: 1px dashed var(--critical); border-radius: 0.25em; background: var(--critical-wash);
  color: var(--critical); font: 600 0.85em var(--mono); }`;

const BLOCKS = `
.block, .rows { margin-bottom: 0.6rem; border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface); }
.block > summary { display: grid; align-items: center; gap: 0.15rem 0.85rem; padding: 0.7rem 2.5rem 0.7rem 1rem; position: relative;
  list-style: none; font-weight: 400; outline-offset: -2px; border-radius: var(--radius); }
.block > summary::-webkit-details-marker { display: none; }
.block > summary::after { content: ""; position: absolute; top: calc(50% - 0.3rem); right: 1.1rem; width: 0.45rem; height: 0.45rem;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg; }
.block[open] > summary::after { rotate: 45deg; }
.block > summary .badge { text-align: center; }
.rule { border-left: 3px solid var(--tone); }
.rule > summary { grid-template-columns: 5rem minmax(0, 1fr) auto; }
.rule[open] > summary { position: sticky; top: 0; z-index: 1; border-radius: 0; background: var(--surface); box-shadow: 0 1px var(--line); }
.rule h3 { margin: 0; }
.finding, .advice, .inside, .rule > .more > summary { padding: 0.85rem 1rem; border-top: 1px solid var(--line); font-size: 0.9375rem; }
.finding p, .rows p, .notice p { margin: 0.15rem 0; }
.finding { scroll-margin-top: 7rem; }
.finding:target { box-shadow: inset 0 0 0 2px var(--accent); }
.more .finding, .events > li:nth-child(n + 100) { content-visibility: auto; contain-intrinsic-size: auto 6rem; }
.subject { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1.5rem; }
.subject .muted { font-size: 0.8125rem; }
.advice { background: var(--page); }
.advice .facts { margin: 0; }
.advice dt { font-weight: 600; }
.server { margin-bottom: 0.4rem; }
.server > summary { grid-template-columns: 5.5rem minmax(0, 1fr) minmax(0, 1fr) 13.5rem; font-size: 0.875rem; }
.server > summary strong { margin-right: 0.25rem; font-size: 1rem; }
.inside { scroll-margin-top: 6rem; }
.inside > :last-child, .usage > .table:last-child { margin-bottom: 0; }
.more { margin-bottom: var(--gap); }
.rule > .more { margin: 0; }
.rest, .rest > summary, .rest::details-content { display: inline; }
.rest:not([open])::details-content { display: none; }
.rest > summary { color: var(--accent); font-weight: 400; text-decoration: underline dotted; text-underline-offset: 0.18em; }
.rest[open] > summary::after { content: ":"; }
.more > summary { padding-block: 0.4rem; color: var(--accent); font-size: 0.9375rem; outline-offset: -2px; }
.rows { padding: 0; list-style: none; font-size: 0.9375rem; }
.rows > li { padding: 0.7rem 1rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.gaps { border-left: 3px solid var(--warn); background: var(--warn-wash); }
.gaps .quote { background: var(--surface); }
.usage > h3, .health > h3 { margin-bottom: 0.85rem; font-size: 1.1rem; }
.usage > ul { padding-left: 1.2rem; font-size: 0.9375rem; }`;

const FILTERS = `
.filters { display: flex; flex-wrap: wrap; align-items: end; gap: 0.6rem 0.75rem; margin-bottom: 0.75rem; }
.filters > label { flex: 1 1 8rem; min-width: 0; color: var(--muted); font-size: 0.8125rem; }
.filters > .search { flex: 2 1 11rem; }
.filters :is(input[type="search"], select) { height: 2.25rem; padding-block: 0; font-size: 0.9375rem; font-weight: 400; }
.filters button.quiet, .toggles { min-height: 2.25rem; }
.toggles { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.6rem; }
.toggle { display: inline-flex; align-items: center; gap: 0.3rem; min-height: 1.5rem; cursor: pointer; }
.toggle input { margin: 0; accent-color: var(--accent); }
th button { padding: 0.2rem 0; border: 0; background: none; color: inherit; letter-spacing: inherit; text-transform: inherit; white-space: nowrap; }
th button::after { content: " ↕"; }
th[aria-sort] { color: var(--ink); }
th[aria-sort="ascending"] button::after { content: " ↑"; }
th[aria-sort="descending"] button::after { content: " ↓"; }
.filtered { margin: 0; font-size: 0.9375rem; font-weight: 600; }
.filtered:not(:empty) { margin-bottom: 0.75rem; }`;

const MEDIA = `
@media screen and (max-width: 52rem) {
  .verdict { grid-template-columns: minmax(0, 1fr); padding: 1.1rem; }
  .server > summary { grid-template-columns: 5.5rem minmax(0, 1fr); }
  .server > summary > :nth-child(n + 3) { grid-column: 2; text-align: left; }
}
@media (max-width: 40rem) {
  .masthead, main, .colophon { padding-inline: 0.75rem; }
  .masthead nav { gap: 0 1rem; }
  .card { padding: 0.85rem; }
  .verdict .stats { grid-template-columns: 1fr 1fr; }
  .stat:last-child:nth-child(odd) { grid-column: 1 / -1; }
  table { font-size: 0.8125rem; }
  th, td { padding-inline: 0.4rem; }
  thead th { font-size: 0.6875rem; letter-spacing: 0; }
}
@page { margin: 14mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; } }
@media print {
  * { print-color-adjust: exact; }
  main { padding-top: 1rem; }
  details::details-content, .more .finding, .events > li:nth-child(n + 100) { content-visibility: visible; }
  .filters, .more > summary, .block > summary::after, .server:not([open]) .table { display: none; }
  .rule, .finding, .advice, .rows > li, figure, .server:not([open]) { break-inside: avoid; }
  .rest:not([open])::details-content { display: inline; }
  .usage { break-inside: auto; }
  summary { break-after: avoid; }
  .advice, .legend { break-before: avoid; }
}`;

/** What the report adds to the shared theme, charts aside. */
export const reportStyles: string = [FRAME, OPENING, QUOTES, BLOCKS, FILTERS, MEDIA].join("\n");
