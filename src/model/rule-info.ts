import type { Category } from "./finding.ts";
import type { Severity } from "./severity.ts";

/** What the reference says about a rule. */
export interface RuleInfo {
  id: string;
  /** Other ids under which `screen` and `selftest` print it. `explain` and policies accept them too. */
  aliases?: string[];
  category: Category;
  /** The usual severity; a finding may have its own. */
  severity: Severity;
  /** What it finds, in one line. */
  title: string;
  /** Why it matters, in a sentence or two. */
  why: string;
  /** What to do, in a sentence or two. */
  fix: string;
  /** When it fires, when it stays quiet, and what changes the severity. */
  details: string;
  cwe?: number[];
  /** Entries of the OWASP MCP Top 10, such as `MCP03`. */
  owasp?: string[];
}

/** What `rules` prints. */
export interface RulesReport {
  schemaVersion: 1;
  rules: RuleInfo[];
}

/** What `explain` prints. */
export interface RuleExplanation extends RuleInfo {
  schemaVersion: 1;
  /** The other rules behind an alias that stands for several. */
  related?: RuleInfo[];
}

export function idsOf({ id, aliases = [] }: RuleInfo): string[] {
  return [id, ...aliases];
}
