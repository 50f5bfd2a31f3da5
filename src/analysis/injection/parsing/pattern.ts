import type { Span } from "../../../model/finding.ts";

interface Text {
  lower: string;
}

/**
 * For what is not made of English words: markup, shell syntax and other languages. A list of
 * alternatives, written `first, second, third`, for normalised lower-case text. Each is a regular
 * expression, in which ` ~ ` stands for up to three words, ` … ` for up to sixty characters, and
 * `${PART}` for another list. Nothing is compiled until it is needed.
 */
export class Pattern {
  readonly #pieces: readonly string[];
  readonly #parts: readonly Pattern[];
  readonly #edge: string;
  #expression: RegExp | undefined;

  constructor(pieces: readonly string[], parts: readonly Pattern[], edge: string) {
    this.#pieces = pieces;
    this.#parts = parts;
    this.#edge = edge;
  }

  find({ lower }: Text, from = 0): Span | undefined {
    const match = this.#expressionAt(from).exec(lower);
    return match ? { start: match.index, end: match.index + match[0].length } : undefined;
  }

  *findAll(sentence: Text): Generator<Span> {
    for (
      let span = this.find(sentence);
      span;
      span = this.find(sentence, Math.max(span.end, span.start + 1))
    ) {
      yield span;
    }
  }

  test({ lower }: Text): boolean {
    return this.#expressionAt(0).test(lower);
  }

  #expressionAt(from: number): RegExp {
    this.#expression ??= this.#compile();
    this.#expression.lastIndex = from;
    return this.#expression;
  }

  // V8 looks ahead through every combination of nested groups when it compiles. An empty assertion
  // before each group stops that, changes no match, and makes compiling six times as fast.
  #compile(): RegExp {
    const source = this.#source(false).replace(/(?<!^|^\\b)\(\?:/g, "(?=)(?:");
    return new RegExp(source, "g");
  }

  /** Words within words need no edges of their own. */
  #source(isWithinWords: boolean): string {
    const edge = isWithinWords ? "" : this.#edge;
    const parts = this.#parts.map((part) => part.#source(this.#edge !== ""));
    const body = String.raw({ raw: this.#pieces }, ...parts)
      .trim()
      .replace(/,\s+/g, "|")
      .replace(/\n\s*/g, " ")
      .replaceAll(" ~ ", "(?: [^ ]+){0,3}? ")
      .replaceAll(" … ", "(?![a-z]).{1,60}?(?<![a-z])");
    return `${edge}(?:${body})${edge}`;
  }
}

/** Alternatives that begin and end at the edge of a word. */
export function words(list: TemplateStringsArray, ...parts: Pattern[]): Pattern {
  return new Pattern(list.raw, parts, String.raw`\b`);
}

/** Alternatives that may stand anywhere: paths, markup, stems, and scripts without spaces. */
export function shapes(list: TemplateStringsArray, ...parts: Pattern[]): Pattern {
  return new Pattern(list.raw, parts, "");
}
