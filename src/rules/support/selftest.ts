import type { Exchange, SelftestRun, ToolUse } from "../../model/observations.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import type { Hit, Outcome } from "../rule.ts";
import { notApplicable, notChecked } from "./results.ts";

export const HTTP_ONLY: Outcome[] = notApplicable("It applies over HTTP only.");

/** `a, b and 3 more`, each once. */
export function named(things: readonly (string | { name: string })[]): string {
  return listed([...new Set(things.map((each) => (typeof each === "string" ? each : each.name)))], 5);
}

export function inReply({ kind, name }: Exchange, message: string, evidence?: string): Hit {
  return { subject: { kind, name }, message, evidence };
}

/** `12 replies; 3 of 5 tools gave a result` */
export function coverage({ exchanges, tools }: SelftestRun): string {
  const working = tools.filter(({ succeeded }) => succeeded > 0);
  return `${counted(exchanges.length, "reply", "replies")}; ${working.length} of ${counted(tools.length, "tool")} gave a result`;
}

/** Notes on the tools about which a pass says nothing. */
export function uncovered(tools: readonly ToolUse[]): string[] {
  const byReason = groupBy(
    tools.filter(({ works }) => !works),
    ({ isWithheld }) => (isWithheld ? "data may change" : "no ordinary call worked"),
  );
  return [...byReason].map(([reason, own]) => `not checked, since ${reason}: ${named(own)}`);
}

export function worksIn(tools: readonly ToolUse[], name: string): boolean {
  return tools.some((tool) => tool.name === name && tool.works);
}

// Each of the following gives the reason why a rule that saw nothing still cannot pass.

export function behindLauncher({ launcher }: SelftestRun, consequence: string): Outcome[] | undefined {
  return launcher ? notChecked(`The server runs ${launcher}, so ${consequence}.`) : undefined;
}

export function withoutCanary(run: SelftestRun): Outcome[] | undefined {
  if (run.http)
    return notChecked("A canary can be planted only in a server that Toolward starts; use --stdio.");
  return behindLauncher(run, "the canary may not have reached it") ?? withoutUse(run);
}

export function withoutUse({ tools, exchanges }: SelftestRun): Outcome[] | undefined {
  const relevant = exchanges.filter(({ kind }) => kind === "tool" || tools.length === 0);
  if (relevant.some(({ outcome }) => outcome === "ok")) return undefined;
  if (relevant.length > 0) return notChecked("Every call failed.");
  return allWithheld(tools) ?? notChecked("The server offers nothing to call.");
}

export function allWithheld(tools: readonly ToolUse[]): Outcome[] | undefined {
  if (tools.length === 0 || !tools.every(({ isWithheld }) => isWithheld)) return undefined;
  return notChecked(`Not called, since data may change: ${named(tools)}. Add --allow-mutating.`);
}
