import type { ConfigValue } from "../collect/discover/formats/value.ts";
import type { Span } from "../model/finding.ts";
import { findAssignments } from "../secrets/assignments.ts";
import { isPasswordName, isSecretName } from "../secrets/names.ts";
import { REDACTED } from "../secrets/redactor.ts";
import { namesStoredSecret } from "../secrets/references.ts";
import { secretsInSetting, secretsInWord } from "../secrets/settings.ts";
import { mergeSpans, shifted } from "../secrets/spans.ts";
import type { EditableConfig } from "./edit/editable.ts";

// A diff shows more than the entries of servers: other settings, comments, entries that are commented out.

const WORD = /[^\s"'`,[\]#]+/g;
const MAX_PASSPHRASE_LENGTH = 200;
const HOLDS_VALUES = /^(?:envs?|environment|(?:http_)?headers)$/;
/** A reference, or the punctuation that opens a nested value. */
const NO_VALUE = /^(?:\$\{\{|\$\{(?:env:)?\w+\}|\{env:\w+\}|\$\{\{ secrets\.\w+ \}\}|[{}[\]|>+-]+)$/;

/** The text with its secrets masked and its lines where they were, and the values that were masked. */
export function maskedText(config: EditableConfig): { text: string; secrets: string[] } {
  const { text } = config;
  const root = config.get([]);
  const names = root ? storedNames(root) : [];
  const spans = [
    ...(root ? inValues(root, text) : []),
    ...secretsInSetting(text),
    ...inWords(text),
    ...passphrases(text),
  ].filter(
    ({ start, end }) =>
      !NO_VALUE.test(text.slice(start, end)) && !names.some((name) => name.start <= start && end <= name.end),
  );
  const secrets: string[] = [];
  let [masked, position] = ["", 0];
  for (const { start, end } of mergeSpans(spans)) {
    const secret = text.slice(start, end);
    secrets.push(secret);
    masked += text.slice(position, start) + secret.replace(/\S[^\r\n]*/g, REDACTED);
    position = end;
  }
  return { text: masked + text.slice(position), secrets };
}

/** The places of the words that tell `wrap` which stored secrets to use. */
function storedNames(value: ConfigValue): Span[] {
  const children = value.children();
  const words = children.map(({ text }) => text ?? "");
  return children.flatMap((child, at) => (namesStoredSecret(words, at) ? child.node : storedNames(child)));
}

/** By what the parser read, since escapes and folded lines hide a secret from a search of the text. */
function inValues(value: ConfigValue, source: string, previous?: string): Span[] {
  const { text, node, path } = value;
  if (text === undefined)
    return value.children().flatMap((child, at, all) => inValues(child, source, all[at - 1]?.text));
  const key = path.findLast((step) => typeof step === "string") ?? "";
  const isNamed = isSecretName(key) || HOLDS_VALUES.test(String(path.at(-2)));
  const isWord = typeof path.at(-1) === "number" && !isSecretName(key);
  const found = isWord ? secretsInWord(text, previous) : secretsInSetting(text, isNamed ? key : "");
  const spans = found.filter(({ start, end }) => !NO_VALUE.test(text.slice(start, end)));
  if (spans.length === 0) return [];
  const written = source.slice(node.start, node.end);
  const offset = written.indexOf(text);
  if (offset >= 0) return spans.map(({ start, end }) => shifted({ start, end }, node.start + offset));
  const quote = /^["']/.test(written) ? 1 : 0;
  return [{ start: node.start + quote, end: node.end - quote }];
}

/** Finds `"--token", "value"` and lines of key material in comments. */
function inWords(text: string): Span[] {
  const spans: Span[] = [];
  let previous = "";
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (word === "//" || word === "-" || word === "*") continue;
    for (const span of secretsInWord(word, previous)) spans.push(shifted(span, index));
    previous = word;
  }
  return spans;
}

/** A password may hold blanks and quotes, so it runs to its own closing quote, or else to the end of the line. */
function passphrases(text: string): Span[] {
  return findAssignments(text)
    .filter(({ name, value }) => isPasswordName(name) && !NO_VALUE.test(value))
    .flatMap(({ start }) => {
      const pattern = passphraseAfter(text.slice(Math.max(start - 2, 0), start));
      const rest = text.slice(start, start + MAX_PASSPHRASE_LENGTH);
      return pattern ? { start, end: start + (pattern.exec(rest)?.[0].length ?? 0) } : [];
    });
}

function passphraseAfter(lead: string): RegExp | undefined {
  if (lead.endsWith('"')) return /^(?:[^"\\\r\n]|\\.)*/;
  return lead === ": " ? /^[^"\r\n]*/ : undefined;
}
