import type { Behaviour } from "./behaviour.ts";
import type { CodeFacts } from "./code.ts";
import type { DeclaredServer, Skill } from "./declared.ts";
import type { Drift } from "./drift.ts";
import type { Dependencies, HealthReport } from "./health.ts";
import type { PackageEvidence } from "./package.ts";
import type { PackageRange, Requirements } from "./policy.ts";
import type { ServerCode } from "./server-code.ts";
import type { SessionFacts, SkillContents } from "./session.ts";
import type { Measures, Surface } from "./surface.ts";

export type ServerStatus = "examined" | "not-started" | "disabled" | "protected" | "unreachable";

/** All that was collected about one declared server. */
export interface ServerEvidence {
  declared: DeclaredServer;
  status: ServerStatus;
  /** Secrets are already hidden. Servers that were started once for several clients share the object. */
  surface?: Surface;
  /** The same as it was sent, secrets and all: for hashing and testing, never for output. It is `surface` itself where nothing was hidden. */
  sent?: Surface;
  measures?: Measures;
  session?: SessionFacts;
  /** The files of the skills in `surface`, with secrets hidden. */
  skills?: (SkillContents & { code?: CodeFacts })[];
  /** For a snapshot, which has no session. */
  unread?: SessionFacts["unread"];
  drift?: Drift;
  /** How a local server was run. */
  confinement?: "sandbox" | "none";
  behaviour?: Behaviour;
  /** Powerful Node.js built-ins that it loaded while starting. */
  runtimeReach?: string[];
  health?: HealthReport;
  dependencies?: Dependencies;
  /** What reading its code shows. */
  code?: ServerCode;
  package?: PackageEvidence;
  /** `surface` holds the tools that its code defines, not what it listed. */
  isFromCode?: true;
}

export interface SkillEvidence {
  skill: Skill;
  code?: CodeFacts;
  drift?: Drift;
}

/** The servers that one client loads together. Disabled servers are not among them. */
export interface Setup {
  name: string;
  client?: string;
  servers: ServerEvidence[];
}

/** The user's own limits, which rules hold the evidence against. */
export interface Expectations {
  tokenBudget: number;
  allowedServers?: string[];
  /** More allow lists, each of which a server must be on too. */
  furtherAllowLists?: string[][];
  deniedServers: string[];
  /** The patterns in all these lists that name versions. */
  ranges?: ReadonlyMap<string, PackageRange>;
  /** What each policy requires; a project's, of the configs in its folder. */
  requirements?: (Requirements & { file: string; folder?: string })[];
  /** Patterns for the servers whose toxic flows a policy has the hook only record. */
  recordingServers?: string[];
  /** Further lists, each for the servers that are declared in one folder. */
  nestedLists?: { folder: string; allow?: string[]; deny?: string[] }[];
}
