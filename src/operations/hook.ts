import { canAsk, type Stop, stopAnswer } from "../guard/hook/answer.ts";
import { type HookEvent, parseEvent } from "../guard/hook/event.ts";
import { recordEvent } from "../guard/hook/trace.ts";
import { checkFlows } from "../guard/session/flow-check.ts";
import { Session } from "../guard/session/session.ts";
import { messageOf, ToolwardError } from "../model/errors.ts";
import type { HookClient } from "../model/hook.ts";
import type { JsonObject } from "../model/json.ts";
import type { FlowMode, GuardPolicy, LoadedPolicy } from "../model/policy.ts";
import type { TraceEvent } from "../model/trace.ts";
import { repositoryOf } from "../platform/project.ts";
import { printable } from "../platform/text/printable.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { approvedPartOf } from "../store/policy/approval.ts";
import { guardPolicyFor } from "../store/policy/guard.ts";
import { loadPolicies } from "../store/policy/load.ts";

/** What the hook's process gives its client. Clients take exit code 2 as a denial, and show the warning of 1. */
export interface HookAnswer {
  output?: JsonObject;
  warning?: string;
  exitCode: 0 | 1 | 2;
}

interface Context {
  client: HookClient;
  session: Session;
  policies: LoadedPolicy[];
  policy: GuardPolicy;
}

/** Answers one event of a client. It never throws, since a hook that fails lets the call through. */
export async function handleHookEvent(client: HookClient, read: () => string): Promise<HookAnswer> {
  let event: HookEvent | undefined;
  let mode: FlowMode | undefined;
  try {
    event = parseEvent(client, read());
    if (!event) return { exitCode: 0 };
    const session = new Session(`${client} ${event.session}`);
    if (event.phase === "prompt") {
      session.notePrompt(event.prompt);
      return { exitCode: 0 };
    }
    const step =
      event.phase === "after" ? session.noteResult(event.use, event.result, event.hasFailed) : undefined;
    const policies = await policiesIn(event.cwd);
    const policy = guardPolicyFor(policies, event.use.builtIn ? undefined : event.use.server, "ask");
    mode = policy.flows;
    const context = { client, session, policies, policy };
    if (event.phase === "before") return await beforeCall(event, context);
    const { at = 0, tool: name } = step ?? {};
    const outcome = event.hasFailed ? "tool-error" : "ok";
    return record(context, {
      ...{ type: "request", at: at - event.ms, ms: event.ms, from: "client", id: at, method: "tools/call" },
      ...{ name, outcome, tokens: [0, 0] },
    });
  } catch (error) {
    return failure(client, event, event ? mode : await modeHere(), error);
  }
}

async function beforeCall(event: HookEvent & { phase: "before" }, context: Context): Promise<HookAnswer> {
  const { client, session, policies, policy } = context;
  const response = policy.flows === "ask" && !canAsk(client, event.name) ? "deny" : policy.flows;
  const flow = checkFlows(session, event.use, response, policies);
  if (!flow) return { exitCode: 0 };
  const { id } = flow;
  const decision = createRedactor().report(flow.decision);
  const recorded = record(context, { type: "guard", at: Date.now(), ...decision });
  if (response === "record") return recorded;
  const way = ` Do not try another way. If the user wants this call, they reply "allow ${id}" or run: toolward hook --allow ${id}`;
  return stop(client, { decision: response, reason: decision.message + (response === "deny" ? way : "") });
}

/** Those of the working folder, of its repository and of the user. */
async function policiesIn(cwd: string): Promise<LoadedPolicy[]> {
  const { policies } = await loadPolicies(undefined, [cwd, repositoryOf(cwd) ?? cwd]);
  return policies.map(approvedPartOf);
}

/** For an event that does not say where it is from. Undefined when the policy cannot be read either. */
function modeHere(): Promise<FlowMode | undefined> {
  return policiesIn(process.cwd()).then(
    (policies) => guardPolicyFor(policies, undefined, "ask").flows,
    () => undefined,
  );
}

/** A trace that cannot be written changes no decision. */
function record({ client, session }: Context, event: TraceEvent): HookAnswer {
  try {
    recordEvent(client, session.name, event);
    return { exitCode: 0 };
  } catch (error) {
    return { warning: `Cannot record this call: ${messageOf(error)}`, exitCode: 1 };
  }
}

function stop(client: HookClient, { decision, reason }: Stop): HookAnswer {
  return { output: stopAnswer(client, { decision, reason: printable(`Toolward: ${reason}`) }), exitCode: 0 };
}

/** What could not be checked is put to the user, or denied. Only `record` lets it pass, with a warning. */
function failure(
  client: HookClient,
  event: HookEvent | undefined,
  mode: FlowMode | undefined,
  error: unknown,
): HookAnswer {
  const hint = error instanceof ToolwardError && error.hint ? ` ${error.hint}` : "";
  const warning = createRedactor().text(messageOf(error) + hint);
  if (mode === "record" || (event && event.phase !== "before")) return { warning, exitCode: 1 };
  if (!event) return { warning, exitCode: 2 };
  const decision = mode === "ask" && canAsk(client, event.name) ? "ask" : "deny";
  return stop(client, { decision, reason: `This call could not be checked. ${warning}` });
}
