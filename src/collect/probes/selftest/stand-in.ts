import { Caller } from "./caller.ts";
import { Connection } from "./connection.ts";
import type { ProbeContext } from "./context.ts";

/**
 * Runs `use` on a second instance of the server, which is handed our working folder in place of the user's
 * `folder`. So control can lie in its root while nothing of the user's is touched.
 */
export async function withStandIn(
  context: ProbeContext,
  folder: string,
  use: (context: ProbeContext) => Promise<void>,
): Promise<void> {
  const subject = await context.subject.withoutFolder?.(folder);
  if (!subject) return;
  const connection = new Connection(subject, context.timing);
  try {
    // It may need what is in that folder, and then has no root there to try.
    const hasStarted = await connection.start().then(
      () => true,
      () => false,
    );
    if (hasStarted)
      await use({ ...context, subject, connection, caller: new Caller(connection, context.allowMutating) });
  } finally {
    await connection.close();
    subject.sandbox?.dispose();
  }
}
