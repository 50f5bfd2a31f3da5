import { type AgentKind, BUILT_IN, type BuiltIn } from "../../../model/agent.ts";
import type { Finding, FlowLeg } from "../../../model/finding.ts";
import type { AuditReport, ServerReport } from "../../../model/report.ts";
import { compareVerdict, type Verdict, verdictOf } from "../../../model/severity.ts";
import type { Capability } from "../../../model/surface.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { LEGS, launchOf } from "../../wording/audit.ts";

/** One server, however many clients declare it; or, in a crowd, the remaining servers of one kind. */
export interface ReachNode {
  /** Several for a bundle. */
  names: string[];
  /** Where its server stands in the report. */
  index: number;
  /** Set when it stands for a client's hooks or built-in tools: what `tools` then counts. */
  unit?: string;
  verdict: Verdict;
  examined: boolean;
  clients: Set<string | undefined>;
  /** The loaded tools. */
  tools: number;
  /** How many of them have each capability. */
  reach: Map<Capability, number>;
  /** The capabilities through which it serves a toxic flow. */
  toxic: Set<Capability>;
  /** The legs of toxic flows that it supplies. */
  legs: Set<FlowLeg>;
}

const HOOK_CAN: Partial<Record<string, Capability>> = { command: "run-commands", http: "send" };
const BUILT_IN_CAN: Record<BuiltIn, Capability> = {
  shell: "run-commands",
  read: "read-files",
  write: "write",
  web: "fetch",
};

export const MAX_NODES = 14;
/** A tool that fetches and also deletes exfiltrates nothing by deleting, so that line is not marked. */
const CARRIERS: Record<FlowLeg, Capability[]> = {
  untrustedInput: ["fetch", "read-files", "read-remote"],
  privateData: ["read-files", "read-remote", "read-secrets", "run-sql", "run-commands"],
  wayOut: ["send", "fetch", "run-commands", "run-code", "grant"],
};

/** At most `MAX_NODES`, those of most concern first. Every enabled server is in exactly one. */
export function reachNodes(report: AuditReport): ReachNode[] {
  const { servers, findings } = report;
  const flows = findings.filter(({ flow }) => flow);
  const enabled = [...servers.entries()].filter(([, { status }]) => status !== "disabled");
  const alike = groupBy(enabled, ([, server]) =>
    JSON.stringify([server.name, launchOf(server), server.status, server.surfaceHash]),
  );
  const copies = [...alike.values()].map((group) => group.map(([index, each]) => nodeOf(each, index, flows)));
  const nodes = [...copies.map((same) => merged(same, "same")), ...setupNodes(report)].sort(byConcern);
  for (let single = MAX_NODES; ; single--) {
    const kinds = groupBy(
      nodes.slice(single),
      ({ verdict, examined, legs }) => `${verdict} ${examined} ${verdict === "healthy" && legs.size > 0}`,
    );
    if (single + kinds.size > MAX_NODES) continue;
    return [...nodes.slice(0, single), ...[...kinds.values()].map((kind) => merged(kind, "different"))];
  }
}

function nodeOf(server: ServerReport, index: number, flows: readonly Finding[]): ReachNode {
  const loaded = server.tools.filter(({ disabled }) => !disabled);
  const uses = groupBy(
    loaded.flatMap(({ capabilities }) => capabilities),
    (capability) => capability,
  );
  const own = flows.filter(({ client }) => client === undefined || client === server.client);
  const supplied = LEGS.map((leg) => {
    const refs = own.flatMap(({ flow }) => flow?.[leg].filter((ref) => ref.server === server.name) ?? []);
    const names = new Set(refs.map(({ tool }) => tool));
    const tools = loaded.filter(({ name }) => names.has(name));
    const through = CARRIERS[leg].filter((each) => tools.some((tool) => tool.capabilities.includes(each)));
    return { leg, tools, through };
  });
  return {
    names: [server.name],
    index,
    verdict: server.verdict,
    examined: server.status === "examined",
    clients: new Set([server.client]),
    tools: loaded.length,
    reach: new Map([...uses].map(([capability, { length }]) => [capability, length])),
    toxic: new Set(supplied.flatMap(({ through }) => through)),
    legs: new Set(supplied.flatMap(({ leg, tools }) => (tools.length > 0 ? leg : []))),
  };
}

/** For each client, its hooks, and the built-in tools that it runs without asking. */
function setupNodes({ components, findings }: AuditReport): ReachNode[] {
  return [...groupBy(components, ({ client }) => client)].flatMap(([client, own]) => {
    const ofClient = findings.filter((finding) => finding.client === client);
    const nodeFor = (name: string, unit: string, kind: AgentKind, can: Capability[]): ReachNode[] => {
      const verdict = verdictOf(
        ofClient.filter(({ subject }) => subject.kind === kind),
        true,
      );
      const reach = new Map([...groupBy(can, (each) => each)].map(([each, { length }]) => [each, length]));
      const legs = LEGS.filter((leg) =>
        ofClient.some(({ flow }) => flow?.[leg].some(({ server }) => server === name)),
      );
      const toxic = new Set(legs.flatMap((leg) => CARRIERS[leg].filter((each) => reach.has(each))));
      const node = {
        names: [name],
        index: 0,
        unit,
        verdict,
        examined: true,
        tools: can.length,
        reach,
        toxic,
      };
      return can.length > 0 ? [{ ...node, clients: new Set([client]), legs: new Set(legs) }] : [];
    };
    const hooks = own.flatMap(({ type }) => (type && HOOK_CAN[type]) ?? []);
    const tools = [...new Set(own.flatMap(({ approves = [] }) => approves))].map(
      (tool) => BUILT_IN_CAN[tool],
    );
    return [
      ...nodeFor("hooks", "hook", "hook", hooks),
      ...nodeFor(BUILT_IN, "approved tool", "setting", tools),
    ];
  });
}

/** The tools of different servers add up; those of one server in several clients do not. */
function merged(nodes: readonly ReachNode[], servers: "same" | "different"): ReachNode {
  const worst = nodes.toSorted(byConcern)[0] as ReachNode;
  const total = (countOf: (node: ReachNode) => number): number =>
    nodes.map(countOf).reduce((a, b) => (servers === "same" ? Math.max(a, b) : a + b));
  const union = <Item>(itemsOf: (node: ReachNode) => Iterable<Item>): Set<Item> =>
    new Set(nodes.flatMap((node) => [...itemsOf(node)]));
  const capabilities = [...union(({ reach }) => reach.keys())];
  return {
    ...worst,
    names: servers === "same" ? worst.names : nodes.flatMap(({ names }) => names),
    clients: union(({ clients }) => clients),
    tools: total(({ tools }) => tools),
    reach: new Map(capabilities.map((each) => [each, total(({ reach }) => reach.get(each) ?? 0)])),
    toxic: union(({ toxic }) => toxic),
    legs: union(({ legs }) => legs),
  };
}

function byConcern(a: ReachNode, b: ReachNode): number {
  return compareVerdict(a, b) || b.legs.size - a.legs.size || b.reach.size - a.reach.size;
}
