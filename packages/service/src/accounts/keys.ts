import { defaultKeyHasher } from "@better-auth/api-key";
import { sql } from "kysely";
import type { Context } from "../context.ts";
import type { Db } from "../db/schema.ts";
import { fromNow, MINUTE, NOW } from "../db/sql.ts";
import type { KeyDocument, NewKeyDocument } from "../http/documents.ts";
import { Problem } from "../problem.ts";
import { ACCOUNT_COLUMNS, type Account } from "./account.ts";

export type Scope = "read" | "write";

const MAX_KEYS = 25;

/** The only time that the key itself is seen: what is stored is its SHA-256 hash. */
export async function createKey(
  { db, auth }: Context,
  account: Account,
  { name, scope }: { name: string; scope: Scope },
): Promise<NewKeyDocument> {
  if ((await listKeys(db, account)).length >= MAX_KEYS) {
    throw new Problem("too-many", `An account can have ${MAX_KEYS} keys. Revoke one first.`);
  }
  const { id, key, start, createdAt } = await auth.api.createApiKey({
    body: { userId: account.id, name, permissions: { screens: [scope] } },
  });
  return { id, name, scope, start: start ?? "", created_at: createdAt, last_used_at: null, key };
}

export async function listKeys(db: Db, account: Account): Promise<KeyDocument[]> {
  const rows = await db
    .selectFrom("api_keys")
    .select(["id", "name", "permissions", "start", "createdAt as created_at", "lastRequest as last_used_at"])
    .where("referenceId", "=", account.id)
    .orderBy("createdAt", "desc")
    .execute();
  return rows.map(({ permissions, ...key }) => ({ ...key, scope: scopeIn(permissions) }));
}

/** False if the account has no such key. */
export async function revokeKey(db: Db, account: Account, id: string): Promise<boolean> {
  const own = db.deleteFrom("api_keys").where("id", "=", id).where("referenceId", "=", account.id);
  return /^\w+$/.test(id) && (await own.returning("id").executeTakeFirst()) !== undefined;
}

/** The plugin's own check writes on every request, and calls a key invalid when the database is away. */
export async function holderOfKey(
  db: Db,
  key: string,
): Promise<{ account: Account; scope: Scope } | undefined> {
  const row = await db
    .selectFrom("api_keys")
    .innerJoin("users", "users.id", "api_keys.referenceId")
    .select([...ACCOUNT_COLUMNS, "api_keys.id as keyId", "permissions"])
    .select(sql<boolean | null>`"lastRequest" > ${fromNow(-MINUTE)}`.as("usedLately"))
    .where("key", "=", await defaultKeyHasher(key))
    .executeTakeFirst();
  if (!row) return undefined;
  const { keyId, permissions, usedLately, ...account } = row;
  if (!usedLately)
    await db.updateTable("api_keys").set({ lastRequest: NOW }).where("id", "=", keyId).execute();
  return { account, scope: scopeIn(permissions) };
}

function scopeIn(permissions: string): Scope {
  return (JSON.parse(permissions) as { screens: Scope[] }).screens.includes("write") ? "write" : "read";
}
