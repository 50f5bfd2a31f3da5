import type { ConnectError } from "../../connect/errors.ts";
import { openSession } from "../../connect/session.ts";
import type { ProbeContext } from "./context.ts";
import type { Subject } from "./target.ts";

export type Remote = NonNullable<Subject["remote"]>;

export interface Knock {
  /** Absent when a session opened. */
  failure?: ConnectError;
  /** The status of the last response. */
  status?: number;
  /** Its `WWW-Authenticate` header. */
  challenge?: string;
}

const anonymousKnocks = new WeakMap<ProbeContext, Promise<Knock>>();

/** Opens one more session at the proved URL with these headers, and closes it. Nothing is listed or called. */
export async function knock(
  context: ProbeContext,
  remote: Remote,
  headers: Record<string, string>,
): Promise<Knock> {
  const seen: Knock = {};
  try {
    const session = await openSession(
      { ...remote.endpoint, headers },
      {
        network: remote.network,
        signal: context.timing.signal,
        connectTimeoutMs: context.timing.callTimeoutMs,
        secrets: context.subject.secrets,
        listen: false,
        onHttpResponse: ({ status, headers }) =>
          Object.assign(seen, { status, challenge: headers["www-authenticate"] }),
      },
    );
    await session.close();
    return {};
  } catch (error) {
    return { ...seen, failure: error as ConnectError };
  }
}

/** The one connection without the credential, which two checks read. */
export function knockAnonymously(context: ProbeContext, remote: Remote): Promise<Knock> {
  const knocking = anonymousKnocks.get(context) ?? knock(context, remote, {});
  anonymousKnocks.set(context, knocking);
  return knocking;
}
