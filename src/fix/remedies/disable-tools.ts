import { loadsTool } from "../../analysis/tools/switches.ts";
import { clientWithId } from "../../collect/discover/registry.ts";
import type { Setup } from "../../model/evidence.ts";
import type { ToolRef } from "../../model/finding.ts";
import type { ServerUsage } from "../../model/usage.ts";
import { compareText, groupBy } from "../../platform/text/order.ts";
import { counted, formatNumber, listed } from "../../platform/text/phrases.ts";
import { toolOffEdit } from "../edit/client-settings.ts";
import type { EditableConfig } from "../edit/editable.ts";
import type { Edit } from "../edit/text.ts";
import { denyToolEdits } from "../edit/wrapper.ts";
import { EditError, editErrorIn } from "../edit-error.ts";
import { attempt, type Configured, isConfigured, type Plan } from "../plan.ts";

type Leg = Map<Configured, string[]>;

/** A server chooses its tools' names. In a config, any other name could act as a flag, a pattern or a reference. */
const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_./:-]{0,127}$/u;
export const MAX_NAMED = 8;

/** Switches off the first of a flow's legs that can be switched off whole. */
export async function switchOffLeg(plan: Plan, setup: Setup, legs: readonly ToolRef[][]): Promise<void> {
  let first: EditError | undefined;
  for (const leg of legs.map((refs) => toolsByServer(setup, refs))) {
    const failure = await editErrorIn(async () => {
      for (const [server, tools] of leg) await editsFor(plan, server, tools);
    });
    first ??= failure;
    if (failure) continue;
    for (const [server, tools] of leg) await switchOff(plan, server, tools, "flows", "to break a toxic flow");
    return;
  }
  throw first;
}

export function toolsByServer({ servers }: Setup, refs: readonly ToolRef[]): Leg {
  const byServer = groupBy(refs, ({ server }) => server);
  const leg: Leg = new Map();
  for (const { declared, surface } of servers) {
    const wanted = new Set(byServer.get(declared.name)?.map(({ tool }) => tool));
    const tools = new Set(surface?.tools.map(({ name }) => name).filter((name) => wanted.has(name)));
    if (tools.size > 0 && isConfigured(declared)) leg.set(declared, [...tools]);
  }
  return leg;
}

/** A few calls say nothing about what a server is used for, so below `leastCalls` there is only a note. */
export async function dropUnusedTools(
  plan: Plan,
  recorded: ReadonlyMap<Configured, ServerUsage>,
  leastCalls: number,
): Promise<void> {
  for (const [server, { calls, context }] of recorded) {
    const unused = (context?.neverCalled ?? []).filter(({ name }) => loadsTool(server)(name));
    if (unused.length === 0 || calls === 0) continue;
    const tools = unused.map(({ name }) => name).sort(compareText);
    const message = `${counted(tools.length, "tool")} of ${server.name} went unused in ${counted(calls, "recorded call")}.`;
    if (calls < leastCalls) {
      plan.notes.push(`${message} That is too few to switch any off; --min-calls ${calls} would.`);
      continue;
    }
    const tokens = formatNumber(unused.reduce((sum, tool) => sum + tool.tokens, 0));
    const purpose = `unused in ${counted(calls, "recorded call")}, which saves ${tokens} tokens a turn`;
    const step = `Switch off ${listed(tools, MAX_NAMED)} in the client.`;
    await attempt(plan, { server: server.name, message, step, location: server.origin.location }, () =>
      switchOff(plan, server, tools, "unused", purpose),
    );
  }
}

async function switchOff(
  plan: Plan,
  server: Configured,
  tools: string[],
  kind: "flows" | "unused",
  purpose: string,
): Promise<void> {
  const { draft, edits, isGuarded } = await editsFor(plan, server, tools);
  if (edits.length === 0) return;
  draft.config.apply(edits);
  if (isGuarded) plan.guarded.add(server);
  const summary = `Switch off ${listed(tools, MAX_NAMED)}${isGuarded ? " through the guard" : ""}, ${purpose}.`;
  draft.changes.push({ kind, server: server.name, summary });
}

/** By the client's own setting, else through the guard. Tools that are off already need no edit. */
async function editsFor(plan: Plan, server: Configured, tools: string[]) {
  requirePlainNames(server, tools);
  // A list in a merged entry replaces the one that it took from another file.
  const wanted = server.isMerged ? [...new Set([...server.disabledTools, ...tools])] : tools;
  const switches = wanted.flatMap((tool) => toolOffEdit(server, tool) ?? []);
  const draft = await plan.drafts.edit(switches[0]?.file ?? server.origin.location.file);
  if (switches.length > 0) {
    const edits = switches.map(({ edit }) => edit).filter((edit) => !isMade(draft.config, edit));
    return { draft, edits, isGuarded: false };
  }
  const current = plan.guarded.has(server) ? { ...server, wrapped: { guard: true } } : server;
  const edits = denyToolEdits(draft.config, current, tools);
  if (edits) return { draft, edits, isGuarded: true };
  if (server.fixedLaunch)
    throw new EditError(`The guard cannot be put before ${server.name}: ${server.fixedLaunch}.`);
  const client = clientWithId(server.origin.client).name;
  throw new EditError(
    `No setting that switches off a tool is known for ${client}, and the guard cannot be put before ${server.name}: it has no command, and the client may hold its login.`,
  );
}

export function requirePlainNames(server: Configured, tools: readonly string[]): void {
  if (!tools.every((tool) => PLAIN_NAME.test(tool)))
    throw new EditError(`A tool of ${server.name} has a name that is not fit to be written into a config.`);
}

export function isMade(config: EditableConfig, edit: Edit): boolean {
  return edit.kind !== "remove" && (config.get(edit.path)?.texts().includes(String(edit.value)) ?? false);
}
