import {
  type GuardRecord,
  isFailure,
  isToolCall,
  type RefusalRecord,
  type RequestRecord,
  type ToolsRecord,
  type TraceEvent,
  type TraceHeader,
} from "../../model/trace.ts";
import type { ServerUsage } from "../../model/usage.ts";
import { inspectCommand } from "../proxy/commands.ts";
import { CallStats } from "./call-stats.ts";
import { Latest } from "./latest.ts";
import { standingRefusals } from "./refusals.ts";
import { SessionDecisions } from "./session-decisions.ts";

const FAILING_SHARE = 0.2;
const RECENT_CALLS = 200;
const RECENT_DECISIONS = 20;

interface Session {
  header: TraceHeader;
  stats: CallStats;
  lastActiveAt: number;
  exitCode?: number;
  /** The server crashed, could not be reached or refused the handshake. */
  failed: boolean;
}

/** Sums up the sessions of one server. Begin them oldest first. */
export class ServerSummary {
  readonly #since: number;
  readonly #total = new CallStats();
  readonly #tools = new Map<string, CallStats>();
  readonly #sessions: Session[] = [];
  readonly #serverRequests = new Map<string, number>();
  readonly #recentCalls = new Latest<{ at: number; session: string; call: RequestRecord }>(RECENT_CALLS);
  readonly #decisions = new Latest<GuardRecord>(RECENT_DECISIONS);
  readonly #refusals: RefusalRecord[] = [];
  #latest = new SessionDecisions("");
  #flagged: ServerUsage["guard"]["flagged"];
  #secrets: ServerUsage["guard"]["secrets"];
  #offered: ToolsRecord | undefined;
  #lastError: { at: number; tool?: string; message: string; stderr?: string } | undefined;

  constructor(since: number) {
    this.#since = since;
  }

  /** Returns the function that takes the session's events. */
  begin(header: TraceHeader): (event: TraceEvent) => void {
    this.#latest = new SessionDecisions(header.id);
    const session: Session = { header, stats: new CallStats(), lastActiveAt: header.at, failed: false };
    this.#sessions.push(session);
    return (event) => {
      session.lastActiveAt = Math.max(session.lastActiveAt, event.at);
      // A list from before the period still holds within it.
      if (event.type === "tools" && event.at >= (this.#offered?.at ?? 0)) this.#offered = event;
      if (event.at < this.#since) return;
      if (event.type === "request") this.#addRequest(session, event);
      else if (event.type === "guard") this.#addDecision(event);
      else if (event.type === "refusal") this.#refusals.push(event);
      else if (event.type === "end") {
        session.exitCode = event.exitCode;
        session.failed ||= event.failure !== undefined;
        if (event.failure) this.#noteError(event.at, event.failure, { stderr: event.stderr });
      }
    };
  }

  #addRequest(session: Session, request: RequestRecord): void {
    if (request.from === "server") this.#countServerRequest(request.method);
    for (const method of request.asks ?? []) this.#countServerRequest(method);
    if (isToolCall(request)) this.#addCall(session, request);
    else if (request.method === "initialize" && request.outcome === "error") {
      session.failed = true;
      this.#noteError(request.at, errorTextOf(request));
    }
  }

  #addCall(session: Session, call: RequestRecord): void {
    const { at, name = "" } = call;
    const tool = this.#tools.get(name) ?? new CallStats();
    this.#tools.set(name, tool);
    tool.add(call);
    session.stats.add(call);
    this.#total.add(call);
    this.#recentCalls.add({ at, session: session.header.id, call });
    if (isFailure(call.outcome)) this.#noteError(at, errorTextOf(call), { tool: name });
  }

  #countServerRequest(method: string): void {
    this.#serverRequests.set(method, (this.#serverRequests.get(method) ?? 0) + 1);
  }

  #addDecision(decision: GuardRecord): void {
    this.#decisions.add(decision);
    this.#latest.add(decision);
    const { action, reason, subject } = decision;
    if (action !== "flagged") return;
    const { session } = this.#latest;
    if (reason === "injection") this.#flagged = { count: (this.#flagged?.count ?? 0) + 1, session, subject };
    if (reason === "secret") this.#secrets = { count: (this.#secrets?.count ?? 0) + 1, session, subject };
  }

  #guard(): ServerUsage["guard"] {
    const latest = this.#decisions.items();
    return {
      decisions: this.#decisions.count,
      latest,
      ...this.#latest.summary(),
      flagged: this.#flagged,
      secrets: this.#secrets,
    };
  }

  #noteError(at: number, message: string, more?: { tool?: string; stderr?: string }): void {
    if (at >= (this.#lastError?.at ?? 0)) this.#lastError = { at, message, ...more };
  }

  /** Undefined when nothing happened in the period. */
  usage(price: number | undefined): ServerUsage | undefined {
    const sessions = this.#sessions.filter(({ lastActiveAt }) => lastActiveAt >= this.#since).reverse();
    const [latest] = sessions;
    if (!latest) return undefined;
    const figures = this.#total.figures(price);
    const perSession = sessions.map(({ header, stats, lastActiveAt, exitCode }) => ({
      id: header.id,
      startedAt: iso(header.at),
      lastActiveAt: iso(lastActiveAt),
      guard: header.guard,
      exitCode,
      ...stats.figures(price),
    }));
    const failsOften = [figures, ...perSession.slice(0, 1)].some(
      ({ errors, calls }) => errors > 0 && errors >= calls * FAILING_SHARE,
    );
    return {
      name: latest.header.server,
      ...figures,
      failing: latest.failed || failsOften,
      lastError: this.#lastError && { ...this.#lastError, at: iso(this.#lastError.at) },
      checkCommand: inspectCommand(latest.header),
      serverRequests: [...this.#serverRequests].map(([method, count]) => ({ method, count })),
      context: this.#context(),
      guard: this.#guard(),
      refusals: standingRefusals(this.#refusals, latest.header),
      tools: [...this.#tools]
        .map(([name, stats]) => ({ name, ...stats.figures(price) }))
        .sort((a, b) => b.calls - a.calls),
      sessions: perSession,
      recentCalls: this.#recentCalls
        .items()
        .map(({ session, call: { at, ms, name = "", outcome, tokens } }) => ({
          session,
          at: iso(at),
          ms,
          tool: name,
          outcome,
          tokens: tokens[0] + tokens[1],
        })),
    };
  }

  #context(): ServerUsage["context"] {
    if (!this.#offered) return undefined;
    const { tools } = this.#offered;
    const neverCalled = tools
      .filter(({ name }) => !this.#tools.has(name))
      .sort((a, b) => b.tokens - a.tokens);
    return {
      tools: tools.length,
      tokens: tokensOf(tools),
      neverCalled,
      neverCalledTokens: tokensOf(neverCalled),
    };
  }
}

function tokensOf(tools: readonly { tokens: number }[]): number {
  return tools.reduce((sum, { tokens }) => sum + tokens, 0);
}

function errorTextOf({ outcome, error }: RequestRecord): string {
  if (outcome === "unanswered") return "The session ended before the server answered.";
  if (error?.message) return error.message;
  return error?.code === undefined ? "The tool reported an error." : `Error ${error.code}.`;
}

function iso(time: number): string {
  return new Date(time).toISOString();
}
