import type { Readable, Writable } from "node:stream";
import type { Side } from "../../model/trace.ts";
import type { Recorder } from "../trace/recorder.ts";
import { tap } from "../trace/tap.ts";
import type { Upstream } from "./upstream.ts";

/** The client's end: what it sends, and where its answers and the server's error output go. */
export interface Downstream {
  input: Readable;
  output: Writable;
  errors: Writable;
}

/** Forwards every byte unchanged, both ways. The recorder sees a chunk only after it has been sent on. */
export function relay(client: Downstream, server: Upstream, recorder: Recorder): void {
  forward("client", client.input, server.input, recorder);
  forward("server", server.output, client.output, recorder);
  client.input.once("end", server.endInput);
}

function forward(from: Side, source: Readable, sink: Writable, recorder: Recorder): void {
  const recording = tap(from, recorder);
  source.on("data", (chunk: Buffer) => {
    if (!sink.write(chunk) && sink.writable) source.pause();
    recording.push(chunk);
  });
  source.once("end", recording.end);
  sink.on("drain", () => source.resume());
  sink.once("close", () => source.resume());
}
