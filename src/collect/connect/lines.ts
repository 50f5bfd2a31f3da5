import { MAX_MESSAGE_BYTES } from "../../model/limits.ts";

const NEWLINE = 0x0a;

export interface LineSplitter {
  push(chunk: Buffer): void;
  /** Delivers a last line that has no newline. */
  end(): void;
}

export interface LineEvents {
  /** The bytes before the newline; a carriage return is kept. */
  line(line: Buffer): void;
  /** Called once for a line past the limit, as soon as it is. That line is skipped. */
  tooLong(): void;
}

/** Splits bytes into lines in linear time, holding at most `maxBytes`. */
export function splitLines(events: LineEvents, maxBytes: number = MAX_MESSAGE_BYTES): LineSplitter {
  let pieces: Buffer[] = [];
  let size = 0;

  function take(piece: Buffer): void {
    if (size > maxBytes || piece.length === 0) return;
    size += piece.length;
    pieces.push(piece);
    if (size <= maxBytes) return;
    pieces = [];
    events.tooLong();
  }

  function finishLine(): void {
    const line = size > maxBytes ? undefined : Buffer.concat(pieces, size);
    pieces = [];
    size = 0;
    if (line) events.line(line);
  }

  return {
    push(chunk) {
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(NEWLINE, start);
        if (end < 0) return take(chunk.subarray(start));
        take(chunk.subarray(start, end));
        finishLine();
        start = end + 1;
      }
    },
    end() {
      if (size > 0) finishLine();
    },
  };
}
