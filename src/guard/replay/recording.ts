import type { RequestRecord } from "../../model/trace.ts";

/** Why a recorded request cannot stand for the real one; undefined when it can. */
export function unusableReason({ outcome, payload }: RequestRecord): string | undefined {
  if (outcome === "blocked") return "the guard blocked it";
  if (outcome === "cancelled" || outcome === "unanswered") return `it was ${outcome}`;
  if (!payload) return "it was recorded with --no-payloads";
  const { params, result } = payload;
  if (params?.cut || params?.redacted) return `its arguments were ${params.cut ? "cut" : "redacted"}`;
  if (result?.cut || result?.redacted) return `its result was ${result.cut ? "cut" : "redacted"}`;
  return undefined;
}

/** The `result` or `error` member of the recorded answer. */
export function answerOf({ outcome, payload }: RequestRecord): { result: unknown } | { error: unknown } {
  const value = payload?.result?.value;
  return outcome === "error" ? { error: value } : { result: value };
}
