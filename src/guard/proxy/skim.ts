import { type LineSplitter, splitLines } from "../../collect/connect/lines.ts";
import { type JsonObject, jsonIn } from "../../model/json.ts";
import { idFrom } from "./messages.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\]:,]|[\w.+-]+/g;
/** The simple members that close a message, such as `,"jsonrpc":"2.0","id":7}`. */
const LAST_MEMBERS = /(?:,\s?"\w{1,20}"\s?:\s?(?:"[^"\\]{0,200}"|[\w.+-]{1,30})\s?){1,6}\}\s*$/;
const IS_ERROR = /"isError"\s?:\s?true/;
const END_BYTES = 2_048;
const NEWLINE = 0x0a;
const EMPTY: Buffer = Buffer.alloc(0);

export interface SkimEvents {
  /** It may still have its newline. */
  line(line: Buffer): void;
  /** In place of a line past the limit, when it ends. */
  skimmed(envelope: JsonObject, bytes: number): void;
}

/** Splits bytes into lines. Of a line past the limit, only the ends are kept. */
export function splitOrSkim(events: SkimEvents, maxBytes: number): LineSplitter {
  const lines = splitLines({ line: events.line, tooLong() {} }, maxBytes);
  let [head, tail, size] = [EMPTY, EMPTY, 0];

  function note(piece: Buffer): void {
    if (size < END_BYTES) head = Buffer.concat([head, piece.subarray(0, END_BYTES)]);
    tail = Buffer.concat([tail.subarray(-END_BYTES), piece.subarray(-END_BYTES)]);
    size += piece.length;
  }

  return {
    push(chunk) {
      // Under Wine, one read can bring a whole line that is past the limit.
      if (chunk.length > maxBytes) {
        this.push(chunk.subarray(0, maxBytes));
        return this.push(chunk.subarray(maxBytes));
      }
      const first = chunk.indexOf(NEWLINE);
      // Nearly every chunk is one whole line, which needs no splitting.
      if (size === 0 && chunk[chunk.length - 1] === NEWLINE)
        return first === chunk.length - 1 && first <= maxBytes ? events.line(chunk) : lines.push(chunk);
      note(first < 0 ? chunk : chunk.subarray(0, first));
      if (first >= 0) {
        if (size > maxBytes) events.skimmed(skim(head, tail), size);
        [head, tail, size] = [EMPTY, EMPTY, 0];
        note(chunk.subarray(chunk.lastIndexOf(NEWLINE) + 1));
      }
      lines.push(chunk);
    },
    end: lines.end,
  };
}

/** The envelope of a message that cannot be parsed, as far as its two ends show it. */
export function skim(head: Buffer, tail: Buffer = head): JsonObject {
  const [start, end] = [head.subarray(0, END_BYTES).toString(), tail.subarray(-END_BYTES).toString()];
  const members = new Map([...firstMembers(start), ...firstMembers(`{${LAST_MEMBERS.exec(end)?.[0] ?? ""}`)]);
  return {
    id: members.get("id"),
    method: members.get("method"),
    params: { name: members.get("params.name"), uri: members.get("params.uri") },
    result: { isError: IS_ERROR.test(start) || IS_ERROR.test(end) },
    error: members.has("error") ? { code: members.get("error.code") } : undefined,
  };
}

/** The members of the two outer levels by their path, up to where the text breaks off. */
function* firstMembers(text: string): Generator<[path: string, value: unknown]> {
  const tokens = text.match(TOKEN) ?? [];
  let depth = 0;
  let outer = "";
  for (const [index, token] of tokens.entries()) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    if (token !== ":" || depth > 2) continue;
    const key = String(jsonIn(tokens[index - 1] ?? ""));
    if (depth === 1) outer = key;
    const path = depth === 1 ? key : `${outer}.${key}`;
    yield [path, (path === "id" ? idFrom : jsonIn)(tokens[index + 1] ?? "")];
  }
}
