import { homedir } from "node:os";
import { dirname, relative, sep } from "node:path";
import { parse } from "jsonc-parser";
import { toolOfCall } from "../../analysis/tools/from-call.ts";
import { worksOnAccount } from "../../analysis/tools/remote.ts";
import { argumentFactsOf, loadSqlReader } from "../../collect/arguments/facts.ts";
import { foldersOfServer } from "../../collect/arguments/paths.ts";
import type { ArgumentKind } from "../../model/arguments.ts";
import { asText, type JsonObject, objectOf } from "../../model/json.ts";
import type { GuardKeys, GuardPolicy, GuardSection } from "../../model/policy.ts";
import { isToolCall, type TraceHeader } from "../../model/trace.ts";
import type { UsageReport } from "../../model/usage.ts";
import { foldersUpFrom, isFolder, isInside } from "../../platform/paths.ts";
import { compareText, groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import { holdsCredentials } from "../../rules/support/paths.ts";
import { eventsOf, type RecordedSession } from "../trace/reader.ts";

type Proposal = Pick<UsageReport, "proposedPolicy" | "proposalNotes">;

interface RecordedCall {
  header: TraceHeader;
  name: string;
  /** The hook adds `cwd`, and `server` for a tool that is not built in. */
  params: JsonObject;
  isPartial: boolean;
}

/** What the calls of one server named. */
interface Use extends Record<ArgumentKind, Set<string>> {
  /** A rule of these kinds would have refused a call that could not be parsed. */
  unparsed: Set<ArgumentKind>;
}

const MAX_CALLS = 5_000;
const MAX_FOLDERS = 8;
const EVERY_KIND: Pick<GuardPolicy, ArgumentKind> = {
  paths: [{ file: "" }],
  hosts: [{ file: "" }],
  sql: "read-only",
};

/** The tightest rules on arguments that the calls which worked would have passed. Sessions come oldest first. */
export async function proposePolicy(sessions: readonly RecordedSession[], since = 0): Promise<Proposal> {
  const calls = [...groupBy(sessions, ({ header }) => header.server).values()].flatMap((own) =>
    callsIn(own, since),
  );
  const guard: GuardSection = {};
  const notes: string[] = [];
  for (const [server, own] of groupBy(calls, serverOf)) {
    const keys = await keysFor(server ?? "the client's own tools", own, notes);
    if (Object.keys(keys).length === 0) continue;
    if (server === undefined) Object.assign(guard, keys);
    else guard.servers = { ...guard.servers, [server]: keys };
  }
  if (calls.some(({ header }) => header.hook))
    notes.push(
      "The hook records no shell command and no SQL, so add the paths and hosts that your commands name.",
    );
  return {
    proposedPolicy: Object.keys(guard).length > 0 ? { guard } : undefined,
    proposalNotes: notes.length > 0 ? notes : undefined,
  };
}

function serverOf({ header, params }: RecordedCall): string | undefined {
  return header.hook ? (params.server as string | undefined) : header.server;
}

async function keysFor(label: string, calls: readonly RecordedCall[], notes: string[]): Promise<GuardKeys> {
  const use = useOf(calls);
  const isKnown = (kind: ArgumentKind): boolean => use[kind].size > 0 && !use.unparsed.has(kind);
  const keys: GuardKeys = {};
  if (isKnown("paths")) {
    const deny = [...use.paths].filter(holdsCredentials).map(withTilde);
    const allow = globsFor([...use.paths].filter((path) => !holdsCredentials(path)));
    keys.paths = deny.length > 0 ? { allow, deny } : { allow };
    if (deny.length > 0)
      notes.push(`The proposal denies ${listed(deny, 3)} to ${label}, since credentials are kept there.`);
  }
  if (isKnown("hosts")) keys.hosts = { allow: [...use.hosts].sort(compareText) };
  if (isKnown("sql") && ![...use.sql].some(await loadSqlReader())) keys.sql = "read-only";
  if (use.unparsed.size > 0)
    notes.push(
      `No rule on ${listed([...use.unparsed])} is proposed for ${label}: it would refuse a call that could not be parsed.`,
    );
  if (Object.keys(keys).length > 0 && (calls.length >= MAX_CALLS || calls.some(({ isPartial }) => isPartial)))
    notes.push(`Not all arguments for ${label} were recorded or read, so the proposal may be too tight.`);
  return keys;
}

/** From the newest sessions. A call that was refused or failed shows nothing that is needed. */
function callsIn(sessions: readonly RecordedSession[], since: number): RecordedCall[] {
  const calls: RecordedCall[] = [];
  for (const session of sessions.toReversed().filter(({ header }) => header.payloads || header.hook)) {
    for (const event of eventsOf(session, { payloads: true, gaps: [] })) {
      if (event.type !== "request" || !isToolCall(event) || event.outcome !== "ok" || event.at < since)
        continue;
      const { value, cut = false } = event.payload?.params ?? {};
      // This parser gives as much of a cut payload as there is.
      const params = objectOf(cut ? parse(String(value)) : value);
      calls.push({ header: session.header, name: event.name ?? "", params, isPartial: cut });
      if (calls.length === MAX_CALLS) return calls;
    }
  }
  return calls;
}

function useOf(calls: readonly RecordedCall[]): Use {
  const use: Use = { paths: new Set(), hosts: new Set(), sql: new Set(), unparsed: new Set() };
  const distinct = new Map(
    calls.map((call) => [JSON.stringify([call.header.id, call.name, call.params]), call]),
  );
  for (const { header, name, params } of distinct.values()) {
    const args = params.arguments;
    const folders = header.hook
      ? foldersOfServer(asText(params.cwd))
      : foldersOfServer(header.cwd, header.target.slice(1));
    const { paths, hosts, sql, unparsed } = argumentFactsOf({ name, arguments: args, folders }, EVERY_KIND);
    const isLocal = header.transport === "stdio" && !worksOnAccount(toolOfCall(name, args));
    for (const path of paths.flatMap(({ real, isExempt }) => (isLocal && !isExempt ? real : [])))
      use.paths.add(path);
    for (const host of hosts) use.hosts.add(host.name);
    for (const { text } of sql) use.sql.add(text);
    for (const kind of unparsed.flatMap(({ kinds }) => kinds)) use.unparsed.add(kind);
  }
  return use;
}

/** The folders of these paths, or their parents where they are many. A file in a broad folder stands by itself. */
function globsFor(paths: readonly string[]): string[] {
  const parentOf = (path: string): string => (isBroad(dirname(path)) ? path : dirname(path));
  // A name such as `[id]` would be read as a pattern.
  const plain = paths.map((path) => foldersUpFrom(path).find((each) => !/[*?[{]/.test(each)) ?? path);
  let places = outermost(plain.map((path) => (isFolder(path) ? path : parentOf(path))));
  while (places.length > MAX_FOLDERS && places.some((place) => parentOf(place) !== place)) {
    const deepest = Math.max(...places.map((place) => (parentOf(place) === place ? 0 : depthOf(place))));
    places = outermost(places.map((place) => (depthOf(place) === deepest ? parentOf(place) : place)));
  }
  return places.map((place) =>
    isFolder(place) ? `${withTilde(place).replace(/\/$/, "")}/**` : withTilde(place),
  );
}

function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all]
    .filter(
      (path) =>
        !foldersUpFrom(path)
          .slice(1)
          .some((folder) => all.has(folder)),
    )
    .sort(compareText);
}

/** The home folder, what holds it, and such as `/etc`. */
function isBroad(folder: string): boolean {
  return depthOf(folder) <= 2 || isInside(folder, homedir());
}

function depthOf(path: string): number {
  return foldersUpFrom(path).length;
}

function withTilde(path: string): string {
  const shown = isInside(homedir(), path) ? `~/${relative(homedir(), path)}` : path;
  return shown.replaceAll(sep, "/");
}
