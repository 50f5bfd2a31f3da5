import type { Exchange, ParameterProbe, SelftestRun, ToolUse } from "../../model/observations.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import type { Hit, Outcome } from "../rule.ts";
import { notApplicable, notChecked, pass } from "./results.ts";

export const HTTP_ONLY: Outcome[] = notApplicable("It applies over HTTP only.");

/** `a, b and 3 more`, each once. */
export function named(things: readonly (string | { name: string })[]): string {
  return listed([...new Set(things.map(nameOf))], 5);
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

/** For a probe of text parameters that saw nothing. `lead` ends in a preposition. */
export function passWhereAnswered(
  tools: readonly ToolUse[],
  answered: readonly ParameterProbe[],
  lead: string,
): Outcome[] {
  const reached = answered.map(({ tool }) => tool).filter((name) => worksIn(tools, name));
  return (
    allWithheld(tools) ??
    fewReached(tools, reached) ??
    pass(`${lead} ${counted(reached.length, "parameter")}.`, uncovered(tools))
  );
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
  const working = tools.filter(({ succeeded }) => succeeded > 0);
  if (relevant.some(({ outcome }) => outcome === "ok")) return fewReached(tools, working);
  if (relevant.length > 0) return notChecked("Every call failed.");
  return allWithheld(tools) ?? notChecked("The server offers nothing to call.");
}

export function allWithheld(tools: readonly ToolUse[]): Outcome[] | undefined {
  if (tools.length === 0 || !tools.every(({ isWithheld }) => isWithheld)) return undefined;
  return notChecked(`Not called, since data may change: ${named(tools)}. Add --allow-mutating.`);
}

/** Fewer than half of the tools that could have the fault. */
export function fewReached(
  tools: readonly ToolUse[],
  reached: readonly (string | { name: string })[],
): Outcome[] | undefined {
  const names = new Set(reached.map(nameOf));
  const missed = tools.filter(({ name }) => !names.has(name));
  if (missed.length * 2 <= tools.length) return undefined;
  const steps = [
    missed.some(({ isWithheld }) => isWithheld) ? " Add --allow-mutating." : "",
    missed.some(({ isWithheld, works }) => !isWithheld && !works)
      ? " Give arguments that work with --examples."
      : "",
  ];
  const count = `${tools.length - missed.length} of ${counted(tools.length, "tool")}`;
  return notChecked(`Nothing was seen, but it reached only ${count}.${steps.join("")}`, [
    `not reached: ${named(missed)}`,
  ]);
}

function nameOf(thing: string | { name: string }): string {
  return typeof thing === "string" ? thing : thing.name;
}
