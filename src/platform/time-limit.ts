import { createContext, Script } from "node:vm";

const CALL = new Script("work()");
const context = createContext();

/** Throws when `work` takes longer. This is Node's only way to stop a parser that backtracks without end. */
export function withTimeLimit<T>(timeout: number, work: () => T): T {
  return CALL.runInContext(Object.assign(context, { work }), { timeout });
}
