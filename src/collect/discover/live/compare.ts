import { dirname } from "node:path";
import type { DeclaredServer } from "../../../model/declared.ts";
import type { ServerEvidence } from "../../../model/evidence.ts";
import type { LiveComparison, UndeclaredLive } from "../../../model/live.ts";
import { causeOf } from "../../../platform/read-file.ts";
import { compareText, groupBy } from "../../../platform/text/order.ts";
import { counted } from "../../../platform/text/phrases.ts";
import { toolPrefixOf } from "../clients/claude-code.ts";
import { discoverConfigs } from "../discover.ts";
import { currentHost, type Host } from "../host.ts";
import { projectPatterns } from "../locate.ts";
import { expandPattern } from "../patterns.ts";
import type { Observation, Reading } from "./observation.ts";
import { listProcesses } from "./process-list.ts";
import { undeclaredProcesses } from "./processes.ts";
import { readRecords } from "./records.ts";

interface LiveRequest {
  /** Read the clients' records and the running processes. */
  machine?: boolean;
  /** A list that `readToolList` gave. */
  list?: Reading;
  host?: Partial<Host>;
}

type Known = Pick<ServerEvidence, "declared" | "surface">;

const NO_SERVER = "(no server named)";

/** Compares what is loaded with what is declared. */
export async function compareLive(audited: readonly Known[], request: LiveRequest): Promise<LiveComparison> {
  const host = currentHost(request.host);
  const readings = [
    ...(request.machine ? await readRecords(host) : []),
    ...(request.list ? [request.list] : []),
  ];
  const elsewhere = request.machine ? await declaredElsewhere(readings, host) : [];
  const ids = new Set(audited.map(({ declared }) => declared.id));
  const known = [...audited, ...elsewhere.filter(({ id }) => !ids.has(id)).map((declared) => ({ declared }))];
  const running = request.machine ? [compareProcesses(known)] : [];

  const found = [
    ...readings.flatMap((reading) => undeclaredIn(reading, known)),
    ...running.flatMap(({ undeclared }) => undeclared),
  ];
  return {
    sources: [...readings, ...running].map(({ name, read, detail }) => ({ name, read, detail })),
    // A connector shows in both of a client's records, and the first has its tools.
    undeclared: [...groupBy(found, ({ client, server }) => `${client} ${keyOf(server)}`).values()].flatMap(
      ([first]) => first ?? [],
    ),
  };
}

/** The records cover the whole machine, so a server is undeclared only if no config for its session names it. */
async function declaredElsewhere(readings: Reading[], host: Host): Promise<DeclaredServer[]> {
  const folders = new Set([
    host.cwd,
    ...readings.flatMap(({ observations }) => observations.flatMap(({ folder }) => folder ?? [])),
  ]);
  for (const folder of folders) folders.add(dirname(folder));
  const paths = [...folders].flatMap(projectPatterns).flatMap(({ file }) => expandPattern(file, () => {}));
  const { servers } = await discoverConfigs({ paths, user: true, currentFolder: false, skills: false, host });
  return servers;
}

function undeclaredIn(
  { name: source, client, observations }: Reading,
  known: readonly Known[],
): UndeclaredLive[] {
  const candidates = known.filter(({ declared }) => isLoadedBy(declared, client));
  const placed = observations.flatMap((each) =>
    each.server === undefined ? placeBareName(each, candidates) : [each],
  );
  return [...groupBy(placed, ({ server = NO_SERVER }) => server)].flatMap(
    ([server, seen]): UndeclaredLive[] => {
      const entries = candidates.filter(({ declared }) => namesOf(declared).includes(keyOf(server)));
      if (entries.length > 0 && !entries.some(({ surface }) => surface)) return [];
      const listed = new Set(entries.flatMap(toolKeysOf));
      const tools = [...new Set(seen.flatMap(({ tool }) => tool ?? []))]
        .filter((tool) => !listed.has(keyOf(tool)))
        .sort(compareText);
      if (entries.length > 0 && tools.length === 0) return [];
      const latest = seen.reduce((most, { seenAt = 0 }) => Math.max(most, seenAt), 0);
      const lastSeen = latest > 0 ? new Date(latest).toISOString().slice(0, 10) : undefined;
      const kindOfNamed = entries.length > 0 ? "unlisted-tools" : "server";
      const kind = server === NO_SERVER ? "unplaced-tools" : kindOfNamed;
      return [{ kind, server, client, tools, source, lastSeen }];
    },
  );
}

/** Several clients read `.mcp.json`, and a file of unknown origin may be anyone's. */
function isLoadedBy({ origin }: DeclaredServer, client: string | undefined): boolean {
  return (
    !client ||
    !origin ||
    [client, "unknown"].includes(origin.client) ||
    origin.location.file.endsWith(".mcp.json")
  );
}

/** Other clients write `SERVER_tool`, `mcp_SERVER_tool` or `SERVER/tool`, or leave the server out. */
function placeBareName({ tool = "" }: Observation, known: readonly Known[]): Observation[] {
  const key = keyOf(tool);
  if (known.some((each) => toolKeysOf(each).includes(key))) return [];
  const prefixes = known.flatMap(({ declared: { name } }) =>
    [name, `mcp_${name}`].map((prefix) => ({ name, prefix })),
  );
  const [owner] = prefixes
    .filter(({ prefix }) => key.startsWith(`${keyOf(prefix)}_`))
    .sort((a, b) => b.prefix.length - a.prefix.length);
  if (owner) return [{ server: owner.name, tool: tool.slice(owner.prefix.length + 1).replace(/^_/, "") }];
  const [, server, own] = /^([^/:]+)[/:](.+)$/.exec(tool) ?? [];
  return [{ server, tool: own ?? tool }];
}

function toolKeysOf({ surface }: Known): string[] {
  return surface?.tools.map(({ name }) => keyOf(name)) ?? [];
}

function namesOf(server: DeclaredServer): string[] {
  return [server.name, toolPrefixOf(server).slice("mcp__".length)].map(keyOf);
}

/** Clients replace what a model's API does not allow in a name, each in its own way. */
function keyOf(name: string): string {
  return name.replace(/[^A-Za-z\d]/g, "_").toLowerCase();
}

function compareProcesses(
  known: readonly Known[],
): LiveComparison["sources"][number] & Pick<LiveComparison, "undeclared"> {
  const name = "the running processes";
  try {
    const running = listProcesses();
    // Toolward itself is one.
    if (running.length === 0) throw new Error("the system listed no process");
    const servers = undeclaredProcesses(
      running,
      known.map(({ declared }) => declared),
    );
    const undeclared = servers.map(
      (server): UndeclaredLive => ({ kind: "process", server, tools: [], source: name }),
    );
    return { name, read: true, detail: `${counted(running.length, "process", "processes")}.`, undeclared };
  } catch (error) {
    return { name, read: false, detail: `${causeOf(error)}.`, undeclared: [] };
  }
}
