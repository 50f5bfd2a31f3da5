import type { RequestRecord } from "../../model/trace.ts";
import type { TaskUsage } from "../../model/usage.ts";
import { costOf } from "./call-stats.ts";

interface Burst {
  start: number;
  end: number;
  servers: string[];
  calls: number;
  tokens: number;
}

/** Groups calls into tasks. An agent's task spans servers, so the bursts of all sessions are merged. */
export class TaskFinder {
  readonly #idleGapMs: number;
  readonly #bursts: Burst[] = [];

  constructor(idleGapMs: number) {
    this.#idleGapMs = idleGapMs;
  }

  add(server: string, { at, ms, outcome, tokens }: RequestRecord): void {
    // A call that hung until the session ended would join every later task into one.
    const end = outcome === "unanswered" ? at : at + ms;
    const last = this.#bursts.at(-1);
    if (
      last?.servers[0] === server &&
      at - last.end <= this.#idleGapMs &&
      last.start - end <= this.#idleGapMs
    ) {
      extend(last, at, end, 1, tokens[0] + tokens[1]);
    } else {
      this.#bursts.push({ start: at, end, servers: [server], calls: 1, tokens: tokens[0] + tokens[1] });
    }
  }

  /** Newest first. */
  tasks(price: number | undefined): TaskUsage[] {
    const merged: Burst[] = [];
    for (const burst of this.#bursts.toSorted((a, b) => a.start - b.start)) {
      const last = merged.at(-1);
      if (last && burst.start - last.end <= this.#idleGapMs) {
        extend(last, burst.start, burst.end, burst.calls, burst.tokens);
        last.servers = [...new Set([...last.servers, ...burst.servers])];
      } else {
        merged.push({ ...burst });
      }
    }
    return merged.reverse().map(({ start, end, servers, calls, tokens }) => ({
      startedAt: new Date(start).toISOString(),
      ms: Math.round(end - start),
      servers,
      calls,
      tokens,
      cost: costOf(tokens, price),
    }));
  }
}

function extend(burst: Burst, start: number, end: number, calls: number, tokens: number): void {
  burst.start = Math.min(burst.start, start);
  burst.end = Math.max(burst.end, end);
  burst.calls += calls;
  burst.tokens += tokens;
}
