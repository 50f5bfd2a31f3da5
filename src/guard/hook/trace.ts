import { appendFileSync, existsSync } from "node:fs";
import type { HookClient } from "../../model/hook.ts";
import {
  type Payload,
  type RequestRecord,
  TRACE_VERSION,
  type TraceEvent,
  type TraceHeader,
} from "../../model/trace.ts";
import { makeFolderFor, OWNER_ONLY_FILE } from "../../store/files.ts";
import { DEFAULT_RETENTION, partPath, pruneTraces } from "../trace/files.ts";

export function callRecord(
  name: string,
  outcome: RequestRecord["outcome"],
  ms = 0,
  params?: Payload,
): RequestRecord {
  const at = Date.now() - ms;
  const call = { type: "request", from: "client", method: "tools/call" } as const;
  return { ...call, at, ms, id: at, name, outcome, tokens: [0, 0], payload: params && { params } };
}

/** Adds to the trace that `report` reads. Parallel events may each write its header, and readers skip a repeat. */
export function recordEvent(client: HookClient, session: string, event: TraceEvent): void {
  const id = `hook-${session}`;
  const file = partPath(id, 0);
  const records: (TraceHeader | TraceEvent)[] = [event];
  if (!existsSync(file)) {
    makeFolderFor(file);
    pruneTraces(DEFAULT_RETENTION);
    const target = ["toolward", "hook", "--client", client];
    records.unshift({
      schemaVersion: TRACE_VERSION,
      type: "session",
      id,
      server: client,
      at: event.at,
      transport: "stdio",
      target,
      launch: target.join(" "),
      guard: true,
      hook: client,
      payloads: false,
    });
  }
  appendFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(""), {
    mode: OWNER_ONLY_FILE,
  });
}
