import type { RemoteEndpoint } from "../../../model/endpoint.ts";
import type { NetworkOptions } from "../../../platform/http/options.ts";
import type { ConnectOptions } from "../../connect/options.ts";
import type { Session } from "../../connect/session.ts";
import type { Sandbox } from "../../sandbox/confine.ts";
import type { Launcher } from "./command/launcher.ts";
import type { Fixture } from "./fixture.ts";

/** The network options pin its address and allow no redirect. */
export type Remote = { endpoint: RemoteEndpoint; network: NetworkOptions; credentials: string[] };

/** The server under test, and the way to it. */
export interface TestTarget {
  fixture: Fixture;
  launcher?: Launcher;
  /** The folders that its command hands it. */
  namedFolders: string[];
  /** The same server, with the fixture's working folder in place of one of those. */
  withoutFolder?(folder: string): Promise<TestTarget>;
  /** Where its code lies, and perhaps its logs. */
  projectFolder?: string;
  sandbox?: Sandbox;
  remote?: Remote;
  /** Values to hide, the canaries among them. */
  secrets: string[];
  /** It is called again after a crash. */
  open(options: ConnectOptions): Promise<Session>;
  /** Called once the server has listed its tools, and before any is called. */
  admit?(): Promise<void>;
  /** Turns a failure to open or list into the error that ends the run. */
  failure(error: unknown): Error;
}

/** Whether our files and our listener may be within the server's reach. */
export function mayShareMachine({ launcher }: TestTarget): boolean {
  return launcher?.mayShareMachine ?? true;
}
