import type { ChainStep } from "../../model/flows.ts";
import { isObject, objectOf } from "../../model/json.ts";
import { type GuardRecord, type Payload, type RequestRecord, restoreCommand } from "../../model/trace.ts";
import type { CallFigures, ServerUsage, TaskUsage, UsageReport } from "../../model/usage.ts";
import { sumOf } from "../../platform/text/order.ts";
import { counted, formatNumber, listed, shortened, shownCommand } from "../../platform/text/phrases.ts";

// What every format says about recorded calls. The results hold server text, which each format escapes.

/** `0.4 ms`, `120 ms`, `2.5 s`, `14 min`. */
export function duration(ms: number): string {
  if (ms < 10) return `${ms.toFixed(1)} ms`;
  if (ms < 1_000) return `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${(ms / 1_000).toFixed(1)} s` : `${formatNumber(ms / 60_000)} min`;
}

/** Single calls cost fractions of a cent, which must not show as nothing. */
export function money(amount: number): string {
  if (amount >= 1 || amount === 0) return `$${amount.toFixed(2)}`;
  return `$${amount.toFixed(amount >= 0.001 ? 4 : 6)}`;
}

export function offsetWords(ms: number): string {
  return `+${(ms / 1000).toFixed(3)}s`;
}

/** `Calls: WebFetch example.com → Read .env → Bash` */
export function chainWords(chain: readonly ChainStep[]): string {
  return `Calls: ${chain.map(({ tool, target }) => (target ? `${tool} ${target}` : tool)).join(" → ")}`;
}

export function usageNotes(server: ServerUsage, maxNames = 8): string[] {
  const { serverRequests, cancelled, blocked, guard, cost } = server;
  const asked = serverRequests.map(({ method, count }) => `${method} (${formatNumber(count)})`);
  const violation = guard.latest.findLast(
    (each) => each.action !== "pinned" && each.action !== "restored" && !isAlerted(each),
  );
  return [
    neverCalledNote(server, maxNames),
    cost !== undefined && cost > 0 && `Its calls cost ${money(cost)}.`,
    cancelled > 0 && `The client cancelled ${counted(cancelled, "call")}.`,
    asked.length > 0 && `It asked the client for ${listed(asked, maxNames)}.`,
    blocked > 0 && `The guard blocked ${counted(blocked, "call")}.`,
    violation && `The guard's latest decision: ${violation.message}`,
    violation?.chain && chainWords(violation.chain),
  ].flatMap((note) => note || []);
}

/** These have a heads-up of their own. */
function isAlerted({ action, reason, subject, candidate }: GuardRecord): boolean {
  if (subject.kind === "config") return true;
  return (
    (action === "flagged" && (reason === "injection" || reason === "secret")) ||
    reason === "poisoned" ||
    reason === "changed" ||
    candidate !== undefined
  );
}

/** What the guard met that the user should act on, worst first, each with the command to go on with. */
export function guardAlerts({ guard }: ServerUsage): { words: string; command: string }[] {
  const { flagged, secrets, poisoned, doubtful, unapproved, unapprovedPolicies = [] } = guard;
  return [
    flagged && {
      words:
        `${counted(flagged.count, "message")} with hidden text or orders to the model reached your client, ` +
        `the latest from the ${flagged.subject.kind} ${flagged.subject.name}. With --withhold-results the guard stops those that it is sure of.`,
      command: `toolward report ${flagged.session}`,
    },
    secrets && {
      words:
        `${counted(secrets.count, "result")} with a credential reached your client, the latest from the ` +
        `${secrets.subject.kind} ${secrets.subject.name}. With guard.maskSecrets in the policy the guard masks them.`,
      command: `toolward report ${secrets.session}`,
    },
    poisoned && {
      words: `In its latest session the guard withheld ${listed(poisoned.names, 8)} as poisoned.`,
      command: `toolward report ${poisoned.session}`,
    },
    ...Object.entries(poisoned?.ids ?? {})
      .slice(0, 3)
      .map(([name, id]) => ({
        words: `Read the text of ${name} there. If it is honest, this brings it back.`,
        command: restoreCommand(id),
      })),
    doubtful && {
      words: `In its latest session the guard let ${listed(doubtful.names, 8)} through, which may be poisoned.`,
      command: `toolward report ${doubtful.session}`,
    },
    ...unapprovedPolicies.map((file) => ({
      words: `In its latest session a project's policy would have loosened the guard. Without --dry-run, this command approves it.`,
      command: shownCommand(["toolward", "wrap", "--accept-policy", file, "--dry-run"]),
    })),
    unapproved && {
      words: `In its latest session the guard withheld ${listed(unapproved.names, 8)} for want of approval. Without --dry-run, this command gives it.`,
      command: `toolward wrap --accept ${unapproved.session} --dry-run`,
    },
  ].flatMap((alert) => alert ?? []);
}

export type NamedFigures = CallFigures & { name: string };

/** Clients start servers far more often than they call them, so sessions without calls come last. */
export function sessionRows({ sessions }: ServerUsage): NamedFigures[] {
  const sorted = sessions.toSorted((a, b) => Math.sign(b.calls) - Math.sign(a.calls));
  return sorted.map((session) => ({ ...session, name: session.id }));
}

/** How long a task took, its calls, its tokens and, at a given price, its cost. */
export function taskFigures({ ms, calls, tokens, cost }: TaskUsage): string[] {
  return [
    duration(ms),
    formatNumber(calls),
    formatNumber(tokens),
    ...(cost === undefined ? [] : [money(cost)]),
  ];
}

export function failureWords({ errors, calls }: ServerUsage): string {
  return errors > 0 ? `${formatNumber(errors)} of ${counted(calls, "call")} failed.` : "It is failing.";
}

/** `on average 1,200 tokens or $0.0036` */
export function taskAverage({ tasks, price }: UsageReport): string {
  const average = sumOf(tasks, ({ tokens }) => tokens) / tasks.length;
  const cost = price === undefined ? "" : ` or ${money((average * price) / 1e6)}`;
  return `on average ${counted(Math.round(average), "token")}${cost}`;
}

export function requestTitle({ from, method, name }: RequestRecord): string {
  return `${from === "server" ? "server asks: " : ""}${method} ${name ?? ""}`;
}

/** `12 ms, 340 tokens` */
export function requestFigures({ ms, tokens: [sent, got] }: RequestRecord): string {
  return `${duration(ms)}${sent + got > 0 ? `, ${counted(sent + got, "token")}` : ""}`;
}

export function requestDetails({ name, error, asks, payload }: RequestRecord): string[] {
  return [
    name !== undefined && excerpt("sent", payload?.params, "arguments"),
    name !== undefined && !error && excerpt("got", payload?.result, "content"),
    error?.message && `error: ${shortened(error.message, 200)}`,
    asks && `asks for: ${asks.join(", ")}`,
  ].flatMap((line) => line || []);
}

function neverCalledNote({ context }: ServerUsage, maxNames: number): string | undefined {
  if (!context || context.neverCalled.length === 0) return undefined;
  const { neverCalled, neverCalledTokens } = context;
  const names = neverCalled.map(({ name }) => name);
  const lead =
    names.length === 1
      ? "This tool was never called and costs"
      : `These ${formatNumber(names.length)} tools were never called and cost`;
  return `${lead} ${counted(neverCalledTokens, "token")} on every turn: ${listed(names, maxNames)}.`;
}

function excerpt(label: string, payload: Payload | undefined, key: string): string | undefined {
  if (!payload) return undefined;
  const { value, cut } = payload;
  if (cut) return `${label} (cut): ${shortened(String(value), 50)}`;
  const shown = isObject(value) && (key in value || label === "sent") ? value[key] : value;
  return shown === undefined ? undefined : `${label}: ${shortened(wordsOf(shown), 120)}`;
}

/** A result's blocks read better without their wrapping: `"Here it is:" {"type":"image"}`. */
function wordsOf(shown: unknown): string {
  if (!Array.isArray(shown) || shown.length === 0) return JSON.stringify(shown);
  const blocks = shown.map(objectOf);
  return blocks.map(({ type, text }) => JSON.stringify(text ?? { type })).join(" ");
}

/** `2026-12-25 08:06`, in local time. */
export function localTime(time: string | number): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

export const AFTER_SET_UP = "If recording is set up, restart your client and let the agent call a tool.";
