import { basename, join, relative, resolve } from "node:path";
import { z } from "zod";
import type { SavedReport } from "../analysis/inventory/digest.ts";
import { ToolwardError } from "../model/errors.ts";
import { isObject } from "../model/json.ts";
import { MAX_INVENTORY_REPORTS } from "../model/limits.ts";
import { SEVERITIES, VERDICTS } from "../model/severity.ts";
import { displayPath, isFolder, listFolder, statOf } from "../platform/paths.ts";
import { ReadError, readRegularFile } from "../platform/read-file.ts";
import { decodeText } from "../platform/text/decode.ts";
import { groupBy } from "../platform/text/order.ts";
import { formatNumber } from "../platform/text/phrases.ts";

const text = z.string().optional();
const listOf = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).default([]);

const SERVER = z.object({
  name: z.string(),
  client: text,
  status: text,
  url: text,
  runs: text,
  image: text,
  package: z
    .object({
      ecosystem: z.enum(["npm", "pypi", "jsr", "go", "nuget"]),
      name: z.string(),
      version: text,
      pinned: z.boolean(),
    })
    .optional(),
  wrapped: z.object({ guard: z.boolean() }).optional(),
  hooked: z.boolean().optional(),
  surfaceHash: text,
  tools: listOf(z.object({ name: z.string(), hash: text })),
});

/** What an inventory takes from a report of `audit`, of this release or an earlier one. */
const REPORT: z.ZodType<SavedReport> = z.object({
  schemaVersion: z.literal(1),
  label: text,
  generatedAt: text,
  verdict: z.enum(VERDICTS),
  servers: z.array(SERVER),
  skills: listOf(z.object({ name: z.string(), hash: text })),
  components: z
    .array(
      z.object({
        kind: z.enum(["hook", "setting", "agent-file", "plugin"]),
        name: z.string(),
        client: z.string(),
        detail: text,
        matcher: text,
        disabled: z.boolean().optional(),
      }),
    )
    .optional(),
  findings: z.array(
    z.object({
      rule: z.string(),
      severity: z.enum(SEVERITIES),
      server: text,
      client: text,
      subject: z.object({ kind: z.string(), name: z.string() }),
    }),
  ),
  ignored: listOf(z.unknown()),
  gaps: listOf(z.unknown()),
});

export interface ReportFile {
  file: string;
  /** The label of a report that has none: its path from the named folder. */
  name: string;
}

/** The named files, and the JSON files in and below the named folders. */
export function findReports(paths: readonly string[], onUnreadable: (path: string) => void): ReportFile[] {
  const found = new Map<string, string>();
  const add = (file: string, name: string): void => {
    found.set(file, name.replaceAll("\\", "/").replace(/\.json$/i, ""));
    if (found.size <= MAX_INVENTORY_REPORTS) return;
    const message = `There are more than ${formatNumber(MAX_INVENTORY_REPORTS)} reports.`;
    throw new ToolwardError("input", message, "Keep only the newest of each machine, or name fewer folders.");
  };
  const search = (folder: string, root: string): void => {
    for (const entry of listFolder(folder, onUnreadable).filter(({ name }) => !name.startsWith("."))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) search(path, root);
      else if (/\.json$/i.test(path)) add(path, relative(root, path));
    }
  };
  for (const path of paths.map((each) => resolve(each))) {
    if (!statOf(path))
      throw new ToolwardError("input", `There is no file or folder ${displayPath(path)}.`, "Check the path.");
    if (isFolder(path)) search(path, path);
    else add(path, basename(path));
  }
  // Two machines must not pass for one because their files have the same name.
  const uses = groupBy(found.values(), (name) => name);
  return [...found].map(([file, name]) => ({
    file,
    name: uses.get(name)?.length === 1 ? name : displayPath(file).replace(/\.json$/i, ""),
  }));
}

/** The report, or what is wrong with it. The words quote nothing from the file. */
export function readReport(file: string): SavedReport | string {
  let document: unknown;
  try {
    document = JSON.parse(decodeText(readRegularFile(file)));
  } catch (error) {
    return error instanceof ReadError ? error.reason : "it is not valid JSON, or is cut short";
  }
  const { data, error } = REPORT.safeParse(document);
  if (data) return data;
  if (isObject(document) && Number(document.schemaVersion) > 1) return "it needs a newer Toolward";
  const isAudit = isObject(document) && "servers" in document && "findings" in document;
  return isAudit ? `its ${error?.issues[0]?.path.join(".")} is damaged` : "it is no JSON report of an audit";
}
