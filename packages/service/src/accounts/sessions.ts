import { isAPIError } from "better-auth/api";
import type { Context } from "../context.ts";
import { HOUR, MINUTE } from "../db/sql.ts";
import { Problem } from "../problem.ts";
import { ACCOUNT_COLUMNS, type Account } from "./account.ts";
import { type Limit, resetThrottle, throttle } from "./throttle.ts";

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
  await throttleMail(context, client, email);
  await context.auth.api.signUpEmail({ body: { name: "", email, password } });
}

export async function verifyEmail({ auth }: Context, token: string): Promise<void> {
  await auth.api.verifyEmail({ query: { token } }).catch(asInvalidLink("Sign in to get a new one."));
}

/** Returns the `Set-Cookie` values of the new session. */
export async function signIn({ db, auth }: Context, client: string, body: Credentials): Promise<string[]> {
  const seconds = 15 * MINUTE;
  // Narrowest first: one client is stopped long before it can lock the owner out.
  const limits: Limit[] = [
    { of: `sign-in ${client} ${body.email}`, most: 5, seconds },
    { of: `sign-in ${client}`, most: 50, seconds },
    { of: `sign-in ${body.email}`, most: 25, seconds },
  ];
  await throttle(db, "There were too many failed sign-ins.", limits);
  const { headers } = await auth.api.signInEmail({ body, returnHeaders: true }).catch((error) => {
    if (!isRefusal(error)) throw error;
    throw error.body?.code === "EMAIL_NOT_VERIFIED"
      ? new Problem("email-not-verified", "Verify your address first. We have mailed you a new link.")
      : new Problem("wrong-credentials", "The email address or the password is wrong.");
  });
  await resetThrottle(db, limits);
  return headers.getSetCookie();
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

export async function requestNewPassword(context: Context, client: string, email: string): Promise<void> {
  await throttleMail(context, client, email);
  await context.auth.api.requestPasswordReset({ body: { email } });
}

export async function setNewPassword({ auth }: Context, token: string, newPassword: string): Promise<void> {
  await auth.api.resetPassword({ body: { token, newPassword } }).catch(asInvalidLink("Ask for a new one."));
}

function throttleMail({ db }: Context, client: string, email: string): Promise<void> {
  return throttle(db, "Too many mails were asked for.", [
    { of: `mail ${client}`, most: 60, seconds: HOUR },
    { of: `mail ${email}`, most: 5, seconds: HOUR },
  ]);
}

function isRefusal(error: unknown): error is { body?: { code?: string } } {
  return isAPIError(error) && error.statusCode < 500;
}

function asInvalidLink(nextStep: string): (error: unknown) => never {
  return (error) => {
    if (!isRefusal(error)) throw error;
    throw new Problem("invalid-link", `The link is incomplete, used or older than an hour. ${nextStep}`);
  };
}
