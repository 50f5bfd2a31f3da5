import { homedir } from "node:os";
import { z } from "zod";
import type { Severity } from "../model/severity.ts";
import type { AuditSummary, InspectSummary } from "../operations/summary/audit.ts";
import type { HealthSummary, ScanSummary } from "../operations/summary/health.ts";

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

const text = z.string();
const count = z.number();
export const severity: z.ZodType<Severity> = z.enum(["critical", "high", "medium", "low", "info"]);
const verdict = z.enum(["risky", "caution", "healthy", "unknown"]);
const can = z.array(
  z.enum([
    "read-files",
    "read-secrets",
    "write",
    "run-commands",
    "run-sql",
    "fetch",
    "send",
    "delete",
    "pay",
  ]),
);
const notChecked = z.array(z.object({ server: text.optional(), place: text.optional(), reason: text }));
const omitted = count.describe("Entries left out of the lists for brevity.");

const finding = z.object({
  rule: text,
  severity,
  what: text,
  server: text.optional(),
  subject: z.object({
    kind: z.enum(["config", "server", "instructions", "tool", "prompt", "resource", "template", "skill"]),
    name: text,
  }),
  field: text.optional(),
  place: text.optional(),
  signals: z.array(text).optional(),
  switchOff: z.array(text).optional(),
  fix: text,
});

const audit = z.object({
  verdict,
  counts: z.object({ critical: count, high: count, medium: count, low: count, info: count }),
  coverage: z.array(
    z.object({
      area: z.enum(["config", "agent", "definitions", "code", "dependencies", "health", "behaviour"]),
      status: z.enum(["checked", "partial", "not-checked"]),
      reason: text,
    }),
  ),
  findings: z.array(finding),
  servers: z.array(
    z.object({
      name: text,
      client: text.optional(),
      status: z.enum(["examined", "not-started", "disabled", "protected", "unreachable"]),
      verdict,
      approval: z.enum(["pinned", "unchanged", "changed", "accepted"]).optional(),
      toolCount: count.optional(),
      tokens: count.optional(),
      can: can.optional(),
    }),
  ),
  notChecked,
  ignored: count.describe("Findings that a policy file ignores."),
  omitted,
});

export const auditSummary: z.ZodType<AuditSummary> = audit;

export const inspectSummary: z.ZodType<InspectSummary> = audit.extend({
  tools: z.array(z.object({ name: text, tokens: count, can })),
});

export const healthSummary: z.ZodType<HealthSummary> = z.object({
  target: text,
  version: text.optional(),
  verdict,
  score: count.optional().describe("Out of 100, over what could be checked."),
  reasons: z.array(text),
  coverage: count.describe("How many of the 100 points could be checked."),
  advisoryCount: count,
  advisories: z.array(
    z.object({
      id: text,
      severity: z.enum(["critical", "high", "medium", "low", "unknown"]),
      malware: z.boolean(),
      fixedIn: text.optional(),
    }),
  ),
  warnings: z.array(text),
  unchecked: z.array(text),
});

export const scanSummary: z.ZodType<ScanSummary> = z.object({
  verdict,
  totals: z.object({
    servers: count,
    healthy: count,
    caution: count,
    risky: count,
    unknown: count,
    noPackage: count,
  }),
  servers: z.array(
    z.object({
      name: text,
      client: text.optional(),
      verdict,
      lookup: z.enum(["checked", "no-package", "not-found", "not-checked"]),
      health: healthSummary.optional(),
    }),
  ),
  notChecked,
  omitted,
});
