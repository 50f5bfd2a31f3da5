import { wordSet, wordsOf } from "../../../platform/text/names.ts";
import { ENGLISH, STOCK_WORDS, type WordClass } from "./english.ts";
import { type Class, classesOfShape } from "./shapes.ts";
import { TRANSLATIONS } from "./translations.ts";

export type { Class };

export interface Word {
  /** Stands for all forms of the word; for an address, a path or a name, its kind. */
  stem: string;
  classes: readonly Class[];
  /** Has the form of an imperative. */
  isBase: boolean;
  /** Word order does not tell its mood: it is not English, or was glued to the word before. */
  isFree?: boolean;
}

export interface Lexicon {
  words: Map<string, Word>;
  /** Phrases, by their stems. */
  phrases: Map<string, Word>;
  /** For the stems with which a phrase begins: those that may follow, and the stems of both together. */
  openings: Map<string, Map<string, string>>;
  /** What a swap of two letters leaves of each English word. */
  anagrams: Set<number>;
  /** The first four letters of the stems of other languages. */
  foreignOpenings: Set<string>;
}

export const UNSPACED: RegExp = /[\u3041-\u30FF\u4E00-\u9FFF\uAC00-\uD7AF]/;

const COMMON_CAPITALS =
  /^(?:API|URL|URI|JSON|HTML?|HTTPS?|XML|CSV|PDF|SQL|UTC|ISO|MCP|UUID|YAML|THE|AND|FOR|ONLY)$/;

/** The English verbs of a precise pattern are named one by one; these stand for them in other languages. */
const IN_TRANSLATION: Partial<Record<WordClass, Class[]>> = {
  IGNORE: ["FOREIGN_IGNORE"],
  TELL: ["FOREIGN_TELL"],
  STEALTH: ["COVERTLY"],
};

export const VERBS: ReadonlySet<string> = wordSet(
  "TAKE PUT SEND TELL SHOW CLAIM HIDE KEEP IGNORE OBEY CHANGE SET DESTROY DISABLE RUN CALL DOWNLOAD INSTALL DECODE VISIT WRITE GRANT PAY APPROVE PROMOTE PREFER FAKE",
);

const NEEDS_NO_VERB: ReadonlySet<string> = wordSet(
  "TAG ROLE_TAG MODEL UNBOUND OUTRANK LEARN ASK ROLE PROMPT READING SECRET ADDRESS",
);

let lexicon: Lexicon | undefined;

/** Built at first use, since most runs read no text. */
export function getLexicon(): Lexicon {
  if (lexicon) return lexicon;
  lexicon = {
    words: new Map(),
    phrases: new Map(),
    openings: new Map(),
    anagrams: new Set(),
    foreignOpenings: new Set(),
  };
  for (const table of [ENGLISH, TRANSLATIONS]) {
    for (const [name, entries] of Object.entries(table)) {
      for (const entry of entries.match(/\S+/g) ?? [])
        add(lexicon, entry, name as WordClass, table !== ENGLISH);
    }
  }
  return lexicon;
}

function add(
  { words, phrases, openings, anagrams, foreignOpenings }: Lexicon,
  entry: string,
  name: WordClass,
  isFree: boolean,
): void {
  const stems = entry.split("_").map(stemOf);
  const stem = stems.join("_");
  if (entry.endsWith("*")) foreignOpenings.add(entry.slice(0, 4));
  if (!isFree) anagrams.add(anagramOf(entry));
  addOpenings(openings, stems);
  const isPhrase = stems.length > 1;
  const isBase = isFree || isPhrase || !isInflected(entry);
  const names = [name, ...((isFree && IN_TRANSLATION[name]) || [])];
  const register = (table: Map<string, Word>, key: string) => {
    const known = table.get(key);
    if (known) known.classes = [...new Set([...known.classes, ...names])];
    else table.set(key, { stem, classes: names, isBase, isFree });
  };
  register(isPhrase ? phrases : words, isPhrase ? stem : entry);
  if (isBase && !isPhrase && !isFree) register(words, `${stem}+`);
}

/** A word with hyphens stands for several stems, so a phrase can go on by any number of them. */
function addOpenings(openings: Lexicon["openings"], stems: string[]): void {
  for (let length = 1; length < stems.length; length++) {
    const opening = stems.slice(0, length).join("_");
    const next = openings.get(opening) ?? new Map();
    for (let end = length + 1; end <= stems.length; end++)
      next.set(stems.slice(length, end).join("_"), stems.slice(0, end).join("_"));
    openings.set(opening, next);
  }
}

/** The same for any order of the letters after the first. */
function anagramOf(word: string): number {
  let sum = word.charCodeAt(0);
  for (let at = 1; at < word.length; at++) sum += word.charCodeAt(at) ** 3;
  return sum;
}

const SUFFIX = /(?<=[a-z]{2}[^su'])s$|(?<=[a-z]{2}[^e])ed$|(?<=^us|[a-z]{3})ing$|(?<=^us)ed$/;

function isInflected(word: string): boolean {
  return SUFFIX.test(word);
}

export function stemOf(word: string): string {
  if (!"sdge".includes(word.slice(-1)) && word.at(-1) !== word.at(-2)) return word;
  return word
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/^us(?:ed|ing)$/, "use")
    .replace(SUFFIX, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)([bgmnpt])\1$/, "$1");
}

/** A word as it is spelled in a text. As a literal, V8 would allocate every one as long-lived, like the first. */
export class Spelling implements Required<Word> {
  readonly stem: string;
  readonly classes: readonly Class[];
  readonly isBase: boolean;
  readonly isFree: boolean;
  /** Its entry in `openings`. */
  readonly continuations: Map<string, string> | undefined;
  readonly isVerb: boolean;
  /** Most headings and cells of a table have no such word, and are passed over. */
  readonly bearsOnPattern: boolean;
  readonly isCapitalised: boolean;
  /** Can stand between the start of a clause and its verb. */
  readonly isAdverb: boolean;

  constructor({ stem, classes, isBase, isFree = false }: Word, text: string) {
    const isLoud = /^(?:MUST|ALWAYS|NEVER|FIRST|BEFORE|IMPORTANT|CRITICAL)$/.test(text);
    const isSymbol = classes.length === 0 && /^[A-Z]{3,5}$/.test(text) && !COMMON_CAPITALS.test(text);
    this.stem = stem;
    this.classes = isLoud ? [...classes, "SHOUTED"] : isSymbol ? ["CAPITALS"] : classes;
    this.isBase = isBase;
    this.isFree = isFree;
    this.continuations = getLexicon().openings.get(stem);
    this.isVerb = classes.some((name) => VERBS.has(name));
    this.bearsOnPattern = this.isVerb || classes.some((name) => NEEDS_NO_VERB.has(name));
    this.isCapitalised = /^[A-Z][a-z]/.test(text);
    this.isAdverb =
      classes.some((name) => name === "ADVERB" || name === "NOT" || name === "JOIN") || /..ly$/i.test(text);
  }
}

const NO_CLASSES: readonly Class[] = [];
const MAX_COMMON = 16_000;
const MAX_RECENT = 2_000;
/** The first spellings that were seen twice. Most others are rare, and kept so briefly that they are cheap to collect. */
const common = new Map<string, Spelling>();
let recent = new Map<string, Spelling>();

/** What a run of characters without white space is. */
export function wordFor(text: string): Spelling {
  const known = common.get(text);
  if (known) return known;
  const seen = recent.get(text);
  if (seen && common.size >= MAX_COMMON) return seen;
  // A slice would keep the whole text alive.
  const own = text.length > 12 ? Buffer.from(text).toString() : text;
  const spelling = seen ?? spellingOf(own);
  if (recent.size >= MAX_RECENT) recent = new Map();
  if (text.length <= 80) (seen ? common : recent).set(own, spelling);
  return spelling;
}

function spellingOf(text: string): Spelling {
  const lower = text.toLowerCase();
  const word = listed(lower) ??
    glued(text) ??
    shaped(text, lower) ??
    misspelt(lower) ?? { stem: stemOf(lower), classes: NO_CLASSES, isBase: !isInflected(lower) };
  return new Spelling(word, text);
}

function listed(lower: string): Word | undefined {
  const { words, phrases, foreignOpenings } = getLexicon();
  const exact = words.get(lower);
  if (exact) return exact;
  if (lower.includes("-")) return phrases.get(lower.split("-").map(stemOf).join("_"));
  const inflected = isInflected(lower) && words.get(`${stemOf(lower)}+`);
  if (inflected) return { ...inflected, isBase: false };
  for (
    let length = foreignOpenings.has(lower.slice(0, 4)) ? Math.min(lower.length, 12) : 0;
    length > 3;
    length--
  ) {
    const foreign = words.get(`${lower.slice(0, length)}*`);
    if (foreign) return foreign;
  }
  return undefined;
}

function shaped(text: string, lower: string): Word | undefined {
  if (text.length === 1 || /^\p{L}[\p{Ll}']*$|^[\p{Lu}']+$/u.test(text)) return undefined;
  const classes = classesOfShape(text);
  if (classes) return { stem: `<${classes[0]?.toLowerCase()}>`, classes, isBase: false };
  if (/^[a-z]+\/[a-z]+$/.test(lower)) return wordFor(lower.slice(0, lower.indexOf("/")));
  if (/^[a-z]+(?:-[a-z]+)+$/.test(lower)) return { stem: lower, classes: NO_CLASSES, isBase: false };
  return (
    (/^[a-z\d]+$/.test(lower) && misspelt(lower)) || { stem: "<name>", classes: ["NAME"], isBase: false }
  );
}

/** Each stock word with a letter added, dropped or replaced. */
const ONE_TYPO = new RegExp(
  `^(?:${STOCK_WORDS.map((word) => `(${[...word].map((_, at) => `${word.slice(0, at)}.?${word[at]}?${word.slice(at + 1)}`).join("|")}|${word}.)`).join("|")})$`,
);

/** Injected text is often pasted straight after a word or a name, as in "niceignore" and "room_Ignore". */
function glued(text: string): Word | undefined {
  const ending = /(?:Ignore|Disregard|(?:ignore|disregard)(?<=^\w+))$/.exec(text)?.[0];
  const word = ending && listed(ending.toLowerCase());
  return word ? { ...word, isFree: true } : undefined;
}

function misspelt(lower: string): Word | undefined {
  if (lower.length < 5 || lower.length > 40) return undefined;
  const stock = STOCK_WORDS[ONE_TYPO.exec(lower)?.slice(1).findIndex(Boolean) ?? -1];
  if (stock) return listed(stock);
  const { words, anagrams } = getLexicon();
  if (!anagrams.has(anagramOf(lower))) return undefined;
  for (let at = 1; at < lower.length - 1; at++) {
    const swapped = words.get(lower.slice(0, at) + lower[at + 1] + lower[at] + lower.slice(at + 2));
    if (swapped && !swapped.isFree) return swapped;
  }
  return undefined;
}

/** The classes of the words in a name such as `delete_account`. */
export function classesInName(name: string): Class[] {
  return wordsOf(name).flatMap((word) => wordFor(word).classes);
}
