import { formsOf } from "./forms.ts";
import { indexNewTerms, maskOf, type Phrase, phrasesBeginningWith, type Terms } from "./terms.ts";

/** What holds for a word wherever it stands. */
export interface Word {
  text: string;
  forms: readonly string[];
  mask: number;
  /** The classes that it is a member of by itself. */
  classes: readonly Terms[];
  /** The phrases that it may begin, and those that it may begin only as an order. */
  phrases: readonly Phrase[];
  orders: readonly Phrase[];
  isStop: boolean;
  isContent: boolean;
  /** A quoted word, a number, a name, a path or an address. */
  isLiteral: boolean;
  /** Not inflected. */
  isBase: boolean;
}

const LITERAL = /^'|[^a-z'].*\w|\d/;
const MOST_WORDS_KEPT = 50_000;

const known = new Map<string, Word>();

/** To be called before a sentence is looked up. */
export function refreshLexicon(): void {
  if (indexNewTerms() || known.size > MOST_WORDS_KEPT) known.clear();
}

export function knownWord(key: string): Word | undefined {
  return known.get(key);
}

export function wordFor(key: string): Word {
  const word = known.get(key) ?? describe(key);
  known.set(key, word);
  return word;
}

function describe(key: string): Word {
  const forms = formsOf(key);
  const classes: Terms[] = [];
  const phrases: Phrase[] = [];
  const orders: Phrase[] = [];
  const take = (phrase: Phrase): void => {
    if (phrase.terms.isOrder) orders.push(phrase);
    else if (!phrase.isWhole) phrases.push(phrase);
    else if (!classes.includes(phrase.terms)) {
      classes.push(phrase.terms);
      phrase.terms.begins.forEach(take);
    }
  };
  for (const form of forms) phrasesBeginningWith(form)?.forEach(take);
  return {
    text: forms[0] ?? "",
    forms,
    mask: maskOf(forms),
    classes,
    phrases,
    orders,
    isStop: forms[1] === "#stop",
    isContent: forms.includes("#content"),
    isLiteral: LITERAL.test(key),
    isBase: forms[1] === "#content",
  };
}
