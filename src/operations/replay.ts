import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { messagesIn } from "../collect/connect/channel.ts";
import { splitLines } from "../collect/connect/lines.ts";
import { listSurface } from "../collect/connect/listing.ts";
import { withStoredLogin } from "../collect/connect/oauth/stored-login.ts";
import { openSession, type Session } from "../collect/connect/session.ts";
import type { Sandbox } from "../collect/sandbox/confine.ts";
import { endpointOf, type Target } from "../collect/servers/target.ts";
import { asLine } from "../guard/proxy/messages.ts";
import { secretsAround } from "../guard/proxy/secrets.ts";
import { resend } from "../guard/replay/resend.ts";
import { Responder } from "../guard/replay/responder.ts";
import { eventsOf, findSession, type RecordedSession } from "../guard/trace/reader.ts";
import { flagOf, listGrants } from "../model/confinement.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ToolwardError } from "../model/errors.ts";
import type { Gap } from "../model/location.ts";
import type { Redacted } from "../model/redacted.ts";
import type { ReplayedCall, ReplayReport } from "../model/replay.ts";
import { isToolCall, type RequestRecord } from "../model/trace.ts";
import { ConnectError } from "../platform/connect-error.ts";
import { shownCommand } from "../platform/text/phrases.ts";
import { createRedactor, REDACTED, redactReport } from "../secrets/redactor.ts";

export interface ReplayOptions {
  /** The server to send the calls to. By default the one that was recorded. */
  target?: Target;
  /** Laid over the server's variables or headers, none of which are recorded. */
  env?: Record<string, string>;
  headers?: Record<string, string>;
  /** Also send calls to tools that may change data. */
  allowMutating?: boolean;
  connectTimeoutMs?: number;
}

/** Sends a session's tool calls again, one after another, and tells which answers differ. */
export async function replay(wanted: string, options: ReplayOptions = {}): Promise<Redacted<ReplayReport>> {
  const gaps: Gap[] = [];
  const recorded = replayable(wanted, gaps);
  const unread: Gap[] = [];
  const calls = holdsCalls(recorded, unread) ? await resendAll(recorded, options, gaps) : [];
  if (calls.length === 0) gaps.push(...unread);
  const count = (status: ReplayedCall["status"]): number =>
    calls.filter((call) => call.status === status).length;
  const { id, server } = recorded.header;
  return redactReport<ReplayReport>({
    schemaVersion: 1,
    session: id,
    server,
    same: count("same"),
    different: count("different"),
    skipped: count("skipped"),
    calls,
    gaps,
  });
}

async function resendAll(
  recorded: RecordedSession,
  options: ReplayOptions,
  gaps: Gap[],
): Promise<ReplayedCall[]> {
  const named = endpointFor(recorded, options);
  const endpoint = named.transport === "stdio" ? named : await withStoredLogin(named);
  const redactor = createRedactor(secretsAround(endpoint));
  const calls: ReplayedCall[] = [];
  const sandbox = options.target === undefined ? await sandboxFor(recorded, endpoint) : undefined;
  let session: Session | undefined;
  try {
    session = await openSession(sandbox?.endpoint ?? endpoint, {
      connectTimeoutMs: options.connectTimeoutMs,
      secrets: sandbox?.secrets,
    });
    const tools = new Map((await listSurface(session)).tools.map((tool) => [tool.name, tool]));
    const replaying = { session, tools, redactor, allowMutating: options.allowMutating ?? false };
    for (const call of requestsOf(recorded, gaps)) {
      if (!isToolCall(call)) continue;
      const comparison = await resend(call, replaying);
      calls.push({ index: calls.length + 1, tool: call.name ?? "", recordedMs: call.ms, ...comparison });
    }
  } catch (error) {
    const failure = session?.explain(error) ?? error;
    if (!(failure instanceof ConnectError)) throw error;
    const hint = [failure.hint, "Variables and headers are not recorded; --env and --header give them."];
    throw new ToolwardError(
      "unavailable",
      `Cannot replay: ${failure.message}.`,
      hint.filter(Boolean).join(" "),
    );
  } finally {
    await session?.close();
    sandbox?.dispose();
  }
  return calls;
}

/** A server that was recorded confined is never started bare. */
async function sandboxFor({ header }: RecordedSession, endpoint: Endpoint): Promise<Sandbox | undefined> {
  const { id, launch, sandbox: grants } = header;
  if (!grants) return undefined;
  if (grants.hosts.length > 0) {
    const wrapper = ["toolward", "wrap", "--sandbox", ...listGrants(grants).flatMap(flagOf)];
    const hint = `Name the server with its wrapper: ${shownCommand(["toolward", "replay", id, "--", ...wrapper])} -- ${launch}`;
    throw new ToolwardError("usage", "The server was confined to some hosts, which only wrap can do.", hint);
  }
  const { confine } = await import("../collect/sandbox/confine.ts");
  return confine(endpoint, { read: grants.read, write: grants.write });
}

function endpointFor(recorded: RecordedSession, { target, env, headers }: ReplayOptions): Endpoint {
  const endpoint = target === undefined ? recordedEndpoint(recorded) : endpointOf(target);
  return endpoint.transport === "stdio"
    ? { ...endpoint, env: { ...endpoint.env, ...env } }
    : { ...endpoint, headers: { ...endpoint.headers, ...headers } };
}

function recordedEndpoint({ header, isForeign }: RecordedSession): Endpoint {
  const { transport, target, cwd } = header;
  const [command = "", ...args] = target;
  const hint = 'Name the server: "toolward replay SESSION -- COMMAND…", or give its URL.';
  // A trace from elsewhere could name any command.
  if (isForeign) throw new ToolwardError("usage", "The command in a trace file is never run.", hint);
  if (target.some((word) => word.includes(REDACTED))) {
    throw new ToolwardError("usage", "The recorded command or URL held a secret, which was not kept.", hint);
  }
  return transport === "stdio"
    ? { transport, command, args, env: {}, cwd }
    : { transport, url: command, headers: {} };
}

export interface RecordingServer {
  /** Requests that it cannot answer, and parts of the trace that could not be read. */
  problems: string[];
  /** Answers the lines of `input` until it ends. */
  serve(input: Readable, output: Writable): Promise<void>;
}

/** A session as an MCP server over stdio. */
export function recordingServer(wanted: string): RecordingServer {
  const gaps: Gap[] = [];
  const recorded = replayable(wanted, gaps);
  if (!recorded.header.payloads) {
    const hint = "Record it again without that flag.";
    throw new ToolwardError(
      "input",
      "The session was recorded with --no-payloads, so it holds no answers.",
      hint,
    );
  }
  const responder = new Responder();
  for (const request of requestsOf(recorded, gaps)) responder.add(request);
  const skipped = [...new Set(responder.skipped)].map((each) => `Skipped ${each}.`);
  return {
    problems: [...skipped, ...gaps.map(({ reason }) => reason)],
    async serve(input, output) {
      function line(bytes: Buffer): void {
        const text = bytes.toString().trim();
        const answers = messagesIn(text).flatMap((message) => responder.respond(message) ?? []);
        if (answers.length > 0) output.write(asLine(text.startsWith("[") ? answers : answers[0]));
      }
      const lines = splitLines({ line, tooLong() {} });
      await once(input.on("data", lines.push), "end");
      lines.end();
    },
  };
}

function* requestsOf(session: RecordedSession, gaps: Gap[]): Generator<RequestRecord> {
  for (const event of eventsOf(session, { payloads: true, gaps })) {
    if (event.type === "request" && event.from === "client") yield event;
  }
}

/** Clients start servers far more often than they call them. */
function holdsCalls(session: RecordedSession, gaps: Gap[]): boolean {
  for (const event of eventsOf(session, { payloads: false, gaps }))
    if (event.type === "request" && isToolCall(event)) return true;
  return false;
}

function replayable(wanted: string, gaps: Gap[]): RecordedSession {
  const recorded = findSession(wanted, gaps, (each) => !each.header.hook && holdsCalls(each, []));
  if (!recorded.header.hook) return recorded;
  const message = `The hook recorded ${recorded.header.id}, and keeps no arguments or results.`;
  throw new ToolwardError("input", message, 'Record a server with "toolward wrap".');
}
