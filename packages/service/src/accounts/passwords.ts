import type { Context } from "../context.ts";
import type { Db } from "../db/schema.ts";
import { Problem } from "../problem.ts";
import type { Account } from "./account.ts";
import { asInvalidLink, invalidLink, isRefusal } from "./refusals.ts";
import { throttleMail, throttlePassword } from "./throttle.ts";

/** A signed-in user, with the client that rate limits count and the headers that hold the session. */
interface Caller {
  account: Account;
  client: string;
  headers: Headers;
}

const ASK_AGAIN = "Ask for a new one.";

export async function requestNewPassword(
  { db, auth }: Context,
  client: string,
  email: string,
): Promise<void> {
  await throttleMail(db, client, email);
  await auth.api.requestPasswordReset({ body: { email } });
}

/** Why the link with this token would not work, without using it up. */
export async function resetLinkProblem({ auth }: Context, token: string): Promise<Problem | undefined> {
  const link = await (await auth.$context).internalAdapter.findVerificationValue(`reset-password:${token}`);
  return link && link.expiresAt > new Date() ? undefined : invalidLink(ASK_AGAIN);
}

export async function setNewPassword({ auth }: Context, token: string, newPassword: string): Promise<void> {
  await auth.api.resetPassword({ body: { token, newPassword } }).catch(asInvalidLink(ASK_AGAIN));
}

export async function revokeResetLinks(db: Db, accountId: string): Promise<void> {
  await db.deleteFrom("verifications").where("value", "=", accountId).execute();
}

export function confirmPassword(context: Context, caller: Caller, password: string): Promise<void> {
  return withPassword(context, caller, () =>
    context.auth.api.verifyPassword({ body: { password }, headers: caller.headers }),
  );
}

export async function changePassword(
  context: Context,
  caller: Caller,
  currentPassword: string,
  newPassword: string,
): Promise<void> {
  const { db, auth, queue, publicUrl } = context;
  const { account, headers } = caller;
  await withPassword(context, caller, () =>
    auth.api.changePassword({ body: { currentPassword, newPassword }, headers }),
  );
  await auth.api.revokeOtherSessions({ headers });
  await revokeResetLinks(db, account.id);
  await queue.add(db, "mail", {
    to: account.email,
    subject: "Your Toolward password was changed",
    text: `If that was not you, choose a new password and check your API keys:\n\n${publicUrl}/forgot`,
  });
}

/** A wrong password counts as a failed sign-in, so a stolen session cannot be used to guess it. */
async function withPassword(
  { db }: Context,
  { account, client }: Caller,
  attempt: () => Promise<unknown>,
): Promise<void> {
  const refund = await throttlePassword(db, client, account.email);
  await attempt().catch((error) => {
    throw isRefusal(error) ? new Problem("wrong-credentials", "The password is wrong.") : error;
  });
  await refund();
}
