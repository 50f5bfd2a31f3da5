import { discoverConfigs } from "../collect/discover/discover.ts";
import { policyFoldersOf, projectsOf } from "../collect/discover/projects.ts";
import type { LookupOptions } from "../collect/registries/http/client.ts";
import { type CollectOptions, collectServers, consentOf } from "../collect/servers/collect.ts";
import type { ServerEvidence } from "../model/evidence.ts";
import type { Redacted } from "../model/redacted.ts";
import type { ScannedServer, ScanReport } from "../model/scan.ts";
import { compareVerdict, type Verdict } from "../model/severity.ts";
import { loadPolicies } from "../store/policy/load.ts";
import { shownGap, shownPlaces, summariseServer } from "./audit-report/display.ts";
import type { PolicyOptions } from "./audit-report/policy.ts";
import type { DiscoverOptions } from "./discover.ts";
import { healthOfServers, type ServerHealth } from "./health/servers.ts";

export interface ScanOptions
  extends DiscoverOptions,
    CollectOptions,
    LookupOptions,
    Pick<PolicyOptions, "config"> {}

/** Checks the package of every configured server. `spawn` and `network` add what each server lists. */
export async function scan(options: ScanOptions = {}): Promise<Redacted<ScanReport>> {
  const { paths = [], user, exclude, spawn, network } = options;
  const discovery = await discoverConfigs({ paths, user, exclude, forwardEnv: options.forwardEnv });
  const { policies } = await loadPolicies(
    spawn || network ? options.config : false,
    ...policyFoldersOf(projectsOf(paths, discovery), discovery),
  );
  const [health, collection] = await Promise.all([
    healthOfServers(discovery.servers, options),
    collectServers(discovery.servers, consentOf(options, policies), options),
  ]);
  const { redactor } = collection;
  const servers = collection.servers.map((server, index) => scanned(server, health[index] as ServerHealth));
  // Tools are no part of a scan unless they were asked for.
  const gaps = [
    ...discovery.gaps,
    ...health.flatMap((each) => each.gaps),
    ...(spawn || network ? collection.gaps : []),
  ];
  const totals = totalsOf(servers);
  return redactor.report<ScanReport>({
    schemaVersion: 1,
    verdict: verdictOf(servers),
    servers,
    totals,
    gaps: gaps.map(shownGap),
    searched: servers.length === 0 ? shownPlaces(discovery.searched) : undefined,
  });
}

function scanned(
  { declared, status, surface }: ServerEvidence,
  { lookup, reason, health }: ServerHealth,
): ScannedServer {
  return {
    ...summariseServer(declared, status),
    verdict: health?.verdict ?? "unknown",
    lookup,
    reason,
    health,
    tools: surface?.tools.map(({ name }) => ({ name })),
    resources: surface?.resources.map(({ uri }) => ({ uri })),
    prompts: surface?.prompts.map(({ name }) => ({ name })),
  };
}

function totalsOf(servers: ScannedServer[]): ScanReport["totals"] {
  const totals = { servers: servers.length, healthy: 0, caution: 0, risky: 0, unknown: 0, noPackage: 0 };
  for (const { lookup, verdict } of servers) totals[lookup === "no-package" ? "noPackage" : verdict]++;
  return totals;
}

/** The worst of the packages in use; one that could not be checked keeps the whole from being healthy. */
function verdictOf(servers: ScannedServer[]): Verdict {
  const inUse = servers.filter(({ lookup, status }) => lookup !== "no-package" && status !== "disabled");
  return inUse.sort(compareVerdict)[0]?.verdict ?? "unknown";
}
