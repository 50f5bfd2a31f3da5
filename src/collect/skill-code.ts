import { findActs } from "../analysis/code/malware/find-acts.ts";
import type { CodeFacts } from "../model/code.ts";
import type { Skill } from "../model/declared.ts";
import { loadParser } from "./parser.ts";

/** Parsing loads WebAssembly, which rules cannot wait for, so they are handed its results. */
export async function withCode<T extends Pick<Skill, "files">>(
  skills: readonly T[],
): Promise<{ skill: T; code: CodeFacts }[]> {
  const all: { skill: T; code: CodeFacts }[] = [];
  for (const skill of skills) all.push({ skill, code: await findActs(skill.files, loadParser) });
  return all;
}
