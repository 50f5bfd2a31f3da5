import { sandboxSupport } from "../../collect/sandbox/support.ts";
import type { ServerCollection } from "../../collect/servers/collect.ts";
import { collectSnapshots } from "../../collect/servers/snapshots.ts";
import type { Approval } from "../../model/approval.ts";
import type { DiffSide } from "../../model/diff.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import type { Gap } from "../../model/location.ts";
import type { Surface } from "../../model/surface.ts";
import { redactEndpoint } from "../../secrets/display.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { approvalOf } from "../../store/approval.ts";
import { currentApproval } from "../approval/current.ts";
import { buildAuditReport } from "../audit-report/build.ts";
import { collectTarget } from "../inspect.ts";
import type { SideOptions, Source } from "./sources.ts";

/** One version of a server, listed and checked. */
export interface Side {
  name: string;
  summary: DiffSide;
  evidence: ServerEvidence;
  surface: Surface;
  approval: Approval;
  findings: Finding[];
  gaps: Gap[];
  /** Why its code, which was looked for, was not read. */
  withoutCode?: string;
}

export async function examineSide(source: Source, options: SideOptions): Promise<Side> {
  const { servers, gaps, redactor } = await examine(source, options);
  const label = redactor.text(labelOf(source));
  const [evidence] = servers;
  if (!evidence?.surface || !evidence.measures) throw cannotExamine(label, gaps[0]);
  const missing =
    "endpoint" in source && source.readsCode ? await addCodeOf(source, evidence, redactor) : undefined;
  const name = redactor.text(evidence.declared.name);
  // Findings of the two sides are matched by fingerprints, which hold the server's name.
  evidence.declared = { ...evidence.declared, name: "server" };
  const setups = [{ name: "server", servers }];
  const collected = { servers, setups, gaps, notes: [], redactor };
  const report = await buildAuditReport(collected, { policies: [], notes: [] });
  const { surface, measures, confinement } = evidence;
  const version = surface.serverInfo?.version ?? evidence.package?.version;
  return {
    name,
    summary: {
      source: label,
      version: typeof version === "string" ? version : undefined,
      verdict: report.verdict,
      tools: surface.tools.length,
      tokens: measures.tokens,
      surfaceHash: measures.surfaceHash,
      confinement,
    },
    evidence,
    surface,
    approval: { ...approvalOf("", surface, redactor), ...currentApproval(evidence, "", redactor) },
    findings: report.findings,
    gaps: report.gaps
      .filter(
        ({ code }) => code !== "code-not-checked" || (evidence.isFromCode && surface.tools.length === 0),
      )
      .map((gap) => ({ ...gap, server: label })),
    withoutCode: missing && `${label}: ${missing.reason}`,
  };
}

async function examine(source: Source, options: SideOptions): Promise<ServerCollection> {
  if ("snapshot" in source) return collectSnapshots([source.snapshot]);
  if ("code" in source)
    return (await import("../../collect/packages/evidence.ts")).collectSources([source.code], {});
  const isConfinedAnyway =
    options.sandbox === undefined && source.packageSpec && (await sandboxSupport()).available;
  const sandbox = isConfinedAnyway ? {} : options.sandbox || undefined;
  return collectTarget(source.endpoint, { sandbox, connectTimeoutMs: options.connectTimeoutMs });
}

/** Returns why there is none. A package is fetched, since the sandbox keeps no copy. */
async function addCodeOf(
  { packageSpec }: { packageSpec?: string },
  server: ServerEvidence,
  redactor: Redactor,
): Promise<Gap | undefined> {
  const { addCode } = await import("../../collect/packages/servers.ts");
  const gaps: Gap[] = [];
  await addCode({ servers: [server], gaps, redactor }, { mayFetch: packageSpec !== undefined });
  return server.code ? undefined : gaps[0];
}

function labelOf(source: Source): string {
  if ("code" in source) return source.code;
  if ("snapshot" in source) return source.snapshot;
  return source.packageSpec ?? redactEndpoint(source.endpoint);
}

function cannotExamine(label: string, gap: Gap | undefined): ToolwardError {
  if (gap?.named) return new ToolwardError("input", gap.reason, gap.hint);
  const message = [`Cannot examine ${label}. ${gap?.reason ?? ""}`, gap?.stderr].filter(Boolean).join("\n");
  return new ToolwardError("unavailable", message, gap?.hint);
}
