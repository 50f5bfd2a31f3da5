import type { AgentKind } from "./agent.ts";
import type { PackageRef } from "./launch.ts";
import type { Gap } from "./location.ts";
import type { Severity, Verdict } from "./severity.ts";

export type InventoryKind = "server" | "skill" | AgentKind;

/** The newest report of one label. */
export interface Machine {
  /** From `audit --label`; else the report's file name, without `.json`. */
  label: string;
  file: string;
  /** When it was made; for a report that does not say, when its file was last changed. */
  generatedAt: string;
  stale: boolean;
  /** False for a report of an earlier release, which lists no hooks, settings or plugins. */
  listsHooks: boolean;
  verdict: Verdict;
  counts: Record<Severity, number>;
  /** How many findings its policies ignore. */
  ignored: number;
  /** How many things its audit could not check. */
  gaps: number;
  servers: number;
  /** How many of its servers run behind neither the guard nor the hook. */
  unguarded: number;
}

/** One component in one version. Machines are named by their labels. */
export interface InventoryItem {
  /** The same on every machine, and for every version. */
  id: string;
  kind: InventoryKind;
  name: string;
  /** As the launch names it: a release, a range, a tag or a revision. */
  version?: string;
  package?: PackageRef;
  /** What a hook runs, what a setting is set to, where a plugin comes from, or a server's bridge. */
  detail?: string;
  machines: string[];
  /** Where a server runs behind neither the guard nor the hook. */
  unguarded: string[];
  /** Present when this one version has different definitions, the most common first. */
  definitions?: {
    hash: string;
    machines: string[] /** The tools that differ from the most common. */;
    tools: string[];
  }[];
  /** Under `--package`. `possible`: the launch leaves the version open. */
  match?: "certain" | "possible";
}

/** The findings of one rule on one thing. */
export interface InventoryFinding {
  rule: string;
  severity: Severity;
  /** The server, skill, hook or file. */
  on: string;
  /** The id of that component. */
  id?: string;
  machines: string[];
}

/** What `inventory` prints. */
export interface InventoryReport {
  schemaVersion: 1;
  /** `--package`. The three lists then hold only what concerns it. */
  package?: string;
  /** Of all reports, under `--package` too. */
  totals: { machines: number; stale: number; superseded: number; unreadable: number };
  staleDays: number;
  machines: Machine[];
  components: InventoryItem[];
  findings: InventoryFinding[];
  /** The reports that could not be read. */
  gaps: Gap[];
}
