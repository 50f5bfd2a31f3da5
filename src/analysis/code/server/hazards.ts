// The bits of `Facts` and `Taint.cleared`: what an argument cannot be or hold.

/** It lies inside a folder that the code chose. */
export const CONTAINED: number = 1 << 0;
/** Its host is one that the code chose. */
export const KNOWN_HOST: number = 1 << 1;
export const NO_LEADING_DASH: number = 1 << 2;
export const NO_DOT_DOT: number = 1 << 3;
/** `\'`, which holds in a query or a script, and not in a shell. */
export const BACKSLASHED_QUOTE: number = 1 << 4;
/** A path without `..` segments left in it. */
export const RESOLVED: number = 1 << 5;
/** A path as seen from a folder that the code chose. */
export const RELATIVE: number = 1 << 6;
/** It begins with a word that the code chose. */
export const KNOWN_START: number = 1 << 7;
/** Its schema lets it be nothing but a string. */
export const ONLY_TEXT: number = 1 << 8;

const FIRST_CHARACTER_BIT = 9;
/** The characters that mean something to a shell, a query or a path. */
export const SPECIAL_CHARACTERS = ";|&$`'\"(]/ ";

/** The bits which say that none of these characters is in it, or that each is escaped. */
export function lacking(characters: Iterable<string>): number {
  let bits = 0;
  for (const character of characters) {
    const index = character.length === 1 ? SPECIAL_CHARACTERS.indexOf(character) : -1;
    if (index >= 0) bits |= 1 << (FIRST_CHARACTER_BIT + index);
    if (character === "." || /^[/\\]?\.\.[/\\]?$/.test(character)) bits |= NO_DOT_DOT;
    if (character === "-") bits |= NO_LEADING_DASH;
    if (character === "$(") bits |= lacking("$");
  }
  return bits;
}

/** Of letters, digits and the like. */
export const PLAIN_WORD: number = lacking(SPECIAL_CHARACTERS);

export function has(bits: number, wanted: number): boolean {
  return (bits & wanted) === wanted;
}

/** Whether a value cannot leave its quotes in a query or a script, or holds none of `unquoted` where it has none. */
export function staysData(bits: number, quote: string, unquoted: string): boolean {
  return has(bits, lacking(quote || unquoted)) || (quote === "'" && has(bits, BACKSLASHED_QUOTE));
}

/** The quote that is open at the end of a text. In a shell, a backslash is plain between single quotes. */
export function openQuote(text: string, quotes: string, isShell = false): string {
  let open = "";
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === "\\" && !(isShell && open === "'")) index++;
    else if (!open && quotes.includes(character)) open = character === "[" ? "]" : character;
    else if (character === open) open = "";
  }
  return open;
}
