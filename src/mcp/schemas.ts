import { homedir } from "node:os";
import { z } from "zod";
import { SEVERITIES, type Severity, type Verdict } from "../model/severity.ts";
import type { GapSummary } from "../model/summary.ts";
import { sumOf } from "../platform/text/order.ts";

/** Opening a path that starts with two slashes makes Windows contact that host. */
export const configPath: z.ZodOptional<z.ZodString> = z
  .string()
  .max(1_024)
  .regex(/^(?![\\/]{2})[^\r\n]+$/, "Give a local path.")
  .optional()
  .describe("An MCP config file or a project folder. Default: the user's configs and the current folder.");

/** No shell stands between an agent and us, so `~` is expanded here. */
export function pathsOf(path: string | undefined): string[] {
  return path === undefined ? [] : [path.replace(/^~(?=$|[\\/])/, () => homedir())];
}

/** The most entries in one list of a result. */
export const MAX_LISTED = 30;

export const text: z.ZodString = z.string();
export const count: z.ZodNumber = z.number();
export const severity: z.ZodType<Severity> = z.enum(SEVERITIES);
export const verdict: z.ZodType<Verdict> = z.enum(["risky", "caution", "healthy", "unknown"]);
export const notChecked: z.ZodType<GapSummary[]> = z.array(
  z.object({ server: text.optional(), place: text.optional(), reason: text }),
);
export const omitted: z.ZodNumber = count.describe("Entries left out of the lists for brevity.");

export function omittedFrom(...lists: readonly unknown[][]): number {
  return sumOf(lists, ({ length }) => Math.max(length - MAX_LISTED, 0));
}
