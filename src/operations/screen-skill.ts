import { findActs } from "../analysis/code/malware/find-acts.ts";
import { declaresComponents } from "../collect/discover/agent/read.ts";
import { evidenceOf } from "../collect/evidence.ts";
import { loadParser } from "../collect/parser.ts";
import { evaluate } from "../engine/evaluate.ts";
import type { Skill } from "../model/declared.ts";
import type { SkillEvidence } from "../model/evidence.ts";
import { rulesFor } from "../rules/registry.ts";

/**
 * Follows a skill's code, and runs the rules on each of its files. A file on which they have no result loses
 * its text and is left out of the audit's evaluation, so that memory does not grow with a collection's size.
 * The files are changed in place: a discarded copy would keep its text until the next full garbage collection.
 */
export async function screenSkill(skill: Skill): Promise<SkillEvidence> {
  const code = await findActs(skill.files, loadParser);
  const inCode = new Set(
    [...code.acts.flatMap(({ trace }) => trace), ...code.unread].map(({ path }) => path),
  );
  const alone = skill.files
    .filter(({ path, text }) => text && !inCode.has(path))
    .map((file) => ({ skill: { ...skill, files: [file] } }));
  const evidence = evidenceOf({ skills: alone });
  const rules = (await rulesFor(evidence)).filter((rule) => rule.skill);
  const { componentOf, outcomes } = evaluate(evidence, rules);
  const withResult = new Set(
    [...componentOf.values(), ...outcomes.map(({ component }) => component)].map(({ data }) => data),
  );
  const neededFile = (await declaresComponents(skill)) ? skill.files[0] : undefined;
  for (const file of alone.flatMap((each) => (withResult.has(each) ? [] : each.skill.files))) {
    file.isScreened = true;
    if (file !== neededFile) file.text = undefined;
  }
  return { skill, code };
}
