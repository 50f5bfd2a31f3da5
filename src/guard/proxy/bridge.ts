import { PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import { messagesIn } from "../../collect/connect/channel.ts";
import { openWithLogin } from "../../collect/connect/oauth/login-channel.ts";
import type { RemoteEndpoint } from "../../model/endpoint.ts";
import { messageOf } from "../../model/errors.ts";
import type { JsonObject } from "../../model/json.ts";
import { DEFAULT_CONNECT_TIMEOUT_MS, MAX_BRIDGED_BYTES } from "../../model/limits.ts";
import type { ConnectError } from "../../platform/connect-error.ts";
import { exitCodeOfSignal } from "../../platform/signals.ts";
import { within } from "../../platform/waiting.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { linesInto, roomIn } from "./line-streams.ts";
import {
  asLine,
  cancelledBy,
  errorReply,
  INTERNAL_ERROR,
  isId,
  type RequestId,
  revisionIn,
} from "./messages.ts";
import { skim } from "./skim.ts";
import { type Exit, UNAVAILABLE, type Upstream } from "./upstream.ts";

/**
 * A remote server as lines on two streams. A request that fails on the way gets an error as its answer.
 * `endpoint` is `named` with the stored login, if there is one.
 */
export function bridgeTo(
  named: RemoteEndpoint,
  endpoint: RemoteEndpoint,
  redactor: Redactor,
  warn: (text: string) => void,
): Upstream {
  const output = new PassThrough();
  const room = roomIn(output);
  const open = new Map<RequestId, AbortController>();
  const subscriptions = new Map<RequestId, AbortController>();
  /** The client's latest request was one of revision 2026-07-28. */
  let isModern = false;
  let onIdle = (): void => {};
  let end: (ending: Exit) => void;
  const ending = new Promise<Exit>((resolve) => {
    end = resolve;
  });
  /** Set until the server has said anything at all. */
  let unreached: { reason?: string } | undefined = {};

  const channel = openWithLogin(
    named,
    endpoint,
    {
      text(text) {
        unreached = undefined;
        // Line breaks in JSON are only layout, and would split the message here.
        deliver(`${text.trim().replace(/\r?\n/g, " ")}\n`);
        for (const { id, method } of messagesIn(text)) if (method === undefined) settle(id);
      },
      room,
      ended: (cause) => end({ exitCode: UNAVAILABLE, failure: reasonOf(cause) }),
    },
    { maxBytes: MAX_BRIDGED_BYTES },
  );

  function deliver(line: string): void {
    if (output.writable) output.write(line);
  }

  function settle(id: unknown): void {
    subscriptions.delete(id as RequestId);
    if (isId(id) && open.delete(id) && open.size === 0) onIdle();
  }

  function reasonOf(error: unknown): string {
    return redactor.text(
      `Cannot reach the server: ${messageOf(error)}. ${(error as ConnectError).hint ?? ""}`.trim(),
    );
  }

  function track({ id, method }: JsonObject): AbortController | undefined {
    if (!isId(id) || method === undefined) return undefined;
    const request = new AbortController();
    // Nobody waits for the end of a subscription, but it can be cancelled like any request.
    (method === "subscriptions/listen" ? subscriptions : open).set(id, request);
    return request;
  }

  async function send(message: JsonObject, text: string | undefined): Promise<void> {
    const { id, method } = message;
    const request = track(message);
    try {
      await channel.send(message, { text, signal: request?.signal });
    } catch (error) {
      if (request?.signal.aborted) return;
      const reason = reasonOf(error);
      // A client finds out that a server is an older one by having this request refused.
      const isProbe = method === "server/discover" && (error as ConnectError).httpStatus !== undefined;
      if (unreached && !isProbe) unreached.reason = reason;
      if (!request) return warn(reason);
      deliver(asLine(errorReply(exactId(id, text), INTERNAL_ERROR, reason)));
      settle(id);
    }
  }

  async function forward(text: string): Promise<void> {
    const messages = messagesIn(text);
    if (messages.length === 0 && text.trim())
      warn("A line from the client is no MCP message and was not sent.");
    for (const message of messages)
      await forwardOne(message, text.trimStart().startsWith("{") ? text : undefined);
  }

  async function forwardOne(message: JsonObject, text: string | undefined): Promise<void> {
    const { id, method, params } = message;
    if (method !== undefined && id !== undefined)
      isModern = method !== "initialize" && revisionIn(params) !== undefined;
    const cancelled = cancelledBy(message);
    // Since 2026-07-28, closing a request's response is all that cancels it.
    const sent = isModern && cancelled !== undefined ? undefined : send(message, text);
    // Requests run side by side; the handshake and notifications must arrive before what follows them.
    if (id === undefined || method === "initialize") await sent;
    if (cancelled !== undefined) (open.get(cancelled) ?? subscriptions.get(cancelled))?.abort();
    settle(cancelled);
  }

  async function awaitAnswers(): Promise<void> {
    if (open.size === 0) return;
    await new Promise<void>((resolve) => {
      onIdle = resolve;
    });
  }

  // Answers that come as plain bodies are bounded only by taking no further requests.
  const input = linesInto(forward, room, async (forwarded) => {
    await within(DEFAULT_CONNECT_TIMEOUT_MS, forwarded.then(awaitAnswers));
    end(unreached?.reason ? { exitCode: UNAVAILABLE, failure: unreached.reason } : { exitCode: 0 });
  });

  return {
    input,
    output,
    endInput: () => void input.end(),
    signal: (signal) => end({ exitCode: exitCodeOfSignal(signal), signal }),
    stop: () => ending,
    ended: ending.then(async (how) => {
      await channel.close();
      await finished(output.end()).catch(() => {});
      return how;
    }),
  };
}

/** Parsing has rounded an id past 2^53; the request's text has its digits. */
function exactId(id: unknown, text = ""): unknown {
  return skim(Buffer.from(text)).id ?? id;
}
