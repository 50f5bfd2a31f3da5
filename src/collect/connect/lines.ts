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

/** Splits bytes into lines in linear time, holding at most `mostBytes`. */
export function splitLines(events: LineEvents, mostBytes: number = MAX_MESSAGE_BYTES): LineSplitter {
  let pieces: Buffer[] = [];
  let size = 0;

  function take(piece: Buffer): void {
    if (size > mostBytes || piece.length === 0) return;
    size += piece.length;
    pieces.push(piece);
    if (size <= mostBytes) return;
    pieces = [];
    events.tooLong();
  }

  function joined(): Buffer | undefined {
    return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces, size);
  }

  function finishLine(): void {
    const line = size > mostBytes ? undefined : joined();
    pieces = [];
    size = 0;
    if (line) events.line(line);
  }

  return {
    push(chunk) {
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(NEWLINE, start);
        if (end < 0) return take(chunk.subarray(start));
        const piece = chunk.subarray(start, end);
        start = end + 1;
        // Most lines come whole, and need no collecting.
        if (size === 0 && piece.length <= mostBytes) {
          events.line(piece);
        } else {
          take(piece);
          finishLine();
        }
      }
    },
    end() {
      if (size > 0) finishLine();
    },
  };
}
