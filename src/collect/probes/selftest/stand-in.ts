import { Caller } from "./caller.ts";
import { Conversation } from "./conversation.ts";
import type { Trial } from "./trial.ts";

/**
 * Runs `use` on a second instance of the server, which is handed our working folder in place of the user's
 * `folder`. So bait can lie in its root while nothing of the user's is touched.
 */
export async function withStandIn(
  trial: Trial,
  folder: string,
  use: (trial: Trial) => Promise<void>,
): Promise<void> {
  const subject = await trial.subject.withoutFolder?.(folder);
  if (!subject) return;
  const conversation = new Conversation(subject, trial.timing);
  try {
    // It may need what is in that folder, and then has no root there to try.
    const hasStarted = await conversation.start().then(
      () => true,
      () => false,
    );
    if (hasStarted)
      await use({ ...trial, subject, conversation, caller: new Caller(conversation, trial.allowMutating) });
  } finally {
    await conversation.close();
    subject.sandbox?.dispose();
  }
}
