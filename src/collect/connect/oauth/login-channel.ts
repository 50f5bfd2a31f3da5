import type { RemoteEndpoint } from "../../../model/endpoint.ts";
import type { JsonObject } from "../../../model/json.ts";
import { ConnectError } from "../../../platform/connect-error.ts";
import type { Channel, ChannelEvents, SendOptions } from "../channel.ts";
import { openRemote, type RemoteOptions } from "../http/remote.ts";
import { noteMissingScopes, withStoredLogin } from "./stored-login.ts";

/**
 * A channel for a conversation that outlasts its token. A refused message is sent once more when the token can
 * be refreshed, or the user has signed in again meanwhile. `signedIn` is `named` with the stored login, if any.
 */
export function openWithLogin(
  named: RemoteEndpoint,
  signedIn: RemoteEndpoint,
  events: ChannelEvents,
  options: RemoteOptions,
): Pick<Channel, "send" | "close"> {
  // The channel reads these for every request.
  const headers = { ...signedIn.headers };
  const channel = openRemote({ ...named, headers }, events, options);

  async function send(message: JsonObject, sendOptions?: SendOptions): Promise<void> {
    const used = headers.Authorization;
    await channel.send(message, sendOptions).catch(async (error: unknown) => {
      if (!(error instanceof ConnectError && error.kind === "protected")) throw error;
      // A refresh brings no further scope.
      Object.assign(headers, (await withStoredLogin(named, error.scopes ? undefined : used)).headers);
      if (headers.Authorization === used) throw error;
      await channel.send(message, sendOptions);
    });
  }

  async function adviseStepUp(error: unknown): Promise<never> {
    if (!(error instanceof ConnectError && error.scopes)) throw error;
    const { summary, kind, quote, httpStatus, scopes } = error;
    const hint = (await noteMissingScopes(named, scopes)) ?? error.hint;
    throw new ConnectError(summary, { kind, quote, httpStatus, hint });
  }

  return {
    send: (message, sendOptions) => send(message, sendOptions).catch(adviseStepUp),
    close: () => channel.close(),
  };
}
