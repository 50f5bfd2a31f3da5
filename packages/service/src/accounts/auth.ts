import { randomBytes } from "node:crypto";
import { apiKey } from "@better-auth/api-key";
import { betterAuth } from "better-auth";
import type { Context } from "../context.ts";
import type { Db } from "../db/schema.ts";
import { DAY, HOUR } from "../db/sql.ts";
import { revokeResetLinks } from "./passwords.ts";
import { liftThrottles } from "./throttle.ts";

export const PASSWORD_LENGTH = { least: 10, most: 128 };

export type Auth = Awaited<ReturnType<typeof createAuth>>;
type Parts = Pick<Context, "config" | "publicUrl" | "db" | "queue" | "log">;

/** better-auth is called as a library. None of its routes is mounted, so none gets around our limits. */
export async function createAuth({ config, publicUrl, db, queue, log }: Parts) {
  // The link comes last, so that it is easy to copy out of a line of the log.
  const mail = (to: string, subject: string, lead: string, link: string) =>
    queue.add(db, "mail", {
      to,
      subject,
      text: `If you did not ask for this mail, ignore it.\n\n${lead}\n\n${link}`,
    });

  return betterAuth({
    baseURL: publicUrl,
    secret: config.authSecret ?? (await storedSecret(db)),
    database: { db, type: "postgres", transaction: true },
    user: { modelName: "users" },
    account: { modelName: "credentials" },
    session: { modelName: "sessions", expiresIn: 7 * DAY, disableSessionRefresh: true },
    verification: { modelName: "verifications", storeIdentifier: "hashed" },
    emailAndPassword: {
      enabled: true,
      requireEmailVerification: true,
      minPasswordLength: PASSWORD_LENGTH.least,
      maxPasswordLength: PASSWORD_LENGTH.most,
      revokeSessionsOnPasswordReset: true,
      resetPasswordTokenExpiresIn: HOUR,
      // Not a link to verify: someone else may have signed up with this address and their own password.
      onExistingUserSignUp: ({ user }) =>
        mail(
          user.email,
          "You already have a Toolward account",
          "This address already has an account. If you cannot sign in, choose a new password:",
          `${publicUrl}/forgot`,
        ),
      sendResetPassword: ({ user, token }) =>
        mail(
          user.email,
          "Choose a new Toolward password",
          "Open this link within an hour to choose a new password:",
          `${publicUrl}/reset?token=${token}`,
        ),
      // The link came by mail, so it proves the address too.
      onPasswordReset: async ({ user }) => {
        await db.updateTable("users").set({ emailVerified: true }).where("id", "=", user.id).execute();
        await liftThrottles(db, user.email);
        await revokeResetLinks(db, user.id);
      },
    },
    emailVerification: {
      expiresIn: HOUR,
      sendVerificationEmail: ({ user, token }) =>
        mail(
          user.email,
          "Verify your email address for Toolward",
          "Open this link within an hour to verify your address:",
          `${publicUrl}/verify?token=${token}`,
        ),
    },
    plugins: [
      apiKey({
        schema: { apikey: { modelName: "api_keys" } },
        defaultPrefix: "twk_",
        maximumNameLength: 60,
        startingCharactersConfig: { charactersLength: 8 },
        rateLimit: { enabled: false },
      }),
    ],
    advanced: { cookiePrefix: "toolward", ipAddress: { disableIpTracking: true } },
    telemetry: { enabled: false },
    // Its other arguments, and its lower levels, can hold addresses and tokens.
    logger: {
      level: "error",
      log: (_level, message, err) => log.error({ err, auth: message }, "auth failed"),
    },
  });
}

/** Without `TOOLWARD_AUTH_SECRET`, the first process makes a secret and the others find it. */
async function storedSecret(db: Db): Promise<string> {
  const name = "auth-secret";
  await db
    .insertInto("settings")
    .values({ name, value: randomBytes(32).toString("base64url") })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom("settings").select("value").where("name", "=", name).executeTakeFirstOrThrow())
    .value;
}
