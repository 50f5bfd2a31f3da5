import { MIB } from "../../../model/units.ts";
import { type Call, parseCall } from "./syntax.ts";

const UNFINISHED = " <unfinished ...>";
// Longer than the line of any call that can succeed; a failing one may print gigabytes.
const MAX_LINE_LENGTH = 32 * MIB;
const RESUMED = /^<\.\.\. \w+ resumed>/;
const THREAD_BECAME_PROCESS = / <pid changed to \d+ \.\.\.>$/;

export interface TraceParser {
  /** The calls that this piece of the trace completes. Pieces may be cut anywhere. */
  feed(piece: string): Call[];
  /** Calls that were entered and have not returned, such as a connection that hangs. */
  underWay(): Call[];
}

/** Reads the output of `strace -f`, in which one thread's call can be interrupted by another's. */
export function createTraceParser(): TraceParser {
  const interrupted = new Map<number, string>();
  let rest = "";

  function read(line: string): Call[] {
    const [pid, text] = splitPid(line);
    if (text.endsWith(UNFINISHED)) {
      interrupted.set(pid, text.slice(0, -UNFINISHED.length));
      return [];
    }
    // Only a successful exec does that, and strace then prints no usable result.
    if (THREAD_BECAME_PROCESS.test(text)) return callsOf(pid, text.replace(THREAD_BECAME_PROCESS, ") = 0"));
    const resumed = RESUMED.exec(text)?.[0];
    if (!resumed) return callsOf(pid, text);
    const beginning = interrupted.get(pid);
    interrupted.delete(pid);
    return beginning ? callsOf(pid, beginning + text.slice(resumed.length)) : [];
  }

  return {
    feed(piece) {
      const lines = piece.split("\n");
      lines[0] = rest.length > MAX_LINE_LENGTH ? rest : rest + lines[0];
      rest = lines.pop() ?? "";
      return lines.flatMap(read);
    },
    underWay: () => [...interrupted, splitPid(rest)].flatMap(([pid, text]) => callsOf(pid, text)),
  };
}

function splitPid(line: string): [number, string] {
  const prefix = /^\d+ +/.exec(line)?.[0];
  return prefix ? [Number(prefix), line.slice(prefix.length)] : [0, ""];
}

function callsOf(pid: number, text: string): Call[] {
  const call = parseCall(pid, text);
  return call ? [call] : [];
}
