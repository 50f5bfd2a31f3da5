import { Writable } from "node:stream";
import { splitLines } from "../../collect/connect/lines.ts";

/**
 * A stream that hands its lines to `take`, each after the one before, and takes no more while there is no
 * `room`. At its end, `finish` gets a wait for the last line.
 */
export function linesInto(
  take: (line: string) => Promise<void>,
  room: () => Promise<void>,
  finish: (taken: Promise<void>) => Promise<void>,
): Writable {
  let taken = Promise.resolve();
  const lines = splitLines(
    {
      line(line) {
        taken = taken.then(() => take(line.toString()));
      },
      tooLong() {},
    },
    Number.POSITIVE_INFINITY,
  );
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      lines.push(chunk);
      void taken.then(room).then(() => done());
    },
    async final(done) {
      lines.end();
      await finish(taken);
      done();
    },
  });
}

/** Returns a wait for the stream's reader to catch up or go away. Any number may wait at once. */
export function roomIn(stream: Writable): () => Promise<void> {
  const waiting: (() => void)[] = [];
  const release = (): void => {
    for (const resume of waiting.splice(0)) resume();
  };
  stream.on("drain", release).on("close", release);
  return async () => {
    if (stream.writableNeedDrain) await new Promise<void>((resume) => waiting.push(resume));
  };
}
