import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readSync } from "node:fs";
import { codeOf } from "../../../model/errors.ts";

const POLL_MS = 4;
// A server that floods the trace must not keep the time-outs from firing.
const MAX_READS_AT_ONCE = 16;

export interface TracePipe {
  /** Hands over all that strace has written. It writes a call's line before the call returns. */
  drain(): void;
  close(): void;
}

/** A named pipe for strace's output. The trace holds arguments and data, so it never touches a disk. */
export function openTracePipe(path: string, onText: (text: string) => void): TracePipe {
  execFileSync("mkfifo", ["-m", "600", path], { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
  const descriptor = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  const buffer = Buffer.allocUnsafe(65_536);
  let isOpen = true;

  function drain(): void {
    try {
      for (let reads = 0; isOpen && reads < MAX_READS_AT_ONCE; reads++) {
        const size = readSync(descriptor, buffer);
        onText(buffer.toString("latin1", 0, size));
        if (size < buffer.length / 2) return;
      }
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
    }
  }

  // Waking for every line would take a core from the server.
  const timer = setInterval(drain, POLL_MS).unref();
  return {
    drain,
    close() {
      if (!isOpen) return;
      clearInterval(timer);
      drain();
      isOpen = false;
      closeSync(descriptor);
    },
  };
}
