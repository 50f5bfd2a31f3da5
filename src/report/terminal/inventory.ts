import type { InventoryItem, InventoryReport } from "../../model/inventory.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed, shortened } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import {
  caveatsOf,
  countWords,
  definitionWords,
  headlineOf,
  KIND_TITLES,
  variantOf,
  worstFirst,
} from "../wording/inventory.ts";
import { item, type Lines, moreLine, page, paragraphs, section, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const MAX_ROWS = 15;
const MAX_LABELS = 4;
const MAX_DETAIL = 60;

export function renderInventory(report: InventoryReport, paint: Paint, verbose = false): string {
  const { machines, components, findings, gaps } = report;
  // Who runs a package is the whole answer, so none of it is cut.
  const isWhole = verbose || report.package !== undefined;
  const where = (labels: readonly string[]): string =>
    printable(listed(labels, isWhole ? undefined : MAX_LABELS));
  const cut = <Row>(title: string, rows: readonly Row[], render: (rows: readonly Row[]) => Lines): Lines => {
    const shown = isWhole ? rows : rows.slice(0, MAX_ROWS);
    return section(title, paint, render(shown), moreLine(rows.length - shown.length, paint));
  };
  const itemLines = (
    title: string,
    items: readonly InventoryItem[],
    labelsOf: (each: InventoryItem) => string[],
  ): Lines =>
    cut(
      title,
      items.toSorted((a, b) => labelsOf(b).length - labelsOf(a).length),
      (some) => some.map((each) => [item(nameOf(each)), wrap(where(labelsOf(each)), paint.faint("    on "))]),
    );
  const listedKinds = components.filter(
    ({ kind }) => verbose || (kind !== "setting" && kind !== "agent-file"),
  );
  return page(
    wrap(printable(headlineOf(report))).map(paint.heading),
    cut("Machines", worstFirst(machines), (some) =>
      table(
        some.map((each) => [
          printable(each.label),
          paint.verdict(each.verdict),
          countWords(each),
          each.unguarded > 0 ? `${each.unguarded} of ${each.servers} unguarded` : "",
          each.generatedAt.slice(0, 10),
        ]),
      ),
    ),
    cut("Findings", findings, (some) =>
      some.map(({ severity, rule, on, machines }) => [
        wrap(printable(`${rule}: ${on}`), `  ${paint.severity(severity)} `, "    "),
        wrap(where(machines), paint.faint("    on ")),
      ]),
    ),
    cut(
      "One version, different definitions",
      components.filter(({ definitions }) => definitions),
      (some) =>
        some.map((each) => [
          item(nameOf(each)),
          each.definitions?.map((own) =>
            wrap(`${printable(definitionWords(own))}: ${where(own.machines)}`, "    ", "      "),
          ),
        ]),
    ),
    ...[...groupBy(listedKinds, ({ kind }) => kind)].map(([kind, own]) =>
      itemLines(KIND_TITLES[kind], own, (each) => each.machines),
    ),
    itemLines(
      "Unguarded",
      components.filter(({ unguarded }) => unguarded.length > 0),
      (each) => each.unguarded,
    ),
    cut(
      "Stale",
      machines.filter(({ stale }) => stale),
      (some) => table(some.map(({ label, generatedAt }) => [printable(label), generatedAt.slice(0, 10)])),
    ),
    cut("Not read", gaps, (some) => some.map(({ file, reason }) => item(`${file}: ${reason}`))),
    paragraphs(caveatsOf(report)),
  );
}

function nameOf(each: InventoryItem): string {
  return `${each.name} ${shortened(variantOf(each), MAX_DETAIL)}`;
}
