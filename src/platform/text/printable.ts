// Controls, format characters (zero-width, bidi, tags), lone surrogates, line separators,
// invisible fillers, and the variation selectors that emoji do not need.
const UNPRINTABLE =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u115F\u1160\u3164\uFFA0]|[\uFE00-\uFE0D]|[\u{E0100}-\u{E01EF}]/gu;
const PLAIN_ASCII = /^[ -~]*$/;

/** One line in which every invisible or control character is spelled out, as `<U+200B>`. */
export function printable(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return text
    .replace(/\r\n|[\t\n]/g, " ")
    .replace(UNPRINTABLE, (character) => `<${codePointName(character)}>`);
}

/** The same, keeping line breaks. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join("\n");
}

function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** JSON that parses to the same data but holds no character that could act on a terminal. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007F-\u009F\u200B-\u200F\u2028-\u202E\u2060-\u2069\uFEFF]|\uDB40[\uDC00-\uDDEF]/g,
    (found) => found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}
