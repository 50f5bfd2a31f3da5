import type { ExceptionReport } from "../../model/policy.ts";
import { counted } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { page, paragraphs, table } from "./layout.ts";

export function renderException({ dryRun, file, entry, findings }: ExceptionReport): string {
  return page([
    paragraphs([`${file} ${dryRun ? "would ignore" : "now ignores"} ${counted(findings, "finding")}:`]),
    table(Object.entries(entry).map((row) => row.map(printable))),
  ]);
}
