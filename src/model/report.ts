import type { ComponentSummary } from "./agent.ts";
import type { Behaviour } from "./behaviour.ts";
import type { Wrapped } from "./confinement.ts";
import type { Scope } from "./declared.ts";
import type { Transport } from "./endpoint.ts";
import type { ServerStatus } from "./evidence.ts";
import type { Finding } from "./finding.ts";
import type { HealthReport } from "./health.ts";
import type { PackageRef } from "./launch.ts";
import type { LiveComparison } from "./live.ts";
import type { Gap, SourceLocation } from "./location.ts";
import type { Reach } from "./server-code.ts";
import type { Severity, Verdict } from "./severity.ts";
import type { Narration } from "./summary.ts";
import type { Capability, ToolMeasure } from "./surface.ts";

// Reports hold no secret. Their paths are relative to the current folder where they lie inside it.

/** A server as its config declares it. */
export interface ServerSummary {
  name: string;
  client?: string;
  scope?: Scope;
  file?: string;
  location?: SourceLocation;
  transport: Transport;
  status: ServerStatus;
  command?: string;
  args?: string[];
  url?: string;
  /** Names only. */
  env?: string[];
  /** Names only. */
  headers?: string[];
  /** What really runs, in a few words. */
  runs?: string;
  package?: PackageRef;
  image?: string;
  disabledReason?: string;
  wrapped?: Wrapped;
}

export interface ToolReport extends ToolMeasure {
  capabilities: Capability[];
  /** The client does not load it. */
  disabled?: boolean;
}

export interface ServerReport extends ServerSummary {
  /** In an audit: the same on every machine. */
  id?: string;
  /** Its client runs `toolward hook` on every call. */
  hooked?: boolean;
  verdict: Verdict;
  tokens: number;
  surfaceHash?: string;
  protocolVersion?: string;
  tools: ToolReport[];
  prompts: { name: string }[];
  resources: { uri: string }[];
  resourceTemplates: { uriTemplate: string }[];
  /** The skills that it serves, if any. */
  skills?: { uri: string; name: string }[];
  /** The pages of its MCP Apps, if any. */
  apps?: { uri: string; permissions: string[]; domains: string[] }[];
  /** Requests that the server sent, by method. All were declined. */
  declinedRequests?: string[];
  /** How a local server was run. */
  confinement?: "sandbox" | "none";
  behaviour?: Behaviour;
  /** Powerful Node.js built-ins that the server loaded while starting. */
  runtimeReach?: string[];
  health?: HealthReport;
  /** Under `--source`: where its code was read, how many files, and what it can reach. */
  code?: { root: string; files: number; reach: Reach };
  /** What became of its approval in this run. */
  approval?: "pinned" | "unchanged" | "changed" | "accepted";
}

export interface SkillSummary {
  /** In an audit: the same on every machine. */
  id?: string;
  name: string;
  client: string;
  folder: string;
  files: number;
  /** In an audit: of its files, without dependencies and caches. */
  hash?: string;
}

export interface IgnoredFinding {
  finding: Finding;
  reason: string;
  /** The policy file that ignores it. */
  by: string;
  owner?: string;
  expires?: string;
}

export type CoverageArea =
  "config" | "agent" | "definitions" | "code" | "dependencies" | "health" | "behaviour";

/** How much of an area was looked at. What was not asked for is `not-checked` here, and is no gap. */
export interface Coverage {
  area: CoverageArea;
  status: "checked" | "partial" | "not-checked";
  reason: string;
}

export interface ContextCost {
  /** Of all examined servers together. */
  tokens: number;
  tokenizer: string;
  /** What each client loads on every turn; with several projects, in the largest. */
  byClient: { client: string; tokens: number }[];
}

/** What `audit` and `inspect` print. */
export interface AuditReport {
  schemaVersion: 1;
  /** Under `--label`: the machine's name, and the time of the audit. */
  label?: string;
  generatedAt?: string;
  verdict: Verdict;
  servers: ServerReport[];
  findings: Finding[];
  gaps: Gap[];
  counts: Record<Severity, number>;
  coverage: Coverage[];
  cost: ContextCost;
  skills: SkillSummary[];
  /** Hooks, settings, instruction files and plugins. */
  components: ComponentSummary[];
  ignored: IgnoredFinding[];
  /** With a baseline: the fingerprints of the findings that it does not hold. */
  baseline?: { file: string; newFindings: string[] };
  live?: LiveComparison;
  /** Under `--narrate`. Without a text, `notes` say why. */
  narration?: Narration;
  /** Where configs were looked for; present when none declared a server. */
  searched?: string[];
  /** Things to know about this run, such as a lockfile that was written. */
  notes: string[];
}

/** What `discover` prints. */
export interface DiscoverReport {
  schemaVersion: 1;
  servers: ServerSummary[];
  skills: SkillSummary[];
  /** Hooks, settings, instruction files and plugins. */
  components: ComponentSummary[];
  gaps: Gap[];
  searched: string[];
}

/** What the tools that the client loads can do, each once. */
export function loadedCapabilities({ tools }: ServerReport): Capability[] {
  return [...new Set(tools.flatMap(({ disabled, capabilities }) => (disabled ? [] : capabilities)))];
}
