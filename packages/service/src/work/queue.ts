import { CompiledQuery, sql } from "kysely";
import PgBoss from "pg-boss";
import type { Db } from "../db/schema.ts";
import { MINUTE } from "../db/sql.ts";
import type { Logger } from "../log.ts";

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

interface Jobs {
  screens: { screenId: string };
  mail: Mail;
}

const QUEUES: (PgBoss.Queue & { name: keyof Jobs })[] = [
  // An accepted screen waits for a worker however long that takes.
  { name: "screens", retentionMinutes: 10 * 365 * 24 * 60 },
  { name: "mail", retryLimit: 10, retryDelay: 5, retryBackoff: true, expireInSeconds: 2 * MINUTE },
];
const INSTALL_LOCK = sql`hashtextextended('install the queue', 0)`;

/**
 * pg-boss, with every step on a connection of the caller's choice, so that a job and the row it
 * stands for change in one transaction. Its own worker loop is not used: that leaves a rejection
 * unhandled when the database goes away, and sleeps between jobs.
 */
export class Queue {
  readonly #boss: PgBoss;

  private constructor(boss: PgBoss) {
    this.#boss = boss;
  }

  static async open(db: Db, log: Logger): Promise<Queue> {
    const boss = new PgBoss({
      db: pooled(db),
      migrate: false,
      schedule: false,
      maintenanceIntervalSeconds: 30,
    });
    boss.on("error", (err) => log.warn({ err }, "queue maintenance failed"));
    return new Queue(await boss.start());
  }

  async add<Name extends keyof Jobs>(db: Db, name: Name, data: Jobs[Name], delaySeconds = 0): Promise<void> {
    const id = await this.#boss.send(name, data, { db: on(db), startAfter: delaySeconds });
    if (!id) throw new Error(`The queue ${name} did not take the job.`);
  }

  async take<Name extends keyof Jobs>(db: Db, name: Name): Promise<PgBoss.Job<Jobs[Name]> | undefined> {
    const [job] = await this.#boss.fetch<Jobs[Name]>(name, { db: on(db) });
    return job;
  }

  /** A finished job is deleted, not archived: a mail holds a link that opens an account. */
  async remove(db: Db, job: PgBoss.Job<unknown>): Promise<void> {
    await this.#boss.deleteJob(job.name, job.id, { db: on(db) });
  }

  /** Also what was given up, which pg-boss keeps in its archive. */
  async removeMailTo(db: Db, email: string): Promise<void> {
    for (const table of ["pgboss.job", "pgboss.archive"]) {
      await sql`delete from ${sql.table(table)} where name = 'mail' and data->>'to' = ${email}`.execute(db);
    }
  }

  async retryLater(job: PgBoss.Job<unknown>): Promise<void> {
    await this.#boss.fail(job.name, job.id);
  }

  close(): Promise<void> {
    return this.#boss.stop({ graceful: false });
  }
}

/** Creates or migrates pg-boss's own schema, one process at a time. */
export function installQueue(db: Db): Promise<void> {
  return db.connection().execute(async (connection) => {
    await sql`select pg_advisory_lock(${INSTALL_LOCK})`.execute(connection);
    const boss = await new PgBoss({ db: on(connection), supervise: false, schedule: false }).start();
    for (const queue of QUEUES) await boss.createQueue(queue.name, queue);
    await boss.stop({ graceful: false });
    await sql`select pg_advisory_unlock(${INSTALL_LOCK})`.execute(connection);
  });
}

function on(db: Db): PgBoss.Db {
  return { executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)) };
}

/** Maintenance sends `BEGIN; …; COMMIT` as one text. If that fails, the connection needs a rollback. */
function pooled(db: Db): PgBoss.Db {
  return {
    executeSql: (text, values) =>
      db.connection().execute(async (connection) => {
        try {
          return await on(connection).executeSql(text, values);
        } catch (error) {
          await sql`rollback`.execute(connection);
          throw error;
        }
      }),
  };
}
