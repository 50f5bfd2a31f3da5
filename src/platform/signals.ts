import { constants } from "node:os";

/** The exit code by which a shell reports that a signal ended a process. */
export function exitCodeOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}
