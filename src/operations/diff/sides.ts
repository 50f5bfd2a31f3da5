import type { SandboxOptions } from "../../collect/sandbox/confine.ts";
import { isProgram } from "../../collect/sandbox/paths.ts";
import { sandboxSupport } from "../../collect/sandbox/support.ts";
import type { ServerCollection } from "../../collect/servers/collect.ts";
import { collectSnapshots } from "../../collect/servers/snapshots.ts";
import { endpointOf } from "../../collect/servers/target.ts";
import type { Approval } from "../../model/approval.ts";
import type { DiffSide } from "../../model/diff.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import type { Gap } from "../../model/location.ts";
import type { Surface } from "../../model/surface.ts";
import { statOf } from "../../platform/paths.ts";
import { redactEndpoint } from "../../secrets/display.ts";
import { currentApproval } from "../approval/current.ts";
import { buildAuditReport } from "../audit-report/build.ts";
import { collectTarget } from "../inspect.ts";

export interface SideOptions {
  /** Confines local servers. By default only `npm:` versions are, where that is possible; `false` for none. */
  sandbox?: SandboxOptions | false;
  /** For each side that is a command or a package. */
  env?: Record<string, string>;
  /** For each side that is a URL. */
  headers?: Record<string, string>;
  /** Arguments for each side that is a package. */
  args?: string[];
  connectTimeoutMs?: number;
}

/** One version of a server, listed and checked. */
export interface Side {
  name: string;
  summary: DiffSide;
  evidence: ServerEvidence;
  surface: Surface;
  approval: Approval;
  findings: Finding[];
  gaps: Gap[];
}

type Source = { snapshot: string } | { endpoint: Endpoint; packageSpec?: string };

const PACKAGE = /^npm:((?:@[\w.-]+\/)?\w[\w.-]*(?:@[\w.^~<>=+*-]+)?)$/;

/** Tells a snapshot from a package, a URL and a command. Starts nothing. */
export function sourceOf(text: string, { env = {}, headers = {}, args = [] }: SideOptions): Source {
  if (text.startsWith("npm:")) {
    const spec = PACKAGE.exec(text)?.[1];
    if (!spec) throw new ToolwardError("usage", "That is no npm package.", "Write it as npm:NAME@VERSION.");
    return {
      endpoint: { transport: "stdio", command: "npx", args: ["-y", spec, ...args], env },
      packageSpec: text,
    };
  }
  const isWord = !/\s|:\/\//.test(text);
  const isData = statOf(text) ? /\.json$/i.test(text) || !isProgram(text) : isWord && /\.json$/i.test(text);
  if (isData) return { snapshot: text };
  const endpoint = endpointOf(text);
  return { endpoint: endpoint.transport === "stdio" ? { ...endpoint, env } : { ...endpoint, headers } };
}

export async function examineSide(source: Source, options: SideOptions): Promise<Side> {
  const { servers, gaps, redactor } = await examine(source, options);
  const label = redactor.text(labelOf(source));
  const [evidence] = servers;
  if (!evidence?.surface || !evidence.measures) throw cannotExamine(label, gaps[0]);
  const name = redactor.text(evidence.declared.name);
  // Findings of the two sides are matched by fingerprints, which hold the server's name.
  evidence.declared = { ...evidence.declared, name: "server" };
  const setups = [{ name: "server", servers }];
  const collected = { servers, setups, gaps, notes: [], redactor };
  const report = await buildAuditReport(collected, { policies: [], notes: [] });
  const { surface, measures, confinement } = evidence;
  const version = surface.serverInfo?.version;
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
    approval: currentApproval(evidence, "", redactor),
    findings: report.findings,
    gaps: report.gaps.map((gap) => ({ ...gap, server: label })),
  };
}

async function examine(source: Source, options: SideOptions): Promise<ServerCollection> {
  if ("snapshot" in source) return collectSnapshots([source.snapshot]);
  const isConfinedAnyway =
    options.sandbox === undefined && source.packageSpec && (await sandboxSupport()).available;
  const sandbox = isConfinedAnyway ? {} : options.sandbox || undefined;
  return collectTarget(source.endpoint, { sandbox, connectTimeoutMs: options.connectTimeoutMs });
}

function labelOf(source: Source): string {
  if ("snapshot" in source) return source.snapshot;
  return source.packageSpec ?? redactEndpoint(source.endpoint);
}

function cannotExamine(label: string, gap: Gap | undefined): ToolwardError {
  if (gap?.named) return new ToolwardError("input", gap.reason, gap.hint);
  const message = [`Cannot examine ${label}. ${gap?.reason ?? ""}`, gap?.stderr].filter(Boolean).join("\n");
  return new ToolwardError("unavailable", message, gap?.hint);
}
