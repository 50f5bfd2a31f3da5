import { pipeline } from "node:stream/promises";
import { codeOf } from "../model/errors.ts";
import { type OutputFlags, writeOutput } from "./output.ts";
import { standardOutput } from "./standard-streams.ts";

const WRITE_LENGTH = 65_536;

/** Prints a result that is too large to hold as one string. */
export async function emitPieces({ out }: OutputFlags, pieces: Iterable<string>): Promise<void> {
  if (out) return writeOutput(out, joined(pieces));
  try {
    await pipeline(joined(pieces), standardOutput());
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw error;
  }
}

function* joined(pieces: Iterable<string>): Generator<string> {
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}
