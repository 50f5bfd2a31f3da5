import type { Gap } from "../../model/location.ts";
import { formatNumber, listed } from "../../platform/text/phrases.ts";
import { groupedGaps } from "../wording/audit.ts";
import { type Fragment, html, type Markup } from "./markup.ts";
import { label, passage, prose, quotation } from "./text.ts";

const MAX_UNFOLDED_ROWS = 5;

export interface Column {
  title: string;
  numeric?: boolean;
}

export interface Figure {
  title: string;
  value: Fragment;
  detail?: Fragment;
  tone?: string | false;
  /** The id of the section that tells more. */
  section?: string | false;
}

export function badge(tone: string, words: string = tone): Markup {
  return html`<span class="badge" data-tone="${label(tone)}">${label(words)}</span>`;
}

export function figures(all: readonly Figure[]): Markup {
  return html`<dl class="stats">${all.map(
    ({ title, value, detail, tone, section }) =>
      html`<div class="stat" data-tone="${tone}"><dt>${section ? html`<a href="#${section}">${title}</a>` : title}</dt><dd>${value}${detail && html`<small>${detail}</small>`}</dd></div>`,
  )}</dl>`;
}

/** Rows without a value are left out. */
export function facts(rows: readonly (readonly [string, Fragment])[]): Fragment {
  const filled = rows.filter(([, value]) => value);
  return (
    filled.length > 0 &&
    html`<dl class="facts">${filled.map(([title, value]) => html`<dt>${title}</dt><dd>${value}</dd>`)}</dl>`
  );
}

/**
 * With more than three columns, a phone shows each row as a block. In a sortable table, each cell of a
 * numeric column comes from `sortedAs`.
 */
export function table(
  columns: readonly Column[],
  rows: readonly Fragment[][],
  { sortable = false }: { sortable?: boolean } = {},
): Fragment {
  const isStacked = columns.length > 3;
  const classes = columns.map(({ numeric }) => numeric && html` class="number"`);
  const labels = columns.map(({ title }) => isStacked && html` data-label="${title}"`);
  const head = columns.map(({ title }, index) => html`<th scope="col"${classes[index]}>${title}</th>`);
  const body = rows.map(
    (cells) =>
      html`<tr>${cells.map((cell, index) => html`<td${classes[index]}${labels[index]}>${cell}</td>`)}</tr>`,
  );
  return (
    rows.length > 0 &&
    html`<div class="table${isStacked && " stacked"}"><table${sortable && html` data-sortable`}><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`
  );
}

/** `a, b and 3 more`, where the last words unfold the others. It cannot stand in a paragraph. */
export function nameList(names: readonly string[], max: number): Fragment {
  if (names.length <= max + 1) return passage(listed(names));
  const rest = names.slice(max);
  return html`${passage(names.slice(0, max).join(", "))} <details class="rest"><summary>and ${formatNumber(rest.length)} more</summary> ${passage(rest.join(", "))}</details>`;
}

export function bullets(sentences: readonly string[]): Fragment {
  return sentences.length > 0 && html`<ul>${sentences.map((each) => html`<li>${passage(each)}</li>`)}</ul>`;
}

/** The first `max` items, and the others one click away. */
export function folded<Item>(
  items: readonly Item[],
  max: number,
  render: (items: readonly Item[]) => Fragment,
): Fragment {
  if (items.length <= max + 1) return render(items);
  const more = `${formatNumber(items.length - max)} more`;
  return html`${render(items.slice(0, max))}<details class="more" data-group><summary>${more}</summary>${render(items.slice(max))}</details>`;
}

/** A length in an SVG that stretches with the page. */
export function percent(part: number, whole: number): string {
  return `${whole > 0 ? Number(((100 * part) / whole).toFixed(2)) : 0}%`;
}

export function gapList(gaps: readonly Gap[]): Fragment {
  const items = groupedGaps(gaps, Number.POSITIVE_INFINITY).map(
    ({ about, reason, stderr, hint }) =>
      html`<li>${about && html`<strong class="mono">${passage(about)}</strong>`}<p>${passage(reason)}</p>${stderr && quotation(passage(stderr))}${hint && html`<p><strong>Next:</strong> ${prose(hint)}</p>`}</li>`,
  );
  return (
    items.length > 0 && folded(items, MAX_UNFOLDED_ROWS, (some) => html`<ul class="rows gaps">${some}</ul>`)
  );
}
