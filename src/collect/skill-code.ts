import { findActs } from "../analysis/code/malware/find-acts.ts";
import type { Skill } from "../model/declared.ts";
import type { SkillEvidence } from "../model/evidence.ts";
import { loadParser } from "./parser.ts";

/** Parsing loads WebAssembly, which rules cannot wait for, so they are handed its results. */
export async function withCode(skills: readonly Skill[]): Promise<SkillEvidence[]> {
  const all: SkillEvidence[] = [];
  for (const skill of skills) all.push({ skill, code: await findActs(skill.files, loadParser) });
  return all;
}
