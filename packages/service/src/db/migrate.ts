import { type Migration, Migrator, sql } from "kysely";
import { ToolwardError } from "toolward";
import type { Logger } from "../log.ts";
import { installQueue } from "../work/queue.ts";
import { accounts } from "./migrations/0001-accounts.ts";
import { screens } from "./migrations/0002-screens.ts";
import { watches } from "./migrations/0003-watches.ts";
import { resultsAndForms } from "./migrations/0004-results-and-forms.ts";
import type { Db } from "./schema.ts";

/** Append only: a step that has been released never changes. */
const STEPS = {
  "0001-accounts": accounts,
  "0002-screens": screens,
  "0003-watches": watches,
  "0004-results-and-forms": resultsAndForms,
};

/** Applies the missing steps in one transaction. Processes that start together take turns. */
export async function migrate(db: Db, log: Logger, steps: Record<string, string> = STEPS): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(steps).map(([name, text]): [string, Migration] => [
      name,
      { up: async (transaction) => void (await sql.raw(text).execute(transaction)) },
    ]),
  );
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (error) {
    const hint = "Nothing was changed. A database that a newer release has migrated needs that release.";
    throw new ToolwardError("unavailable", `Cannot migrate the database: ${(error as Error).message}.`, hint);
  }
  for (const { migrationName } of results) log.info({ migration: migrationName }, "migrated");
  await installQueue(db);
}
