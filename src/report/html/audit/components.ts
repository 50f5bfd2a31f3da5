import type { AuditReport } from "../../../model/report.ts";
import { formatNumber } from "../../../platform/text/phrases.ts";
import {
  COMPONENT_COLUMNS,
  componentRow,
  ON_OPEN,
  ON_OPEN_COLUMNS,
  onOpenRows,
} from "../../wording/components.ts";
import type { Fragment } from "../markup.ts";
import type { Section } from "../page.ts";
import { folded, table } from "../parts.ts";
import { passage } from "../text.ts";

const MAX_UNFOLDED = 15;

export function onOpenSection(report: AuditReport): Section {
  return { id: "on-open", title: ON_OPEN, body: tableOf(ON_OPEN_COLUMNS, onOpenRows(report)) };
}

export function componentsSection({ components }: AuditReport): Section {
  const body = tableOf(COMPONENT_COLUMNS, components.map(componentRow));
  return { id: "components", title: "Hooks and settings", count: formatNumber(components.length), body };
}

function tableOf(titles: readonly string[], rows: readonly string[][]): Fragment {
  const columns = titles.map((title) => ({ title }));
  return folded(rows, MAX_UNFOLDED, (some) =>
    table(
      columns,
      some.map((cells) => cells.map((cell) => passage(cell))),
    ),
  );
}
