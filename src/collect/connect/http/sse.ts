import { ConnectError } from "../../../platform/connect-error.ts";
import { carriesMessage, isEventStream, isSuccess, readEvents } from "../../../platform/http/body.ts";
import { discard } from "../../../platform/http/client.ts";
import { dropped, networkFailure } from "../../../platform/http/failures.ts";
import { within } from "../../../platform/waiting.ts";
import type { Channel } from "../channel.ts";
import { responseFailure } from "./challenge.ts";
import type { HttpContext } from "./context.ts";

const ENDPOINT_TIMEOUT_MS = 5_000;

/** HTTP+SSE: one stream brings every answer, and first names the address that takes our messages. */
export async function openSse(context: HttpContext): Promise<Channel> {
  const { client, url, headers } = context;
  const postUrl = await openStream(context);
  return {
    transport: "sse",
    async send(message, { text, signal } = {}) {
      const response = await client.request(postUrl, {
        method: "POST",
        headers: { ...headers, "content-type": "application/json" },
        body: text ?? JSON.stringify(message),
        signal,
      });
      discard(response);
      if (!isSuccess(response)) throw responseFailure(response, url);
    },
    // The stream ends with the client's connections.
    close: async () => {},
  };
}

async function openStream({ client, url, headers, events, maxBytes }: HttpContext): Promise<URL> {
  const response = await client.request(url, {
    method: "GET",
    headers: { ...headers, accept: "text/event-stream" },
  });
  if (!isEventStream(response)) {
    discard(response);
    throw responseFailure(response, url);
  }
  let isOurs = true;
  const named = new Promise<URL>((resolve, reject) => {
    const reading = readEvents(
      response,
      {
        room: events.room,
        onEvent(event) {
          if (event.event === "endpoint") resolve(postUrlOf(event.data, url));
          else if (carriesMessage(event)) events.text(event.data);
        },
      },
      maxBytes,
    );
    void reading
      .then(
        () => dropped(url),
        (error: unknown) => networkFailure(error, url) as Error,
      )
      .then((cause) => {
        if (isOurs) events.ended(cause);
        reject(cause);
      });
  });
  const postUrl = await within(ENDPOINT_TIMEOUT_MS, named);
  if (postUrl) return postUrl;
  // A Streamable HTTP server also answers GET with a stream, but never names an address on it.
  isOurs = false;
  response.body.destroy();
  throw responseFailure(response, url);
}

function postUrlOf(named: string, url: URL): URL {
  const postUrl = URL.parse(named, url.href);
  if (postUrl?.origin === url.origin) return postUrl;
  const hint = "Nothing was sent there. If you trust that origin, name the server by it.";
  throw new ConnectError("it wants its messages sent to another origin", { quote: postUrl?.origin, hint });
}
