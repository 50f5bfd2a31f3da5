import type { Session } from "../../collect/connect/session.ts";
import { canonicalJson } from "../../model/hash.ts";
import { type JsonObject, nestsDeeperThan, objectOf } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import type { ReplayedCall } from "../../model/replay.ts";
import type { Tool } from "../../model/surface.ts";
import type { RequestRecord } from "../../model/trace.ts";
import { RpcError } from "../../platform/connect-error.ts";
import { wordDiff } from "../../platform/text/word-diff.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { excerptOf } from "../trace/payload.ts";
import { callMayChangeData } from "./mutating.ts";
import { answerOf, unusableReason } from "./recording.ts";

const MAX_SHOWN = 20_000;

export interface Replaying {
  session: Session;
  /** As the server lists them now. */
  tools: ReadonlyMap<string, Tool>;
  allowMutating: boolean;
  redactor: Redactor;
}

type Comparison = Pick<ReplayedCall, "status" | "reason" | "diff" | "ms">;

/** Sends one recorded call again, if it may be, and compares the answers. */
export async function resend(call: RequestRecord, replaying: Replaying): Promise<Comparison> {
  const { session, tools, allowMutating, redactor } = replaying;
  const { name, arguments: args, inputResponses, task } = objectOf(call.payload?.params?.value);
  const needsClient = call.asks !== undefined || inputResponses !== undefined || task !== undefined;
  const reason =
    unusableReason(call) ??
    (needsClient ? "it was one step of a longer exchange with the client" : undefined);
  if (reason) return { status: "skipped", reason: reason };
  const tool = tools.get(call.name ?? "");
  if (!tool && call.outcome === "ok")
    return { status: "different", reason: "the server no longer lists the tool" };
  if (!allowMutating && (!tool || callMayChangeData(tool, args))) {
    return { status: "skipped", reason: "it may change data (--allow-mutating sends it)" };
  }
  const began = performance.now();
  try {
    const answer = await session.request("tools/call", { name, arguments: args }).then(
      (result) => ({ result }),
      (error: unknown) => (error instanceof RpcError ? { error } : Promise.reject(error)),
    );
    const ms = Math.round((performance.now() - began) * 1000) / 1000;
    return { ...compare(normalised(answerOf(call)), normalised(answer), redactor), ms };
  } catch (error) {
    return { status: "different", reason: session.explain(error).message };
  }
}

function compare(before: JsonObject, after: JsonObject, redactor: Redactor): Comparison {
  if (nestsDeeperThan(after, MAX_NESTING))
    return { status: "different", reason: "the answer nests too deeply" };
  const [earlier, later] = [canonicalJson(before), canonicalJson(redactor.json(after))];
  if (earlier === later) return { status: "same" };
  const [failedBefore, failsNow] = [before, after].map(({ error, isError }) => Boolean(error ?? isError));
  const turn = failsNow ? "it fails now" : "it no longer fails";
  const reason = failedBefore === failsNow ? "the answer differs" : turn;
  return {
    status: "different",
    reason,
    diff: wordDiff(earlier.slice(0, MAX_SHOWN), excerptOf(later, MAX_SHOWN, redactor)),
  };
}

/** An answer without what differs between protocol revisions, or between any two runs. */
function normalised(answer: { result: unknown } | { error: unknown }): JsonObject {
  if ("error" in answer) {
    const { code, message } = objectOf(answer.error);
    return { error: { code, message } };
  }
  const { _meta, resultType: _type, isError, ...rest } = objectOf(answer.result);
  return { ...rest, isError: isError === true || undefined };
}
