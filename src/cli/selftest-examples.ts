import { existsSync } from "node:fs";
import { ToolwardError } from "../model/errors.ts";
import type { Redacted } from "../model/redacted.ts";
import type { SelftestExamples, SelftestReport } from "../model/selftest.ts";
import { counted } from "../platform/text/phrases.ts";
import { replaceFile, requireInsideProject } from "../platform/write-file.ts";
import { storedText } from "../store/files.ts";
import { confirm, isInteractive } from "./interaction.ts";
import { notify, requireWritable } from "./output.ts";

const USUAL_FILE = "toolward.examples.json";

/** Fails before the run. A file that is there holds the author's work. */
export function requireNewFile(file: string): void {
  if (existsSync(file)) {
    const hint = `Use it with --examples ${file}, or name a new file.`;
    throw new ToolwardError("input", `${file} exists already, and was left as it is.`, hint);
  }
  requireWritable(file);
}

export function writeExamples(file: string, { tools }: Redacted<SelftestReport>): void {
  const entries = tools.flatMap(({ name, placeholders }) => (placeholders ? [[name, placeholders]] : []));
  const examples: SelftestExamples = { schemaVersion: 1, tools: Object.fromEntries(entries) };
  requireInsideProject(file, process.cwd());
  replaceFile(file, storedText(examples), { expected: null });
  notify(`Wrote ${file}. Put in arguments that work, then run again with --examples ${file}`);
}

/** Where tools refused every invented call. */
export async function offerExamples(report: Redacted<SelftestReport>): Promise<void> {
  const { length } = report.tools.filter((tool) => tool.placeholders && tool.calls > 0 && !tool.succeeded);
  if (length === 0) return;
  const lead = `${counted(length, "tool")} refused every invented call.`;
  if (existsSync(USUAL_FILE)) notify(`${lead} Add --examples ${USUAL_FILE} to use your own arguments.`);
  else if (!isInteractive())
    notify(`${lead} Add --write-examples ${USUAL_FILE} to get a file for your own arguments.`);
  else if (await confirm(`${lead} Write ${USUAL_FILE} for your own arguments?`))
    writeExamples(USUAL_FILE, report);
}
