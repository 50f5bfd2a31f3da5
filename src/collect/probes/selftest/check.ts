import type { SelftestAdvice, SelftestCheck } from "../../../model/selftest.ts";
import type { Tool } from "../../../model/surface.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";
import type { ProbeContext } from "./context.ts";

export type Outcome = Pick<SelftestCheck, "status" | "detail" | "notes">;

export interface Check extends SelftestAdvice {
  id: string;
  title: string;
  /** A `probe` talks to the server. A `review` reads what all of them brought, once the server has ended. */
  stage: "probe" | "review";
  run(context: ProbeContext): Outcome | Promise<Outcome>;
}

const MAX_NAMED = 5;

export function clean(detail: string, notes?: string[]): Outcome {
  return { status: "CLEAN", detail, notes };
}

export function vulnerable(detail: string, notes?: string[]): Outcome {
  return { status: "VULNERABLE", detail, notes };
}

export function found(detail: string, notes?: string[]): Outcome {
  return { status: "FOUND", detail, notes };
}

export function notTested(detail: string, notes?: string[]): Outcome {
  return { status: "NOT-TESTED", detail, notes };
}

export function notApplicable(detail: string): Outcome {
  return { status: "N-A", detail };
}

/** `a, b and 3 more`, each once. */
export function named(things: Iterable<string | { name: string }>): string {
  const names = [...things].map((each) => (typeof each === "string" ? each : each.name));
  return listed([...new Set(names)], MAX_NAMED);
}

// Each of the following gives the reason why a check that saw nothing still cannot be clean.

export function behindBarrier(
  { subject: { barrier } }: ProbeContext,
  consequence: string,
): Outcome | undefined {
  return barrier && notTested(`The server runs ${barrier.where}, so ${consequence}.`);
}

export function withoutCanary(context: ProbeContext): Outcome | undefined {
  if (!context.subject.remote) return behindBarrier(context, "the canary may not have reached it");
  return notTested("A canary can be planted only in a server that Toolward starts; use --stdio.");
}

export function withoutUse(context: ProbeContext): Outcome | undefined {
  const { tools } = context.caller;
  const relevant = context.connection.exchanges.filter(({ kind }) => kind === "tool" || tools.length === 0);
  if (relevant.some(({ outcome }) => outcome === "ok")) return undefined;
  if (relevant.length > 0) return notTested("Every call failed.");
  return allWithheld(context, tools) ?? notTested("The server offers nothing to call.");
}

export function allWithheld({ caller }: ProbeContext, tools: readonly Tool[]): Outcome | undefined {
  if (tools.length === 0 || !tools.every((tool) => caller.isWithheld(tool))) return undefined;
  return notTested(`Not called, since data may change: ${named(tools)}. Add --allow-mutating.`);
}

/** Notes on the tools about which a clean check says nothing. */
export function unjudged({ caller, working }: ProbeContext, tools: readonly Tool[]): string[] {
  const byReason = groupBy(
    tools.filter((tool) => !working.has(tool)),
    (tool) => (caller.isWithheld(tool) ? "data may change" : "no ordinary call worked"),
  );
  return [...byReason].map(([reason, own]) => `not judged, since ${reason}: ${named(own)}`);
}

/** `12 replies, from 3 of 5 tools` */
export function coverage({ connection, caller }: ProbeContext): string {
  const working = caller.summary().filter(({ succeeded }) => succeeded > 0);
  const replies = counted(connection.exchanges.length, "reply", "replies");
  return `${replies}; ${working.length} of ${counted(caller.tools.length, "tool")} gave a result`;
}
