import type { ConnectError } from "../../connect/errors.ts";
import { openSession } from "../../connect/session.ts";
import type { Subject } from "./subject.ts";
import type { Trial } from "./trial.ts";

export type Remote = NonNullable<Subject["remote"]>;

export interface Knock {
  /** Absent when a session opened. */
  failure?: ConnectError;
  /** The status of the last response. */
  status?: number;
  /** Its `WWW-Authenticate` header. */
  challenge?: string;
}

const anonymousKnocks = new WeakMap<Trial, Promise<Knock>>();

/** Opens one more session at the proved URL with these headers, and closes it. Nothing is listed or called. */
export async function knock(trial: Trial, remote: Remote, headers: Record<string, string>): Promise<Knock> {
  const seen: Knock = {};
  try {
    const session = await openSession(
      { ...remote.endpoint, headers },
      {
        network: remote.network,
        signal: trial.timing.signal,
        connectTimeoutMs: trial.timing.callTimeoutMs,
        secrets: trial.subject.secrets,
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
export function knockAnonymously(trial: Trial, remote: Remote): Promise<Knock> {
  const knocking = anonymousKnocks.get(trial) ?? knock(trial, remote, {});
  anonymousKnocks.set(trial, knocking);
  return knocking;
}
