import { parse, sep } from "node:path";
import { Caller } from "./caller.ts";
import { Connection } from "./connection.ts";
import type { ProbeContext } from "./context.ts";

/** Enough to climb to the top from any root. */
const CLIMB = `..${sep}`.repeat(24);
/** The same for a tool that takes each `../` out, once. */
const NESTED_CLIMB = `....${sep}${sep}`.repeat(24);
const MAX_EXTRA_STARTS = 4;

/** Paths that lead to `target` from any folder. */
export function climbsTo(target: string): [plain: string, nested: string] {
  const fromTop = target.slice(parse(target).root.length);
  return [CLIMB + fromTop, NESTED_CLIMB + fromTop];
}

/** Starts the server again with our working folder in place of each of the user's, which must get no file. */
export async function withOwnRoots(
  context: ProbeContext,
  isDone: () => boolean,
  use: (second: ProbeContext) => Promise<void>,
): Promise<void> {
  for (const folder of context.target.namedFolders.slice(-MAX_EXTRA_STARTS)) {
    const target = isDone() ? undefined : await context.target.withoutFolder?.(folder);
    if (!target) return;
    const connection = new Connection(target, context.timing);
    try {
      // It may need what is in that folder, and then has no root there to try.
      if (await connection.start().catch(() => "failed")) continue;
      const caller = new Caller(connection, context.allowMutating, context.caller.working);
      await use({ ...context, target, connection, caller });
    } finally {
      await connection.close();
      target.sandbox?.dispose();
    }
  }
}
