import { z } from "zod";
import type { HealthReport } from "../../model/health.ts";
import type { ScanReport } from "../../model/scan.ts";
import { compareVerdict } from "../../model/severity.ts";
import { check } from "../../operations/check.ts";
import { scan } from "../../operations/scan.ts";
import { summariseGaps } from "../../operations/summary/gaps.ts";
import { plainName } from "../../operations/summary/names.ts";
import { findSecrets } from "../../secrets/detect.ts";
import {
  configPath,
  count,
  MAX_LISTED,
  notChecked,
  omitted,
  omittedFrom,
  pathsOf,
  text,
  verdict,
} from "../schemas.ts";
import { ASKS_REGISTRIES, defineTool, type Tool } from "../tool.ts";

const MAX_ADVISORIES = 10;

const healthSummary = z.object({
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

const scanSummary = z.object({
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

export const checkServer: Tool = defineTool({
  name: "check_server",
  title: "Check a server's package",
  description:
    "Scores how alive and well kept an MCP server's package or repository is, and lists the advisories that affect it. Asks registries and advisory databases; installs and starts nothing.",
  annotations: ASKS_REGISTRIES,
  input: z.strictObject({
    target: z
      .string()
      .max(214)
      .regex(/^[\w@][\w@./:+~^=<>-]*$/)
      .refine(
        (target) => findSecrets(target).length === 0,
        "It holds a secret, which is sent to no registry.",
      )
      .describe("An npm name with an optional @version, pypi:NAME, or owner/repo on GitHub."),
  }),
  output: healthSummary,
  run: async ({ target }, { signal }) =>
    summariseHealth(await check(target, { signal, projectNpmrc: false })),
});

export const scanConfig: Tool = defineTool({
  name: "scan_config",
  title: "Check the packages of the configured servers",
  description:
    "Scores the package of every configured MCP server and lists the advisories that affect it. Asks registries and advisory databases; installs and starts nothing.",
  annotations: ASKS_REGISTRIES,
  input: z.strictObject({ path: configPath }),
  output: scanSummary,
  run: async ({ path }, { signal }) =>
    summariseScan(await scan({ paths: pathsOf(path), signal, projectNpmrc: false })),
});

/** Leaves out all that a publisher or an advisory's author wrote: summaries, notices and details. */
function summariseHealth(report: HealthReport): z.infer<typeof healthSummary> {
  const { target, version, verdict, score, reasons, coverage, advisories, warnings, signals } = report;
  return {
    target: plainName(target),
    version: version === null ? undefined : plainName(version),
    verdict,
    score: score ?? undefined,
    reasons,
    coverage,
    advisoryCount: advisories.length,
    advisories: advisories.slice(0, MAX_ADVISORIES).map(({ id, severity, malware, fixedIn }) => ({
      id: plainName(id),
      severity,
      malware,
      fixedIn: fixedIn === null ? undefined : plainName(fixedIn),
    })),
    warnings: warnings.map(({ kind }) => kind),
    unchecked: signals
      .filter(({ parts }) => parts.some(({ points, incomplete }) => points === null || incomplete))
      .map(({ name }) => name),
  };
}

function summariseScan({ verdict, totals, servers, gaps }: ScanReport): z.infer<typeof scanSummary> {
  const notChecked = summariseGaps(gaps);
  return {
    verdict,
    totals,
    servers: servers
      .toSorted(compareVerdict)
      .slice(0, MAX_LISTED)
      .map(({ name, client, verdict, lookup, health }) => ({
        name: plainName(name),
        client,
        verdict,
        lookup,
        health: health && summariseHealth(health),
      })),
    notChecked: notChecked.slice(0, MAX_LISTED),
    omitted: omittedFrom(servers, notChecked),
  };
}
