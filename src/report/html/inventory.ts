import type { InventoryItem, InventoryKind, InventoryReport } from "../../model/inventory.ts";
import { SEVERITIES, VERDICTS } from "../../model/severity.ts";
import { counted, formatNumber } from "../../platform/text/phrases.ts";
import {
  caveatsOf,
  countWords,
  definitionWords,
  headlineOf,
  KIND_TITLES,
  variantOf,
  worstFirst,
} from "../wording/inventory.ts";
import { choice, filterForm, toggle } from "./filters.ts";
import { type Fragment, html, type Markup } from "./markup.ts";
import { renderPage, type Section } from "./page.ts";
import { badge, figures, folded } from "./parts.ts";
import { named, passage } from "./text.ts";

const MAX_UNFOLDED_ROWS = 20;
const MAX_UNFOLDED_LABELS = 6;

/** What `inventory` prints, as one HTML file. */
export function inventoryHtml(report: InventoryReport, madeAt: Date): string {
  const { components, gaps } = report;
  const title = headlineOf(report);
  const differing = components.filter(({ definitions }) => definitions);
  const kinds = Object.entries(KIND_TITLES) as [InventoryKind, string][];
  const unread = gaps.map(
    ({ file = "", reason }) => html`<li><code>${passage(file)}</code><p>${passage(reason)}</p></li>`,
  );
  return renderPage({
    title,
    opening: html`<h1>${named(title)}</h1>${totals(report, differing.length)}<p class="muted">${caveatsOf(report).join(" ")}</p>`,
    sections: [
      listSection("unread", "Not read", unread),
      machinesSection(report),
      findingsSection(report),
      listSection("definitions", "Different definitions", differing.map(definitionsRow)),
      ...kinds.map(([kind, name]) => componentsSection(kind, name, components)),
    ],
    madeAt,
  });
}

function totals({ machines, totals: all }: InventoryReport, differing: number): Markup {
  const figure = (title: string, count: number, detail: string, tone: string, section: string) => ({
    title,
    value: formatNumber(count),
    detail,
    tone: count > 0 && tone,
    section: count > 0 && section,
  });
  const ofMachines = `of ${counted(machines.length, "machine")}`;
  return figures([
    figure(
      "Risky",
      machines.filter(({ verdict }) => verdict === "risky").length,
      ofMachines,
      "bad",
      "machines",
    ),
    figure(
      "Unguarded",
      machines.filter(({ unguarded }) => unguarded > 0).length,
      ofMachines,
      "warn",
      "machines",
    ),
    figure("Different definitions", differing, "in one version", "bad", "definitions"),
    figure("Stale", machines.filter(({ stale }) => stale).length, ofMachines, "warn", "machines"),
    figure("Not read", all.unreadable, all.unreadable === 1 ? "report" : "reports", "warn", "unread"),
  ]);
}

function machinesSection({ machines }: InventoryReport): Section {
  const rows = worstFirst(machines).map((machine) => {
    const { label, verdict, stale, servers, unguarded, ignored, gaps, generatedAt } = machine;
    const state = [stale && "stale", unguarded > 0 && "unguarded"].filter(Boolean).join(" ");
    const facts = [
      countWords(machine),
      counted(servers, "server"),
      ignored > 0 && `${ignored} ignored`,
      gaps > 0 && `${gaps} not checked`,
    ];
    return html`<li data-item data-verdict="${verdict}" data-state="${state}"><div class="subject"><span>${badge(verdict)} <strong>${named(label)}</strong> ${unguarded > 0 && badge("warn", `${unguarded} unguarded`)} ${stale && badge("warn", "stale")}</span> <span class="muted">${facts.filter(Boolean).join(" · ")} · <span class="nowrap">${generatedAt.slice(0, 10)}</span></span></div></li>`;
  });
  const verdicts = VERDICTS.filter((verdict) => machines.some((each) => each.verdict === verdict));
  return listSection("machines", "Machines", rows, [
    choice("Verdict", "verdict", verdicts),
    choice("State", "state", ["unguarded", "stale"]),
  ]);
}

function findingsSection({ findings }: InventoryReport): Section {
  const rows = findings.map(
    ({ rule, severity, on, machines }) =>
      html`<li data-item data-severity="${severity}">${badge(severity)} <strong>${named(rule)}</strong> <code>${named(on)}</code>${labels("On", machines)}</li>`,
  );
  const severities = SEVERITIES.filter((severity) => findings.some((each) => each.severity === severity));
  return listSection("findings", "Findings", rows, choice("Severity", "severity", severities));
}

function componentsSection(
  kind: InventoryKind,
  title: string,
  components: readonly InventoryItem[],
): Section {
  const rows = components
    .filter((each) => each.kind === kind)
    .map((each) => {
      const { id, machines, unguarded, definitions } = each;
      const isPartly = unguarded.length > 0 && unguarded.length < machines.length;
      const marks = [
        unguarded.length > 0 && badge("warn", isPartly ? "partly unguarded" : "unguarded"),
        definitions && html` ${badge("bad", "different definitions")}`,
      ];
      return html`<li data-item="${id}" data-state="${unguarded.length > 0 && "unguarded"}">${nameOf(each)} ${marks}${labels("On", machines)}${isPartly && labels("Unguarded on", unguarded)}</li>`;
    });
  const controls =
    kind === "server"
      ? html`<div class="toggles">${toggle("state", "unguarded", "Only unguarded")}</div>`
      : "";
  return listSection(`${kind}s`, title, rows, controls);
}

function definitionsRow(item: InventoryItem): Markup {
  return html`<li>${nameOf(item)}${item.definitions?.map(
    (each) => html`<p><code>${passage(definitionWords(each))}</code></p>${labels("On", each.machines)}`,
  )}</li>`;
}

function nameOf(item: InventoryItem): Markup {
  return html`<strong>${named(item.name)}</strong> <code>${named(variantOf(item))}</code>`;
}

/** A long list is one click away, and a search finds a machine in it all the same. */
function labels(lead: string, all: readonly string[]): Markup {
  const names = all.map((label, at) => [at > 0 && ", ", named(label)]);
  return all.length > MAX_UNFOLDED_LABELS
    ? html` <details class="small muted"><summary>${lead} ${counted(all.length, "machine")}</summary> ${names}</details>`
    : html` <p class="small muted">${lead} ${names}</p>`;
}

/** With `controls`, a list of several rows can be searched. */
function listSection(id: string, title: string, rows: readonly Markup[], controls?: Fragment): Section {
  const form = controls !== undefined && rows.length > 1 && filterForm(title.toLowerCase(), controls);
  const list = (some: readonly Markup[]): Markup => html`<ul class="rows">${some}</ul>`;
  const body = rows.length > 0 && [
    form,
    controls === undefined ? list(rows) : folded(rows, MAX_UNFOLDED_ROWS, list),
  ];
  return { id, title, count: formatNumber(rows.length), body };
}
