import type { ColumnType, Generated, Kysely, Selectable } from "kysely";
import type { ScreenReport, ToolChanges } from "toolward";

export type Plan = "free" | "pro";

/** Only `done` has a report. `refused` and `failed` use up no quota. */
type ScreenStatus = "queued" | "running" | "done" | "refused" | "failed";

/** How the tools differ from those of the screen `since`. */
export interface Changes extends ToolChanges {
  since: string;
}

type Json<T> = ColumnType<T, string | Extract<T, null>, never>;

interface Tables {
  // better-auth writes `users` and `api_keys`, and names their columns. It does not know `plan`.
  users: { id: string; email: string; emailVerified: boolean; plan: Generated<Plan> };
  api_keys: {
    id: string;
    referenceId: string;
    name: string;
    start: string;
    key: string;
    permissions: string;
    createdAt: Date;
    lastRequest: Date | null;
  };
  sessions: { expiresAt: Date };
  verifications: { value: string; expiresAt: Date };
  settings: { name: string; value: string };
  throttles: { key: string; owner: string | null; count: number; resets_at: Date };
  submissions: { id: string; answer: string | null; created_at: Generated<Date> };
  screens: {
    id: Generated<string>;
    /** Null only in the blank rows that a deleted account leaves, which count for their address alone. */
    account_id: string;
    server_url: string;
    server_key: string;
    host: string;
    address: string;
    address_group: string;
    pin: string | null;
    status: Generated<ScreenStatus>;
    refusal: "opted-out" | "host-blocked" | null;
    attempts: Generated<number>;
    lease_until: Date | null;
    surface_hash: string | null;
    tool_count: number | null;
    failed_checks: number | null;
    outcome: Exclude<ScreenReport["outcome"], "refused"> | null;
    poisoning_hits: number | null;
    changed_tools: number | null;
    created_at: Generated<Date>;
    finished_at: Date | null;
  };
  reports: { screen_id: string; report: Json<Omit<ScreenReport, "changes">>; changes: Json<Changes | null> };
  blocked_hosts: { host: string; reason: string | null; created_at: Generated<Date> };
  opt_outs: { host: string; expires_at: Date };
  watches: {
    id: Generated<string>;
    account_id: string;
    server_url: string;
    server_key: string;
    due_at: Date;
    last_problem: string | null;
    created_at: Generated<Date>;
  };
}

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;
export type ScreenRow = Selectable<Tables["screens"]>;
export type WatchRow = Selectable<Tables["watches"]>;
