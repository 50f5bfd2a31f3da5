import { isFailure, type RequestRecord } from "../../model/trace.ts";
import type { CallFigures } from "../../model/usage.ts";

/** Sums up calls. Percentiles are exact, at four bytes a call. */
export class CallStats {
  #calls = 0;
  #errors = 0;
  #cancelled = 0;
  #blocked = 0;
  #tokens = 0;
  #totalMs = 0;
  #answered = 0;
  #durations = new Float32Array(8);

  add({ outcome, ms, tokens }: RequestRecord): void {
    this.#calls++;
    this.#tokens += tokens[0] + tokens[1];
    if (isFailure(outcome)) this.#errors++;
    if (outcome === "cancelled") this.#cancelled++;
    else if (outcome === "blocked") this.#blocked++;
    else if (outcome !== "unanswered") this.#addDuration(ms);
  }

  #addDuration(ms: number): void {
    if (this.#answered === this.#durations.length) {
      const larger = new Float32Array(this.#answered * 2);
      larger.set(this.#durations);
      this.#durations = larger;
    }
    this.#durations[this.#answered++] = ms;
    this.#totalMs += ms;
  }

  figures(price: number | undefined): CallFigures {
    const sorted = this.#durations.subarray(0, this.#answered).sort();
    return {
      calls: this.#calls,
      errors: this.#errors,
      cancelled: this.#cancelled,
      blocked: this.#blocked,
      averageMs: rounded(this.#totalMs / Math.max(sorted.length, 1)),
      p95Ms: rounded(sorted[Math.ceil(sorted.length * 0.95) - 1] ?? 0),
      slowestMs: rounded(sorted.at(-1) ?? 0),
      tokens: this.#tokens,
      cost: costOf(this.#tokens, price),
    };
  }
}

/** `price` is for a million tokens. */
export function costOf(tokens: number, price: number | undefined): number | undefined {
  return price === undefined ? undefined : Math.round(tokens * price * 1e3) / 1e9;
}

function rounded(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
