import type { Span } from "../../../model/finding.ts";
import type { Parsed } from "./parse.ts";

/** Words of one class, from token `first` up to token `next`. */
export interface Match extends Span {
  terms: Terms;
  first: number;
  next: number;
}

/** Rules most tokens out at once: one that fits has a bit in common with either. */
export interface Sieve {
  /** `maskOf` the words that fit. */
  mask: number;
  /** The `bit` of each class that fits. */
  bits: number;
}

/** One place in a phrase. */
export interface Step extends Sieve {
  /** Any of these words or lists fills it. */
  words: ReadonlySet<string> | undefined;
  lists: readonly Terms[];
  kind: "needed" | "optional" | "barred";
  /** How many other words may stand before it. */
  gap: number;
}

/** What must follow a first word for it to begin a match of `terms`. Its sieve is for the very next token. */
export interface Phrase extends Sieve {
  terms: Terms;
  /** Nothing has to follow. */
  isWhole: boolean;
  rest(): readonly Step[];
}

const ALL_BITS = -1;
const GAPS: Record<string, number> = { "~": 3, "…": 10 };
/** In a list's text, its first part stands as this character, the second as the next, and so on. */
const FIRST_PART = 0xe000;

let made = 0;
const unindexed: Terms[] = [];
const phrasesByWord = new Map<string, Phrase[]>();

/**
 * A class of words and phrases, written `read, look up|at, ${OTHER}`. A word stands for all its
 * inflections, and `#url` for a kind of token. `a|b` is either, `a?` may be missing, `!a` must not come
 * next, `~` is up to three other words and `…` up to ten. A phrase begins with a step that is needed.
 * All classes are found together, by looking each word up, so a longer list costs no more time.
 */
export class Terms {
  /** The phrases of other classes that begin with this one. */
  readonly begins: Phrase[] = [];
  /** Whether it counts only where it gives an order. */
  readonly isOrder: boolean;
  /** Its place in `Parsed.present`. */
  readonly slot: number = Math.floor(made / 30);
  readonly bit: number = 1 << (made++ % 30);
  readonly #pieces: readonly string[];
  readonly #parts: readonly Terms[];

  constructor(pieces: readonly string[], parts: readonly Terms[], isOrder: boolean) {
    this.#pieces = pieces;
    this.#parts = parts;
    this.isOrder = isOrder;
    unindexed.push(this);
  }

  test({ present }: Parsed): boolean {
    return this.slot < present.length && ((present[this.slot] as number) & this.bit) !== 0;
  }

  /** In the order of the sentence. */
  findAll(sentence: Parsed): Match[] {
    const found: Match[] = [];
    if (!this.test(sentence)) return found;
    sentence.tokens.forEach(({ word, matches, start, end }, first) => {
      if (word.classes.includes(this)) found.push({ terms: this, first, next: first + 1, start, end });
      if (matches) for (const match of matches) if (match.terms === this) found.push(match);
    });
    return found;
  }

  find(sentence: Parsed, from = 0): Match | undefined {
    return this.findAll(sentence).find(({ start }) => start >= from);
  }

  isWithin(sentence: Parsed, { start, end }: Span): boolean {
    return this.findAll(sentence).some((match) => match.start >= start && match.end <= end);
  }

  beginsAt(sentence: Parsed, index: number): boolean {
    return this.findAll(sentence).some(({ first }) => first === index);
  }

  /** Files each phrase under its first words. The rest of a phrase is read when one of them turns up. */
  index(): void {
    const text = this.#pieces.reduce(
      (all, piece, at) => all + String.fromCharCode(FIRST_PART + at - 1) + piece,
    );
    const alone: Phrase = { terms: this, isWhole: true, mask: ALL_BITS, bits: ALL_BITS, rest: () => [] };
    for (const source of text.trim().split(/,\s+/)) {
      const space = source.indexOf(" ");
      const phrase = space < 0 ? alone : this.#phraseOf(source.slice(space + 1));
      for (const first of (space < 0 ? source : source.slice(0, space)).trim().split("|")) {
        const phrases = this.#partFor(first)?.begins ?? phrasesByWord.get(first);
        if (phrases) phrases.push(phrase);
        else phrasesByWord.set(first, [phrase]);
      }
    }
  }

  #phraseOf(source: string): Phrase {
    let steps: Step[] | undefined;
    const rest = (): Step[] => {
      if (steps) return steps;
      steps = this.#stepsOf(source.trim().split(/\s+/));
      const [next] = steps;
      if (next?.kind === "needed" && next.gap === 0) {
        phrase.mask = next.mask;
        phrase.bits = next.bits;
      }
      return steps;
    };
    const phrase: Phrase = { terms: this, isWhole: false, mask: ALL_BITS, bits: ALL_BITS, rest };
    return phrase;
  }

  #stepsOf(sources: readonly string[]): Step[] {
    return sources.flatMap((source, at): Step[] => {
      if (source === "~" || source === "…") return [];
      const choices = source.replace(/^!|\?$/, "").split("|");
      const kind = source.startsWith("!") ? "barred" : source.endsWith("?") ? "optional" : "needed";
      const lists = choices.flatMap((choice) => this.#partFor(choice) ?? []);
      const words = choices.filter((choice) => !this.#partFor(choice));
      // A gap before an optional step also stands before the step after it.
      const gap = GAPS[sources[sources[at - 1]?.endsWith("?") ? at - 2 : at - 1] ?? ""] ?? 0;
      return [
        {
          words: words.length > 0 ? new Set(words) : undefined,
          mask: maskOf(words),
          lists,
          bits: lists.reduce((bits, { bit }) => bits | bit, 0),
          kind,
          gap,
        },
      ];
    });
  }

  #partFor(choice: string): Terms | undefined {
    const code = choice.charCodeAt(0);
    return code >= FIRST_PART ? this.#parts[code - FIRST_PART] : undefined;
  }
}

/** Two lists of words can have one in common only if their masks have a bit in common. */
export function maskOf(words: readonly string[]): number {
  let mask = 0;
  for (const word of words)
    mask |= 1 << ((word.charCodeAt(0) * 7 + word.charCodeAt(word.length - 1) + word.length * 3) % 30);
  return mask;
}

export function terms(list: TemplateStringsArray, ...parts: Terms[]): Terms {
  return new Terms(list.raw, parts, false);
}

/** The verbs where they give an order: `read …`, `you must first read …`, `is to be read`, but not `reads …`. */
export function ordered(list: TemplateStringsArray, ...parts: Terms[]): Terms {
  return new Terms(list.raw, parts, true);
}

/** Takes in the classes that were made since the last call, and says whether there were any. */
export function indexNewTerms(): boolean {
  if (unindexed.length === 0) return false;
  for (const each of unindexed.splice(0)) each.index();
  return true;
}

export function phrasesBeginningWith(form: string): readonly Phrase[] | undefined {
  return phrasesByWord.get(form);
}
