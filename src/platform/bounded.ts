import { runInNewContext } from "node:vm";

/** Runs a step that uses the server's regular expressions, which may never end. Throws when it is late. */
export function bounded<T>(timeoutMs: number, step: () => T): T {
  return runInNewContext("step()", { step }, { timeout: timeoutMs });
}
