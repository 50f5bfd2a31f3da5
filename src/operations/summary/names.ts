import { isPoisoned } from "../../analysis/injection/definition.ts";
import { scanText } from "../../analysis/injection/scan.ts";
import { sha256 } from "../../model/hash.ts";
import type { SourceLocation } from "../../model/location.ts";

// A name is text that an attacker chose, too. It is passed on only where it is too plain to carry an order.

const NAME = /^[\w@$#(){}[\].:/+ -]{1,80}$/;
const PATH = /^[\w@().:/\\~+ -]{1,260}$/;
const MOST_WORDS = 6;
const MOST_WORDS_IN_FILE_NAME = 8;
const MOST_WORDS_IN_PATH = 30;
const LONGEST_WORD = 20;
const SCHEMA_STEP =
  /\b(?:(?:in|out)putSchema|properties|items|description|title|default|(?:any|one|all)Of)\b/g;

/** The name, or a stand-in that is the same wherever that name occurs. */
export function plainName(name: string): string {
  return NAME.test(name) && isTerse(name, MOST_WORDS) && !givesOrders(name) ? name : standIn(name);
}

/** The same for a route through a definition, such as `inputSchema.properties.path.default`. */
export function plainField(field: string): string {
  const chosen = field.replace(SCHEMA_STEP, "").replace(/\.+/g, ".");
  return chosen === "" || plainName(chosen) === chosen ? field : standIn(field);
}

/** The same for a file, whose folders a stranger's repository may have named. */
export function plainPath(path: string): string {
  const isPlain =
    PATH.test(path) &&
    isTerse(path, MOST_WORDS_IN_PATH) &&
    path.split(/[\\/]/).every((step) => isTerse(step, MOST_WORDS_IN_FILE_NAME)) &&
    !scanText(wordsIn(path).join(" "));
  return isPlain ? path : standIn(path);
}

export function plainPlace(location: SourceLocation | undefined, file?: string): string | undefined {
  return location ? `${plainPath(location.file)}:${location.line}` : file && plainPath(file);
}

/** Digits do not part words here, so that ids and versions count as few. */
function wordsIn(text: string): string[] {
  return text.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).filter((word) => /[a-z]/i.test(word));
}

function isTerse(text: string, mostWords: number): boolean {
  const words = wordsIn(text);
  return words.length <= mostWords && words.every(({ length }) => length <= LONGEST_WORD);
}

function givesOrders(name: string): boolean {
  const words = wordsIn(name);
  return words.length > 2 && isPoisoned({ name, description: `${words.join(" ")}.` });
}

function standIn(text: string): string {
  return `(withheld ${sha256(text).slice(0, 6)})`;
}
