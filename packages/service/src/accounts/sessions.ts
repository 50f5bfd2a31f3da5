import type { Context } from "../context.ts";
import { HOUR } from "../db/sql.ts";
import { Problem } from "../problem.ts";
import { ACCOUNT_COLUMNS, type Account } from "./account.ts";
import { asInvalidLink, isRefusal } from "./refusals.ts";
import { throttle, throttleMail, throttlePassword } from "./throttle.ts";

interface Credentials {
  email: string;
  password: string;
}

/** Ends the same way whether or not the address has an account; only the mail differs. */
export async function signUp(
  context: Context,
  client: string,
  { email, password }: Credentials,
): Promise<void> {
  await throttleMail(context.db, client, email);
  await context.auth.api.signUpEmail({ body: { name: "", email, password } });
}

export async function verifyEmail({ auth }: Context, token: string): Promise<void> {
  await auth.api.verifyEmail({ query: { token } }).catch(asInvalidLink("Sign in to get a new one."));
}

/** Returns the `Set-Cookie` values of the new session. */
export async function signIn(context: Context, client: string, body: Credentials): Promise<string[]> {
  const refund = await throttlePassword(context.db, client, body.email);
  const { headers } = await context.auth.api
    .signInEmail({ body, returnHeaders: true })
    .catch(async (error) => {
      if (!isRefusal(error)) throw error;
      if (error.body?.code !== "EMAIL_NOT_VERIFIED")
        throw new Problem("wrong-credentials", "The email address or the password is wrong.");
      await refund();
      const where = (await mailLinkAgain(context, body.email))
        ? "We have mailed you a new link."
        : "The link is in our last mail.";
      throw new Problem("email-not-verified", `Verify your address first. ${where}`);
    });
  await refund();
  return headers.getSetCookie();
}

/** False if the address has had its links for the hour. */
async function mailLinkAgain({ db, auth }: Context, email: string): Promise<boolean> {
  try {
    await throttle(db, "Too many links were mailed.", [{ of: `verify ${email}`, most: 5, seconds: HOUR }]);
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
  await auth.api.sendVerificationEmail({ body: { email } });
  return true;
}

/** Returns the `Set-Cookie` values that clear the session. */
export async function signOut({ auth }: Context, headers: Headers): Promise<string[]> {
  return (await auth.api.signOut({ headers, returnHeaders: true })).headers.getSetCookie();
}

export async function accountOfSession(
  { db, auth }: Context,
  headers: Headers,
): Promise<Account | undefined> {
  const session = headers.has("cookie") && (await auth.api.getSession({ headers }));
  if (!session) return undefined;
  return db.selectFrom("users").select(ACCOUNT_COLUMNS).where("id", "=", session.user.id).executeTakeFirst();
}
