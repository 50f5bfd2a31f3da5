import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { StringDecoder } from "node:string_decoder";
import { Diagnosis } from "../../collect/connect/diagnosis.ts";
import { type ServerProcess, startProcess } from "../../collect/connect/process.ts";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { exitCodeOfSignal } from "../../platform/signals.ts";

/** The exit code for a server that could not be started or reached. */
export const UNAVAILABLE = 69;

export interface Exit {
  exitCode: number;
  signal?: NodeJS.Signals;
  /** Why the server failed, when it did. */
  failure?: string;
  /** How its error output ends, when it failed. */
  stderr?: string;
}

/** The real server, as two streams of lines. */
export interface Upstream {
  input: Writable;
  output: Readable;
  /** Passes on the end of input. */
  endInput(): void;
  signal(signal: NodeJS.Signals): void;
  /** Ends the server whether it likes or not. */
  stop(): Promise<Exit>;
  /** Settles when the server is gone and all its output has been read. */
  ended: Promise<Exit>;
}

/** Starts the server with our whole environment, as the client would have. */
export async function startUpstream(
  endpoint: StdioEndpoint,
  errors: Writable,
  secrets: readonly string[],
): Promise<Upstream> {
  const env = { ...process.env, ...endpoint.env };
  const started = await startProcess(endpoint, { env, handleSignals: false });
  return upstreamOf(started, errors, new Diagnosis(endpoint, secrets));
}

/** `send` passes a signal on to the server. */
export function upstreamOf(
  { child, exited, noteChildren, stop }: ServerProcess,
  errors: Writable,
  diagnosis: Diagnosis,
  send: (signal: NodeJS.Signals) => void = (signal) => child.kill(signal),
): Upstream {
  child.stderr.pipe(errors, { end: false });
  const decoder = new StringDecoder();
  child.stderr.on("data", (chunk: Buffer) => diagnosis.noteStderr(decoder.write(chunk)));
  // Nobody may be reading any more; the server must not stall on that.
  errors.once("error", () => child.stderr.unpipe().resume());
  const drained = Promise.allSettled([finished(child.stdout), finished(child.stderr)]);
  let wasSignalled = false;

  async function exit(): Promise<Exit> {
    const { code, signal } = await exited;
    // Its children may still hold the pipes open.
    await stop();

    const exitCode = signal ? exitCodeOfSignal(signal) : (code ?? 0);
    const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    const failure = exitCode === 0 || wasSignalled ? undefined : `The server ${how}.`;
    return { exitCode, signal: signal ?? undefined, failure };
  }

  return {
    input: child.stdin,
    output: child.stdout,
    endInput() {
      noteChildren();
      child.stdin.end();
    },
    signal(signal) {
      noteChildren();
      wasSignalled ||= !signal.startsWith("SIGUSR");
      send(signal);
    },
    stop: () => stop().then(exit),
    ended: exit().then(async (how) => {
      await drained;
      return how.failure ? { ...how, stderr: diagnosis.tail() } : how;
    }),
  };
}
