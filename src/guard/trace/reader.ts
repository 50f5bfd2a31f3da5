import { closeSync, openSync, readSync } from "node:fs";
import { codeOf, ToolwardError } from "../../model/errors.ts";
import type { Gap } from "../../model/location.ts";
import { TRACE_VERSION, type TraceEvent, type TraceHeader } from "../../model/trace.ts";
import { causeOf } from "../../platform/read-file.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import { listParts, type TracePart, traceFolder } from "./files.ts";
import { parseHeader, parseRecord } from "./parse.ts";

export interface RecordedSession {
  header: TraceHeader;
  parts: TracePart[];
  /** It was named by its path, and may come from anywhere. */
  isForeign?: boolean;
}

const CHUNK_BYTES = 64 * 1024;

/** Oldest first. Files that cannot be read are added to `gaps`. */
export function listSessions(gaps: Gap[]): RecordedSession[] {
  const sessions = new Map<string, RecordedSession>();
  for (const part of readableParts()) {
    const header = headerOf(part, gaps);
    if (!header) continue;
    const session = sessions.get(part.session) ?? { header, parts: [] };
    session.parts.push(part);
    sessions.set(part.session, session);
  }
  return [...sessions.values()].sort((a, b) => a.header.at - b.header.at);
}

/**
 * By its id or either end of it, by a server's name (its latest session), `last`, or the path of a trace.
 * For a name and for `last`, the latest session that `isPreferred` goes before later ones.
 */
export function findSession(
  wanted: string,
  gaps: Gap[],
  isPreferred: (session: RecordedSession) => boolean = () => true,
): RecordedSession {
  if (wanted.endsWith(".jsonl")) return sessionInFile(wanted);
  const sessions = listSessions(gaps);
  const named = sessions.filter(({ header }) => header.server === wanted);
  const candidates = named.length === 0 && (wanted === "last" || wanted === "latest") ? sessions : named;
  const latest = candidates.findLast(isPreferred) ?? candidates.at(-1);
  if (latest) return latest;
  const matches = sessions.filter(({ header: { id } }) => id.startsWith(wanted) || id.endsWith(wanted));
  const [match] = matches;
  if (match && matches.length === 1) return match;
  const ids = matches.map(({ header }) => header.id);
  const message = match ? `"${wanted}" fits ${listed(ids, 3)}.` : `No session "${wanted}" is recorded.`;
  throw new ToolwardError("input", message, 'Run "toolward report" for the sessions and their ids.');
}

function sessionInFile(path: string): RecordedSession {
  const gaps: Gap[] = [];
  const part = { path, session: "", part: 0, bytes: 0, modifiedAt: Date.now() };
  const header = headerOf(part, gaps);
  if (header) return { header, parts: [part], isForeign: true };
  const message = gaps[0]?.reason ?? `The trace ${path} is missing or empty.`;
  throw new ToolwardError("input", message, gaps[0]?.hint ?? "Check the path.");
}

function readableParts(): TracePart[] {
  try {
    return listParts();
  } catch (error) {
    throw new ToolwardError(
      "input",
      `Cannot read ${traceFolder()}: ${causeOf(error)}.`,
      "Check TOOLWARD_HOME.",
    );
  }
}

function headerOf({ path }: TracePart, gaps: Gap[]): TraceHeader | undefined {
  for (const [line = ""] of linesOf(path, gaps)) {
    const header = parseHeader(line);
    if (header && header.schemaVersion <= TRACE_VERSION) return header;
    gaps.push(
      header
        ? {
            code: "invalid-file",
            file: path,
            reason: `The trace ${path} was written by a newer Toolward.`,
            hint: "Upgrade Toolward.",
          }
        : { code: "invalid-file", file: path, reason: `The trace ${path} has no readable header.` },
    );
    break;
  }
  return undefined;
}

/** A session's events in order, in constant memory. */
export function* eventsOf(
  session: RecordedSession,
  options: { payloads: boolean; gaps: Gap[] },
): Generator<TraceEvent> {
  for (const { path } of session.parts) {
    let damaged = 0;
    for (const lines of linesOf(path, options.gaps)) {
      for (const line of lines) {
        const record = parseRecord(line, options.payloads);
        if (!record) damaged++;
        else if (record.type !== "session") yield record;
      }
    }
    if (damaged > 0) {
      const reason = `${counted(damaged, "damaged line")} in ${path} could not be read.`;
      options.gaps.push({ code: "invalid-file", server: session.header.server, file: path, reason });
    }
  }
}

/** Whole lines, some at a time. An unfinished last line is what a kill leaves behind, and is no damage. */
function* linesOf(path: string, gaps: Gap[]): Generator<string[]> {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let filled = 0;
    for (;;) {
      if (filled === buffer.length) buffer = Buffer.concat([buffer], buffer.length * 2);
      const size = readSync(file, buffer, filled, buffer.length - filled, null);
      if (size === 0) return;
      filled += size;
      const end = buffer.lastIndexOf(0x0a, filled - 1);
      if (end < 0) continue;
      yield buffer.toString("utf8", 0, end).split("\n");
      filled = buffer.copy(buffer, 0, end + 1, filled);
    }
  } catch (error) {
    // A missing part was pruned a moment ago.
    if (codeOf(error) !== "ENOENT")
      gaps.push({ code: "unreadable-file", file: path, reason: `Cannot read ${path}: ${causeOf(error)}.` });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
