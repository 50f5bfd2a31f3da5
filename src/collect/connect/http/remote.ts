import type { RemoteEndpoint } from "../../../model/endpoint.ts";
import type { JsonObject } from "../../../model/json.ts";
import { MAX_MESSAGE_BYTES } from "../../../model/limits.ts";
import { ConnectError } from "../../../platform/connect-error.ts";
import { HttpClient } from "../../../platform/http/client.ts";
import { networkFailure } from "../../../platform/http/failures.ts";
import type { HttpOptions } from "../../../platform/http/options.ts";
import { webUrl } from "../../../platform/http/urls.ts";
import type { Channel, ChannelEvents, SendOptions } from "../channel.ts";
import type { HttpContext } from "./context.ts";
import { openSse } from "./sse.ts";
import { StreamableChannel } from "./streamable.ts";

export interface RemoteOptions extends HttpOptions {
  listen?: boolean;
  /** The largest message that is taken. */
  maxBytes?: number;
}

/** What a server answers when it is addressed in the other HTTP transport. */
const WRONG_TRANSPORT = [200, 400, 404, 405, 406];

/**
 * A remote server at message level, over whichever HTTP transport it speaks. Sessions and headers are
 * derived from the messages, so any client's traffic can be passed through. Connects on the first `send`.
 */
export function openRemote(
  endpoint: RemoteEndpoint,
  events: ChannelEvents,
  options: RemoteOptions = {},
): Channel {
  const url = webUrl(endpoint.url);
  if (!url)
    throw new ConnectError("its address is not an http or https URL", { hint: "Correct the address." });
  const client = new HttpClient(options);
  const { listen = true, maxBytes = MAX_MESSAGE_BYTES } = options;
  const context: HttpContext = { url, headers: endpoint.headers, client, events, listen, maxBytes };
  const streamable = new StreamableChannel(context);
  let current: Channel = streamable;
  let triedSse: Promise<void> | undefined;

  function trySse(): Promise<void> {
    triedSse ??= openSse(context).then(
      (channel) => {
        current = channel;
      },
      (error: unknown) => {
        if (!isWrongTransport(error)) throw error;
      },
    );
    return triedSse;
  }

  async function send(message: JsonObject, sendOptions?: SendOptions): Promise<void> {
    if (endpoint.transport === "sse") await trySse();
    const channel = current;
    try {
      await channel.send(message, sendOptions);
    } catch (error) {
      if (message.method !== "initialize" || !isWrongTransport(error)) throw error;
      await trySse();
      if (current === channel) throw error;
      await current.send(message, sendOptions);
    }
  }

  return {
    get transport() {
      return current.transport;
    },
    send: (message, sendOptions) =>
      send(message, sendOptions).catch((error: unknown) => Promise.reject(networkFailure(error, url))),
    async close() {
      await current.close();
      client.close();
    },
  };
}

function isWrongTransport(error: unknown): boolean {
  return error instanceof ConnectError && WRONG_TRANSPORT.includes(error.httpStatus ?? 0);
}
