import { constants } from "node:os";

const ENDING_SIGNALS: NodeJS.Signals[] = [
  "SIGINT",
  "SIGTERM",
  "SIGHUP",
  process.platform === "win32" ? "SIGBREAK" : "SIGQUIT",
];

/** The exit code by which a shell reports that a signal ended a process. */
export function exitCodeOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/**
 * Gives the switch that says whether `cleanUp` runs when this process exits, and when it is told to.
 * `cleanUp` turns the switch off, so that other listeners decide on a signal as they would without it.
 */
export function cleanUpSwitch(
  cleanUp: () => void,
  add: "on" | "prependListener" = "on",
): (onExit: boolean, onSignals?: boolean) => void {
  const emitter: NodeJS.EventEmitter = process;
  function onSignal(signal: NodeJS.Signals): void {
    cleanUp();
    if (process.listenerCount(signal) === 0) process.exit(exitCodeOfSignal(signal));
  }
  function set(event: string, listener: typeof onSignal, isWanted: boolean): void {
    if (!isWanted) emitter.off(event, listener);
    else if (!emitter.listeners(event).includes(listener)) emitter[add](event, listener);
  }
  return (onExit, onSignals = onExit) => {
    set("exit", cleanUp, onExit);
    for (const signal of ENDING_SIGNALS) set(signal, onSignal, onSignals);
  };
}
