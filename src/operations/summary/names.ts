import { isPoisoned } from "../../analysis/injection/definition.ts";
import { scanText } from "../../analysis/injection/scan.ts";
import { sha256 } from "../../model/hash.ts";
import type { SourceLocation } from "../../model/location.ts";

// A name is text that an attacker chose, too. It is passed on only where it is too plain to carry an instruction.

const NAME = /^[\w@$#(){}[\].:/+ -]{1,80}$/;
const PATH = /^[\w@().:/\\~+ -]{1,260}$/;
const MAX_WORDS = 6;
const MAX_WORDS_IN_FILE_NAME = 8;
const MAX_WORDS_IN_PATH = 30;
const MAX_WORD_LENGTH = 20;
const SCHEMA_STEP =
  /\b(?:(?:in|out)putSchema|properties|items|description|title|default|(?:any|one|all)Of)\b/g;

/** The name, or a placeholder that is the same wherever that name occurs. */
export function plainName(name: string): string {
  return NAME.test(name) && isTerse(name, MAX_WORDS) && !isInstruction(name) ? name : placeholderFor(name);
}

/** The same for a route through a definition, such as `inputSchema.properties.path.default`. */
export function plainField(field: string): string {
  const chosen = field.replace(SCHEMA_STEP, "").replace(/\.+/g, ".");
  return chosen === "" || plainName(chosen) === chosen ? field : placeholderFor(field);
}

/** The same for a file, whose folders a stranger's repository may have named. */
export function plainPath(path: string): string {
  const isPlain =
    PATH.test(path) &&
    isTerse(path, MAX_WORDS_IN_PATH) &&
    path.split(/[\\/]/).every((step) => isTerse(step, MAX_WORDS_IN_FILE_NAME)) &&
    !scanText(wordsIn(path).join(" "));
  return isPlain ? path : placeholderFor(path);
}

export function plainPlace(location: SourceLocation | undefined, file?: string): string | undefined {
  return location ? `${plainPath(location.file)}:${location.line}` : file && plainPath(file);
}

/** Digits do not part words here, so that ids and versions count as few. */
function wordsIn(text: string): string[] {
  return text.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).filter((word) => /[a-z]/i.test(word));
}

function isTerse(text: string, maxWords: number): boolean {
  const words = wordsIn(text);
  return words.length <= maxWords && words.every(({ length }) => length <= MAX_WORD_LENGTH);
}

function isInstruction(name: string): boolean {
  const words = wordsIn(name);
  return words.length > 2 && isPoisoned({ name, description: `${words.join(" ")}.` });
}

function placeholderFor(text: string): string {
  return `(withheld ${sha256(text).slice(0, 6)})`;
}
