import { sql } from "kysely";
import type { Context } from "../context.ts";
import { fromNow, HOUR, takeTurn } from "../db/sql.ts";
import type { Account } from "./account.ts";
import { revokeResetLinks } from "./passwords.ts";

/** Sessions, keys, screens, reports and watches go with the account's row. */
export function deleteAccount({ db, queue }: Context, account: Account): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await takeTurn(trx, `account ${account.id}`);
    // Blank rows stay for the hour, or deleting accounts would be a way around an address's cap.
    await sql`insert into screens (server_url, server_key, host, address, address_group, status, created_at)
      select '', '', '', '', address_group, 'failed', created_at from screens
      where account_id = ${account.id} and created_at > ${fromNow(-HOUR)}`.execute(trx);
    await revokeResetLinks(trx, account.id);
    await trx.deleteFrom("users").where("id", "=", account.id).execute();
    await queue.removeMailTo(trx, account.email);
  });
}
