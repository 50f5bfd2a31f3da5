import type { LineSplitter } from "../../collect/connect/lines.ts";
import { isObject, jsonIn, listOf } from "../../model/json.ts";
import type { Side } from "../../model/trace.ts";
import { MIB } from "../../model/units.ts";
import { splitOrSkim } from "../proxy/skim.ts";
import type { Recorder } from "./recorder.ts";

/** A longer message is not held in memory; only its two ends are read. */
const MAX_PARSED_BYTES = 4 * MIB;

/** Shows the recorder the messages in one direction's bytes. Whatever is not a message is passed over. */
export function tap(from: Side, recorder: Recorder): LineSplitter {
  function line(bytes: Buffer): void {
    const parsed = jsonIn(bytes.toString());
    if (isObject(parsed)) recorder.see(from, parsed);
    else for (const message of listOf(parsed)) if (isObject(message)) recorder.see(from, message);
  }
  const lines = splitOrSkim(
    {
      line,
      skimmed: (envelope, skimmedBytes) => recorder.see(from, envelope, { skimmedBytes }),
    },
    MAX_PARSED_BYTES,
  );
  return {
    push(chunk) {
      lines.push(chunk);
      recorder.flush();
    },
    end: lines.end,
  };
}
