import { canAsk, replacingAnswer, type Stop, stopAnswer } from "../guard/hook/answer.ts";
import { type HookEvent, parseEvent } from "../guard/hook/event.ts";
import { locationsOf } from "../guard/hook/locations.ts";
import { checkResult } from "../guard/hook/results.ts";
import { callRecord, recordEvent } from "../guard/hook/trace.ts";
import { decideFlow, findFlow } from "../guard/session/flow-check.ts";
import { Session } from "../guard/session/session.ts";
import { messageOf, ToolwardError } from "../model/errors.ts";
import type { ToolUse } from "../model/flows.ts";
import type { HookClient } from "../model/hook.ts";
import type { JsonObject } from "../model/json.ts";
import type { FlowMode, GuardPolicy, LoadedPolicy } from "../model/policy.ts";
import type { GuardDecision, TraceEvent } from "../model/trace.ts";
import { repositoryOf } from "../platform/project.ts";
import { printable } from "../platform/text/printable.ts";
import { createRedactor, redactReport } from "../secrets/redactor.ts";
import { approvedPartOf } from "../store/policy/approval.ts";
import { coversArguments, guardPolicyFor } from "../store/policy/guard.ts";
import { loadPolicies } from "../store/policy/load.ts";

/** What the hook's process gives its client. Clients take exit code 2 as a denial, and show the warning of 1. */
export interface HookAnswer {
  output?: JsonObject;
  warning?: string;
  exitCode: 0 | 1 | 2;
}

const NO_OTHER_WAY = "Do not try another way.";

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
    const step = event.phase === "after" && session.noteResult(event.use, event.result, event.hasFailed);
    const policies = await policiesIn(event.cwd);
    const policy = guardPolicyFor(policies, event.use.builtIn ? undefined : event.use.server, "ask");
    mode = policy.flows;
    const context = { client, session, policies, policy };
    if (event.phase === "after") return await afterCall(event, step ? step.tool : "", context);
    return (await refusalByPolicy(event.use, context)) ?? (await beforeCall(event, context));
  } catch (error) {
    return failure(client, event, event ? mode : await modeHere(), error);
  }
}

/** The rules on arguments leave nothing to ask about. Their parsers are loaded only for a policy that has some. */
async function refusalByPolicy(use: ToolUse, context: Context): Promise<HookAnswer | undefined> {
  const { client, policy, policies } = context;
  if (!coversArguments(policy)) return undefined;
  const { checkArguments } = await import("../guard/enforcement/arguments.ts");
  const { server, tool, builtIn, cwd } = use;
  // Codex gives a patch as a command, and Gemini CLI its URLs inside a prompt.
  let args = builtIn?.kind === "write" ? { paths: builtIn.paths } : use.arguments;
  if (builtIn?.kind === "fetch") args = { urls: builtIn.urls };
  const redactor = createRedactor();
  const violation = await checkArguments(
    { name: tool.name, arguments: args, folders: [cwd] },
    { server, policy, policies, redactor },
  );
  if (!violation) return undefined;
  recordDecision(context, { ...violation, action: "blocked", subject: { kind: "tool", name: tool.name } });
  return stop(client, {
    decision: "deny",
    reason: `${violation.message} ${NO_OTHER_WAY} Only the user may change the policy.`,
  });
}

async function afterCall(
  event: HookEvent & { phase: "after" },
  name: string,
  context: Context,
): Promise<HookAnswer> {
  const { client, policy, policies } = context;
  const { use, result, hasFailed, ms } = event;
  const recorded = record(context, callRecord(name, hasFailed ? "tool-error" : "ok", ms, locationsOf(use)));
  const check = use.builtIn?.kind === "write" ? undefined : await checkResult(use, result, policy, policies);
  if (!check) return recorded;
  const output =
    check.replacement === undefined ? undefined : replacingAnswer(client, event, check.replacement);
  recordDecision(context, { ...check.decision, action: output ? "withheld" : "flagged" });
  return output ? { output, exitCode: 0 } : recorded;
}

async function beforeCall(event: HookEvent & { phase: "before" }, context: Context): Promise<HookAnswer> {
  const { client, session, policies, policy } = context;
  const flow = findFlow(session, event.use, policies);
  if (!flow) return { exitCode: 0 };
  const response = await responseOf(client, event, policy.flows);
  const decision = decideFlow(session, flow, response);
  const recorded = recordDecision(context, decision);
  if (response === "record") return recorded;
  const way = ` ${NO_OTHER_WAY} If the user wants this call, they reply "allow ${flow.id}" or run "toolward hook --allow ${flow.id}".`;
  return stop(client, { decision: response, reason: decision.message + (response === "deny" ? way : "") });
}

async function responseOf(client: HookClient, event: HookEvent, mode: FlowMode): Promise<FlowMode> {
  return mode === "ask" && !(await canAsk(client, event)) ? "deny" : mode;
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

/** A blocked call has no result to be recorded with. */
function recordDecision(context: Context, decision: GuardDecision): HookAnswer {
  const shown = redactReport(decision);
  if (shown.action === "blocked") record(context, callRecord(shown.subject.name, "blocked"));
  return record(context, { type: "guard", at: Date.now(), ...shown });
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
async function failure(
  client: HookClient,
  event: HookEvent | undefined,
  mode: FlowMode | undefined,
  error: unknown,
): Promise<HookAnswer> {
  const hint = error instanceof ToolwardError && error.hint ? ` ${error.hint}` : "";
  const warning = createRedactor().text(messageOf(error) + hint);
  if (mode === "record" || (event && event.phase !== "before")) return { warning, exitCode: 1 };
  if (!event) return { warning, exitCode: 2 };
  const decision = mode === "ask" && (await canAsk(client, event).catch(() => false)) ? "ask" : "deny";
  return stop(client, { decision, reason: `This call could not be checked. ${warning}` });
}
