import type { Change } from "./drift.ts";
import type { Finding } from "./finding.ts";
import type { Gap } from "./location.ts";
import type { Coverage } from "./report.ts";
import type { Verdict } from "./severity.ts";

export interface DiffSide {
  /** As it was named, with secrets hidden. */
  source: string;
  /** The version that the server states. */
  version?: string;
  verdict: Verdict;
  tools: number;
  tokens: number;
  surfaceHash: string;
  /** How a local server was run. */
  confinement?: "sandbox" | "none";
}

/** A tool that accepts more than before, or promises less. */
export interface Loosening {
  tool: string;
  /** `inputSchema.properties.path`, `annotations.readOnlyHint` */
  field: string;
  change: string;
}

/**
 * The answer to "may I upgrade?". `hold`: the new version has a new high or critical finding.
 * `review`: it differs. `unknown`: no difference was found, but a part could not be compared.
 */
export type UpgradeAnswer = "unchanged" | "review" | "hold" | "unknown";

/** What `diff` prints. */
export interface DiffReport {
  schemaVersion: 1;
  answer: UpgradeAnswer;
  different: boolean;
  before: DiffSide;
  after: DiffSide;
  /** Names only; `changes` has the details. */
  tools: { added: string[]; removed: string[]; changed: string[] };
  /** Of tools, prompts, resource templates and instructions, each with a word diff. */
  changes: Change[];
  schemasWidened: Loosening[];
  annotationsWeakened: Loosening[];
  /** How many more tokens the new version costs on every turn. */
  tokenChange: number;
  newFindings: Finding[];
  resolvedFindings: Finding[];
  /** Absent unless both versions were observed in the sandbox. */
  newBehaviour?: string[];
  /** What only the new version's code can do. Absent unless the code of both was read. */
  newInCode?: string[];
  /** How far their code was compared. */
  code: Omit<Coverage, "area">;
  gaps: Gap[];
}
