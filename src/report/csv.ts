import type { InventoryReport } from "../model/inventory.ts";
import { printable } from "../platform/text/printable.ts";

const COLUMNS = [
  ...["label", "generated_at", "stale", "kind", "id", "name", "version", "detail"],
  ...["status", "guarded", "definitions", "match"],
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | boolean>>;

/** A row for each machine, for each of its components and findings, and for each report that was not read. */
export function inventoryCsv({ machines, components, findings, gaps }: InventoryReport): string {
  const origins = new Map(
    machines.map(({ label, generatedAt, stale }) => [label, { label, generated_at: generatedAt, stale }]),
  );
  const line = (row: Row, label = ""): string => {
    const cells: Row = { ...origins.get(label), ...row };
    return COLUMNS.map((column) => cell(String(cells[column] ?? ""))).join(",");
  };
  const lines = [
    COLUMNS.join(","),
    ...machines.map(({ label, file, verdict }) =>
      line({ kind: "machine", name: file, status: verdict }, label),
    ),
    ...components.flatMap(({ kind, id, name, version, detail, match, definitions = [], ...item }) => {
      const unguarded = new Set(item.unguarded);
      const hashes = new Map(
        definitions.flatMap(({ hash, machines }) => machines.map((label) => [label, hash])),
      );
      return item.machines.map((label) => {
        const guarded = kind === "server" ? !unguarded.has(label) : undefined;
        return line(
          { kind, id, name, version, detail, guarded, definitions: hashes.get(label), match },
          label,
        );
      });
    }),
    ...findings.flatMap(({ rule, severity, on, id, machines }) =>
      machines.map((label) => line({ kind: "finding", id, name: on, detail: rule, status: severity }, label)),
    ),
    ...gaps.map(({ file, reason }) => line({ kind: "unreadable", name: file, detail: reason })),
  ];
  return `${lines.join("\r\n")}\r\n`;
}

/** A spreadsheet runs a cell that starts like a formula, quoted or not, and may split at a semicolon too. */
function cell(value: string): string {
  const text = printable(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
