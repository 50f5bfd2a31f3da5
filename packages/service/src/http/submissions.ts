import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import { sql } from "kysely";
import type { Db } from "../db/schema.ts";
import { DAY, fromNow } from "../db/sql.ts";

const REPLAY_SECONDS = 30;
const POLL_MS = 50;

/**
 * Runs `act` once for a request, however often and to whichever process the browser sends it. After a
 * double click the browser shows the second answer, so a prompt repeat gets a copy of the first; a
 * later one gets `undefined`. What fails may be sent again.
 *
 * The answer can hold a new key or a session. It is encrypted with `request`, which is not stored.
 */
export async function once(
  db: Db,
  request: string,
  act: () => Promise<Response>,
): Promise<Response | undefined> {
  const id = createHash("sha512").update(request).digest("base64url");
  while (!(await claim(db, id))) {
    const earlier = await db
      .selectFrom("submissions")
      .select(["answer", sql<boolean>`created_at < ${fromNow(-REPLAY_SECONDS)}`.as("isOld")])
      .where("id", "=", id)
      .executeTakeFirst();
    if (earlier?.isOld) return undefined;
    if (earlier?.answer) return decrypted(earlier.answer, request);
    await sleep(POLL_MS);
  }
  const response = await act().catch(async (error) => {
    await db.deleteFrom("submissions").where("id", "=", id).execute();
    throw error;
  });
  const answer = await encrypted(response.clone(), request);
  await db.updateTable("submissions").set({ answer }).where("id", "=", id).execute();
  return response;
}

/** A submission is remembered for as long as the session that sent it can last. */
export async function expireSubmissions(db: Db): Promise<void> {
  await db
    .deleteFrom("submissions")
    .where("created_at", "<", fromNow(-7 * DAY))
    .execute();
  await db
    .updateTable("submissions")
    .set({ answer: null })
    .where("answer", "is not", null)
    .where("created_at", "<", fromNow(-REPLAY_SECONDS))
    .execute();
}

async function claim(db: Db, id: string): Promise<boolean> {
  const inserted = db
    .insertInto("submissions")
    .values({ id })
    .onConflict((conflict) => conflict.doNothing());
  return (await inserted.returning("id").executeTakeFirst()) !== undefined;
}

async function encrypted(response: Response, key: string): Promise<string> {
  const init = { status: response.status, headers: [...response.headers] };
  return symmetricEncrypt({ key, data: JSON.stringify([await response.text(), init]) });
}

async function decrypted(data: string, key: string): Promise<Response> {
  const [body, init] = JSON.parse(await symmetricDecrypt({ key, data })) as [string, ResponseInit];
  return new Response(body, init);
}
