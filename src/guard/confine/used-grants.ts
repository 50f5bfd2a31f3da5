import { dirname, isAbsolute, normalize } from "node:path";
import { mayChangeData } from "../../analysis/capabilities/capabilities.ts";
import type { ProposedGrant } from "../../model/confinement.ts";
import { listOf, objectOf } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { isToolCall, type RequestRecord } from "../../model/trace.ts";
import { foldersUpFrom, isFolder, statOf } from "../../platform/paths.ts";
import { eventsOf, type RecordedSession } from "../trace/reader.ts";
import { hostInUrl } from "./named-grants.ts";

const MAX_SESSIONS = 50;

/** The folders and hosts in the arguments of a server's calls that succeeded. */
export function grantsUsedIn(sessions: readonly RecordedSession[]): ProposedGrant[] {
  const grants = new Map<string, ProposedGrant>();
  const tools = new Map<unknown, Tool>();
  for (const request of succeededIn(sessions.slice(-MAX_SESSIONS))) {
    const { method, name = "", payload: { params, result } = {} } = request;
    const listed = method === "tools/list" ? listOf(objectOf(result?.value).tools) : [];
    for (const tool of listed) tools.set(objectOf(tool).name, tool as Tool);
    if (!isToolCall(request)) continue;
    const changes = mayChangeData(tools.get(name) ?? { name });
    for (const value of Object.values(objectOf(objectOf(params?.value).arguments)).flat()) {
      const grant = typeof value === "string" ? grantFor(value, changes) : undefined;
      if (grant) grants.set(`${grant.kind} ${grant.target}`, grant);
    }
  }
  return [...grants.values()];
}

function* succeededIn(sessions: readonly RecordedSession[]): Generator<RequestRecord> {
  for (const session of sessions) {
    for (const event of eventsOf(session, { payloads: true, gaps: [] })) {
      if (event.type === "request" && event.outcome === "ok") yield event;
    }
  }
}

function grantFor(value: string, changes: boolean): ProposedGrant | undefined {
  if (/\s/.test(value) && !statOf(value)) return undefined;
  const host = hostInUrl(value);
  if (host) return { kind: "hosts", target: host, source: "use" };
  if (!isAbsolute(value) || !isFolder(dirname(value))) return undefined;
  const target = foldersUpFrom(normalize(value)).find(isFolder) ?? "/";
  return target === "/" ? undefined : { kind: changes ? "write" : "read", target, source: "use" };
}
