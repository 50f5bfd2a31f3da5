import type { InventoryFinding, Machine } from "../../model/inventory.ts";
import type { Severity, Verdict } from "../../model/severity.ts";
import {
  componentIdentity,
  type Identity,
  type ListedComponent,
  type ListedServer,
  serverIdentity,
  skillIdentity,
} from "./identity.ts";

interface SavedServer extends ListedServer {
  client?: string;
  status?: string;
  wrapped?: { guard: boolean };
  hooked?: boolean;
  surfaceHash?: string;
  tools: { name: string; hash?: string }[];
}

/** The part of an audit's report that an inventory needs. */
export interface SavedReport {
  label?: string;
  generatedAt?: string;
  verdict: Verdict;
  servers: SavedServer[];
  skills: { name: string; hash?: string }[];
  components?: (ListedComponent & { disabled?: boolean })[];
  findings: {
    rule: string;
    severity: Severity;
    server?: string;
    client?: string;
    subject: { kind: string; name: string };
  }[];
  ignored: unknown[];
  gaps: unknown[];
}

export interface Installation {
  identity: Identity;
  isUnguarded?: boolean;
  /** Of its definitions, where they should be the same on every machine. */
  hash?: string;
}

/** What is kept of one report. */
export interface Digest {
  machine: Machine;
  installed: Installation[];
  findings: Omit<InventoryFinding, "machines">[];
}

/** The tools of each surface, by its hash. Machines share them, which keeps thousands of reports small. */
export type Surfaces = Map<string, SavedServer["tools"]>;

export function digestOf(
  report: SavedReport,
  origin: Pick<Machine, "label" | "file" | "generatedAt" | "stale">,
  surfaces: Surfaces,
): Digest {
  const servers = report.servers.map((server) => ({ server, identity: serverIdentity(server) }));
  const running = servers
    .filter(({ server }) => server.status !== "disabled")
    .map(({ server, identity }): Installation => {
      const hash = isOneVersion(server) ? server.surfaceHash : undefined;
      if (hash && !surfaces.has(hash)) surfaces.set(hash, server.tools);
      return { identity, hash, isUnguarded: !server.wrapped?.guard && !server.hooked };
    });
  const byName = new Map(
    servers.map(({ server, identity }) => [`${server.client} ${server.name}`, identity]),
  );
  const findings = report.findings.map(({ rule, severity, server, client, subject }) => {
    const of = subject.kind === "skill" ? skillIdentity(subject) : byName.get(`${client} ${server}`);
    const name = /^(?:config|agent-file)$/.test(subject.kind)
      ? subject.name.replace(/^.*[\\/]/, "")
      : subject.name;
    return { rule, severity, on: of?.name ?? server ?? name, id: of?.id };
  });
  const counts = { critical: 0, high: 0, medium: 0, low: 0, info: 0 };
  for (const { severity } of findings) counts[severity]++;
  return {
    machine: {
      ...origin,
      listsHooks: report.components !== undefined,
      verdict: report.verdict,
      counts,
      ignored: report.ignored.length,
      gaps: report.gaps.length,
      servers: running.length,
      unguarded: running.filter(({ isUnguarded }) => isUnguarded).length,
    },
    installed: [
      ...running,
      ...report.skills.map((skill) => ({ identity: skillIdentity(skill), hash: skill.hash })),
      ...(report.components ?? []).flatMap((each) =>
        each.disabled ? [] : { identity: componentIdentity(each) },
      ),
    ],
    findings,
  };
}

/** An unpinned package or a local script may rightly differ from one machine to the next. */
function isOneVersion({ url, runs = "", package: ref, image }: SavedServer): boolean {
  if (image) return /@|:(?!latest$)[^/]+$/.test(image);
  return Boolean(url || ref?.pinned || /:\/\/.*(?:#| through )/.test(runs));
}
