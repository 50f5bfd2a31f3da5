import { clientWithId } from "../../collect/discover/registry.ts";
import { BUILT_IN } from "../../model/agent.ts";
import type { Setup } from "../../model/evidence.ts";
import type { Finding, ToolRef, ToxicFlow } from "../../model/finding.ts";
import type { FlowRemedy, ManualStep } from "../../model/fix.ts";
import { HOOK_CLIENTS } from "../../model/hook.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import { toolAskEdit } from "../edit/client-settings.ts";
import { hookFile, hookNotes, installHookEdits } from "../edit/hook.ts";
import { EditError } from "../edit-error.ts";
import { attempt, type Configured, manualStepOf, type Plan } from "../plan.ts";
import { isMade, MAX_NAMED, requirePlainNames, switchOffLeg, toolsByServer } from "./disable-tools.ts";

/** More tools than this are switched off only when the user asks for that. */
const MAX_SWITCHED_OFF = 3;

export interface FlowChoices {
  /** By default, the first that the client has. */
  remedy?: FlowRemedy;
  /** The user's own settings are part of the run, so the hook goes there and not into a project. */
  includesUser: boolean;
}

interface Flow {
  setup: Setup;
  legs: ToxicFlow;
  manual: ManualStep;
}

/** Puts a question before each sink that has none. Tools are switched off only where the client cannot be made to ask. */
export async function coverFlows(
  plan: Plan,
  findings: readonly Finding[],
  setups: readonly Setup[],
  { remedy, includesUser }: FlowChoices,
): Promise<void> {
  const flows = findings.flatMap((finding): Flow[] => {
    const { flow: legs } = finding;
    if (!legs) return [];
    return setups
      .filter((each) => holdsFlow(each, finding, legs))
      .map((setup) => ({ setup, legs, manual: manualStepOf(finding) }));
  });
  const placeOf = ({ setup }: Flow): string | undefined => (includesUser ? undefined : projectOf(setup));
  for (const same of groupBy(flows, (flow) => JSON.stringify([flow.setup.client, placeOf(flow)])).values()) {
    const [first] = same as [Flow];
    const { id, askSwitch } = clientWithId(first.setup.client);
    // Codex's hooks cannot ask. And a project can commit rules, but not the hook, which names paths on this machine.
    const prefersRules = askSwitch && (id === "codex" || !includesUser);
    const triesHook = remedy ? remedy === "hook" : !prefersRules;
    if (triesHook && (await installHook(plan, first, placeOf(first)))) continue;
    for (const flow of same) await coverWithoutHook(plan, flow, remedy);
  }
}

function projectOf({ servers }: Setup): string | undefined {
  return servers.find(({ declared }) => declared.origin?.project)?.declared.origin?.project;
}

/** False when the client has no hooks, or has this one already, which then is switched off or only records. */
async function installHook(
  plan: Plan,
  { setup, manual }: Flow,
  project: string | undefined,
): Promise<boolean> {
  const client = HOOK_CLIENTS.find((each) => each === setup.client);
  if (!client) return false;
  let isThere = false;
  await attempt(plan, manual, async () => {
    const { config, changes } = await plan.drafts.edit(hookFile(client, project));
    const edits = installHookEdits(config, client);
    isThere = edits.length === 0;
    if (isThere) return;
    config.apply(edits);
    const summary =
      "Install Toolward's hook, which stops a call that a stranger's text has steered until you agree.";
    changes.push({ kind: "flows", summary });
    plan.notes.push(...hookNotes([client], project));
  });
  return !isThere;
}

function holdsFlow(setup: Setup, { client, location }: Finding, flow: ToxicFlow): boolean {
  const names = new Set([BUILT_IN, ...setup.servers.map(({ declared }) => declared.name)]);
  return (
    setup.client === client &&
    setup.servers.some(({ declared }) => declared.origin?.location === location) &&
    [...flow.untrustedInput, ...flow.privateData, ...flow.wayOut].every(({ server }) => names.has(server))
  );
}

async function coverWithoutHook(
  plan: Plan,
  { setup, legs, manual }: Flow,
  remedy?: FlowRemedy,
): Promise<void> {
  const { name, askSwitch } = clientWithId(setup.client);
  const open = openSinksOf(legs);
  if (remedy === "ask" || (!remedy && askSwitch)) {
    if (legs.wayOut.length > open.length + (legs.covered?.length ?? 0)) {
      const step = `Take back the approval of ${name}'s own tools, or add "--flows hook".`;
      plan.manual.push({ ...manual, reason: "A sink is built into the client, and approved there.", step });
    }
    for (const [server, tools] of toolsByServer(setup, open))
      await attempt(plan, { ...manual, server: server.name }, () => askBefore(plan, server, tools));
    return;
  }
  await attempt(plan, manual, () => {
    if (remedy === "hook")
      throw new EditError(`Toolward's hook cannot guard ${name}, or is switched off there.`);
    const bySize = [open, legs.untrustedInput, legs.privateData]
      .filter((leg) => leg.every(({ server }) => server !== BUILT_IN))
      .sort((a, b) => a.length - b.length);
    if (remedy === "off") return switchOffLeg(plan, setup, bySize);
    if (open.length <= MAX_SWITCHED_OFF) return switchOffLeg(plan, setup, [open]);
    throw new EditError(
      `No setting that makes ${name} always ask is known, and the flow has ${counted(open.length, "sink")}.`,
      `Approve none of them for good. "--flows off" switches off ${counted(legs.switchOff.length, "tool")} instead.`,
    );
  });
}

function openSinksOf({ wayOut, covered = [] }: ToxicFlow): ToolRef[] {
  const keys = new Set(covered.map(({ server, tool }) => JSON.stringify([server, tool])));
  return wayOut.filter(
    ({ server, tool }) => server !== BUILT_IN && !keys.has(JSON.stringify([server, tool])),
  );
}

async function askBefore(plan: Plan, server: Configured, tools: string[]): Promise<void> {
  requirePlainNames(server, tools);
  const switches = tools.flatMap((tool) => toolAskEdit(server, tool) ?? []);
  if (!switches[0])
    throw new EditError(`No setting that makes ${clientWithId(server.origin.client).name} ask is known.`);
  const { config, changes } = await plan.drafts.edit(switches[0].file);
  const edits = switches.map(({ edit }) => edit).filter((edit) => !isMade(config, edit));
  if (edits.length === 0) return;
  config.apply(edits);
  const summary = `Always ask before ${listed(tools, MAX_NAMED)}, to cover a toxic flow.`;
  changes.push({ kind: "flows", server: server.name, summary });
}
