import { type AgentFile, type AgentText, type Hook, textsOf } from "../../model/agent.ts";
import type { CodeFacts } from "../../model/code.ts";
import { dataOf, type Evidence } from "../../model/component.ts";
import type { Skill } from "../../model/declared.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { SourceLocation } from "../../model/location.ts";
import { memoize } from "../../platform/memoize.ts";
import type { Hit, Result } from "../rule.ts";

export interface TextFile {
  /** Its extension tells the language. */
  path: string;
  text: string;
  /** How a finding names it, where its subject has several. */
  field?: string;
  /** A hook's script, or a file of a skill other than its SKILL.md. */
  isSupporting?: boolean;
  locate(offset: number): SourceLocation;
}

/** The texts of a skill, a hook or an instruction file, in the one form that rules check. */
export interface Texts {
  name: string;
  /** Opens a message: "The skill". */
  holder: string;
  /** Names it inside a sentence: "the skill notes". */
  title: string;
  files: TextFile[];
  code?: CodeFacts;
}

const ROLES = { instructions: "instruction file", subagent: "subagent", command: "command" };

export function textsOfSkill({
  skill: { name, folder, files },
  code,
}: {
  skill: Pick<Skill, "name" | "folder" | "files">;
  code?: CodeFacts;
}): Texts {
  const fileOf = (path: string, text: string): TextFile => ({
    path,
    text,
    field: path,
    isSupporting: path.toLowerCase() !== "skill.md",
    locate: (offset) => locationIn(`${folder}/${path}`, text, offset),
  });
  return {
    name,
    holder: "The skill",
    title: `the skill ${name}`,
    files: files.flatMap(({ path, text = "", isScreened }) => (isScreened ? [] : fileOf(path, text))),
    code,
  };
}

/** Runs a check of texts on each skill that a server offers. No file holds those, so findings stand at the server. */
export function* inServedSkills(
  { skills = [] }: ServerEvidence,
  check: (texts: Texts) => Iterable<Result>,
): Generator<Result> {
  for (const { uri, name, files, code } of skills) {
    const folder = uri.slice(0, uri.lastIndexOf("/"));
    for (const result of check(textsOfSkill({ skill: { name, folder, files }, code }))) {
      const { location: _location, trace: _trace, ...rest } = result as Hit;
      yield { ...rest, subject: { kind: "skill", name: uri } };
    }
  }
}

export function textsOfFile({ name, role, content, code }: AgentFile): Texts {
  return {
    name,
    holder: `The ${ROLES[role]}`,
    title: `the ${ROLES[role]} ${name}`,
    files: [fileOf(content)],
    code,
  };
}

/** With `evidence`, the scripts that an earlier hook starts too are left out. */
export function textsOfHook(hook: Hook, evidence?: Evidence): Texts {
  const { name, purpose, code } = hook;
  const noun = purpose === "task" ? "task" : name.startsWith("/") ? "shell line of" : "hook";
  const scripts = hook.scripts.filter(
    ({ location }) => !evidence || firstUsers(evidence).get(location.file) === hook,
  );
  const files = [
    fileOf(textsOf(hook)[0] as AgentText),
    ...scripts.map((script) => ({ ...fileOf(script, script.name), isSupporting: true })),
  ];
  return { name, holder: `The ${noun} ${name}`, title: `the ${noun} ${name}`, files, code };
}

const firstUsers = memoize((evidence: Evidence) => {
  const uses = dataOf(evidence, "hook").flatMap((hook) =>
    hook.scripts.map(({ location }) => [location.file, hook] as const),
  );
  return new Map(uses.reverse());
});

function fileOf({ path, text, location, isWholeFile }: AgentText, field?: string): TextFile {
  return {
    path,
    text,
    field,
    locate: (offset) => (isWholeFile ? locationIn(location.file, text, offset) : location),
  };
}

function locationIn(file: string, text: string, offset: number): SourceLocation {
  const lines = text.slice(0, offset).split("\n");
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
