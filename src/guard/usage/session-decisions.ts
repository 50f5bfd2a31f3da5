import type { GuardRecord } from "../../model/trace.ts";
import type { ServerUsage } from "../../model/usage.ts";

/** The decisions that still stood at the end of one session. */
export class SessionDecisions {
  readonly session: string;
  readonly #unapproved = new Set<string>();
  /** The id for `wrap --restore`, by name. Traces of earlier releases have none. */
  readonly #poisoned = new Map<string, string | undefined>();
  readonly #doubtful = new Set<string>();
  readonly #policies = new Set<string>();

  constructor(session: string) {
    this.session = session;
  }

  add({ action, reason, subject: { kind, name }, candidate, definition }: GuardRecord): void {
    if (candidate) this.#unapproved.add(name);
    else if (kind === "config") this.#policies.add(name);
    else if (reason === "poisoned" && action === "withheld") this.#poisoned.set(name, definition?.id);
    else if (reason === "poisoned" && action === "flagged") this.#doubtful.add(name);
    else if (action === "restored")
      for (const names of [this.#unapproved, this.#poisoned]) names.delete(name);
  }

  summary(): Pick<ServerUsage["guard"], "unapproved" | "poisoned" | "doubtful" | "unapprovedPolicies"> {
    const listOf = ([...names]: Iterable<string>) =>
      names.length > 0 ? { session: this.session, names } : undefined;
    const poisoned = listOf(this.#poisoned.keys());
    const ids = Object.fromEntries([...this.#poisoned].flatMap(([name, id]) => (id ? [[name, id]] : [])));
    return {
      unapproved: listOf(this.#unapproved),
      poisoned: poisoned && { ...poisoned, ids },
      doubtful: listOf(this.#doubtful),
      unapprovedPolicies: listOf(this.#policies)?.names,
    };
  }
}
