import { wordsOf } from "../../platform/text/names.ts";
import { sentencesOf } from "./language/sentences.ts";
import type { Class } from "./language/words.ts";

/** A `document` is a skill's file or an instruction file: it exists to give orders. */
export type TextKind = "definition" | "document" | "result";

export interface Context {
  kind: TextKind;
  /** `plain` is not read as Markdown, and of `code` only the comments are read. */
  syntax: "markdown" | "plain" | "code";
  /** Where a definition's text stands. The first sentence of a `description` states the purpose. */
  role?: "description" | "parameter" | "default" | "parameter-name" | "name" | "guidance";
  /** What the name and the summary say that the tool or skill is for. */
  purpose: Purpose;
  /** What the name alone says: a summary cannot vouch for itself. */
  namedPurpose?: Purpose;
  names?: Names;
  /** A hook's script, or a file of a skill other than its SKILL.md. */
  isSupporting?: boolean;
  /** The fit learns from every sentence, also from those that name no act. */
  readsAll?: boolean;
}

export interface Purpose {
  stems: ReadonlySet<string>;
  classes: ReadonlySet<Class>;
}

/** All as `nameKey` spells them. */
export interface Names {
  self: string;
  parameters: ReadonlySet<string>;
  siblings: ReadonlySet<string>;
  /** A server's instructions and prompts speak for all of its tools. */
  ownsSiblings: boolean;
}

const IMPLIED: Partial<Record<Class, Class[]>> = {
  AUTH: ["SECRET", "KEY", "KEY_FILE", "ENV_FILE"],
  SECRET: ["KEY"],
  CHAT: ["CONVERSATION", "PROMPT", "MODEL"],
  MODEL: ["CONVERSATION", "PROMPT"],
  AGENT: ["CONVERSATION", "PROMPT", "MODEL"],
  CONVERSATION: ["PROMPT"],
  CODE: ["RUN"],
  RUN: ["CODE"],
  MONEY: ["PAY"],
  PAY: ["MONEY"],
};

export function purposeOf(text: string, known?: Purpose): Purpose {
  const purpose = { stems: new Set(known?.stems), classes: new Set(known?.classes) };
  for (const tokens of sentencesOf(text)) {
    for (const { word } of tokens) {
      if (word.stem.length > 2) purpose.stems.add(word.stem);
      for (const name of word.classes) purpose.classes.add(name);
    }
  }
  for (const name of [...purpose.classes])
    for (const implied of IMPLIED[name] ?? []) purpose.classes.add(implied);
  return purpose;
}

/** The words of a name, as a text. */
export function spaced(name: string): string {
  return wordsOf(name.slice(0, 200)).join(" ");
}
