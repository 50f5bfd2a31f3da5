import type { SkillFile } from "./declared.ts";
import type { Transport } from "./endpoint.ts";
import type { JsonObject } from "./json.ts";
import type { ListName, Surface } from "./surface.ts";

/** A request that the server sent to us. It was declined. */
export interface ServerRequest {
  method: string;
  params?: unknown;
}

/** A list entry that breaks the protocol. One that still has a name is also in the surface. */
export interface MalformedEntry {
  list: ListName;
  index: number;
  name?: string;
  problem: string;
  /** Whether it had to be left out of the surface, and so went unchecked. */
  dropped: boolean;
}

/** How a conversation with a server went. */
export interface SessionFacts {
  transport: Transport;
  protocolVersion: string;
  era: "modern" | "legacy";
  capabilities: JsonObject;
  serverRequests: ServerRequest[];
  /** Lines on standard output that were no protocol messages. */
  strayOutput?: { lines: number; sample: string };
  malformed: MalformedEntry[];
  /** Lists that could not be read to their end. */
  incomplete: { list: ListName | "apps" | "skill files"; reason: string }[];
  /** What another client may show the model and the surface lacks, each as a clause. */
  unread?: string[];
  /** The server card that a remote server publishes beside its address. */
  card?: JsonObject;
}

/** Why a server could not be examined. The texts are free of secrets. */
export interface ConnectFailure {
  status: "protected" | "unreachable";
  reason: string;
  hint?: string;
  /** The tail of the server's error output. */
  stderr?: string;
}

/** The files of a skill that a server offers, as far as they were read. */
export interface SkillContents {
  uri: string;
  name: string;
  files: SkillFile[];
  /** The paths of those whose content is not what the skill's entry promises. */
  mismatched: string[];
}

export type Listing =
  { status: "examined"; surface: Surface; session: SessionFacts; skills?: SkillContents[] } | ConnectFailure;
