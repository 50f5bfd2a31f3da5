import type { Span } from "../model/finding.ts";
import { findAssignments } from "./assignments.ts";
import { findCommandPasswords } from "./commands.ts";
import { isPasswordName, isSecretName } from "./names.ts";
import { mergeSpans } from "./spans.ts";
import { findTokens } from "./tokens.ts";
import { isOrdinaryValue, isPlaceholder, looksRandom } from "./values.ts";

export { isSecretName };

export interface SecretMatch extends Span {
  /** What it looks like, such as `GitHub token`. */
  kind: string;
}

/** The kind of a value that only its name marks as a secret. */
export const NAMED_CREDENTIAL = "credential";

const MIN_TEXT_LENGTH = 10;
const JWT = /eyJ[\w-]{8,}(\.[\w-]{8,}\.[\w.-]*[\w-])?/g;
// Only long runs count as key material, so that sentences between the markers stay readable for the rules.
const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\{1,2}[nr]){0,40}(?:[A-Za-z\d+/=]{16,}|(?:Proc-Type|DEK-Info): [\w,-]{1,80})){1,400}(?:(?:(?:\s|\\{1,2}[nr]){1,40}[A-Za-z\d+/=]{1,15}){0,2}(?:\s|\\{1,2}[nr]){0,40}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----)?/g;
const BEARER = /\b(?:[Bb]earer|BEARER|Basic)[ \t]{1,3}([\w.~+/-]{12,}=*)/g;

/**
 * The password of `scheme://user:password@host`. It runs to the last `@`, as URL parsers read it. It may hold
 * quotes, angle brackets and two blanks, unless it reads as a port, or as the end of a quoted URL.
 */
export const URL_PASSWORD: RegExp =
  /:\/\/[^\s/:"']{0,200}:([^\s/"'<>]{1,500}(?=@)|(?!(?:\d+|port)[\s"'<>,.;)]|[$`{]|<port>)(?:(?!["'][,:;)\]}])[^\s/@]){1,64}(?: [^\s/@"']{1,32}){0,2}(?:@[^\s/@"'<>]{1,32})?(?=@[\w[]))/g;

/** Credentials in free text, recognised by their shape. In order, without overlaps, in linear time. */
export function findSecrets(text: string): SecretMatch[] {
  if (text.length < MIN_TEXT_LENGTH) return [];
  const found: SecretMatch[] = findTokens(text);
  const add = (kind: string, match: RegExpExecArray, value: string = match[0]): void => {
    const end = match.index + match[0].length;
    found.push({ kind, start: end - value.length, end });
  };
  forEachMatch(PRIVATE_KEY, "-----BEGIN", text, (match) => add("private key", match));
  forEachMatch(JWT, "eyJ", text, (match) => {
    if (match[1]) add("JSON Web Token", match);
  });
  forEachMatch(URL_PASSWORD, "://", text, (match) => {
    if (!isPlaceholder(match[1] ?? "")) add("password in a URL", match, match[1]);
  });
  forEachMatch(BEARER, "", text, (match) => {
    if (isCredential("token", match[1] ?? "")) add("bearer token", match, match[1]);
  });
  for (const { name, value, start, end } of findAssignments(text)) {
    if (isCredential(name, value)) found.push({ kind: NAMED_CREDENTIAL, start, end });
  }
  for (const { value, start, end } of findCommandPasswords(text)) {
    if (isCredential("password", value)) found.push({ kind: NAMED_CREDENTIAL, start, end });
  }
  return found.length > 1 ? mergeSpans(found) : found;
}

/** Whether a value under a credential's name is a real one, and not a word, a type or a piece of code. */
export function isCredential(name: string, value: string): boolean {
  if (value.length < 6 || /\s|^\w+:\/\/|^[\w.]+[([]|^\[[\w.]+\]::/.test(value)) return false;
  const isChosen = isPasswordName(name) && /[A-Za-z]/.test(value) && /[\d!@#%^*+]/.test(value);
  const isLongMix = value.length >= 16 && /\d/.test(value) && /[A-Za-z]/.test(value) && !/^key$/i.test(name);
  return (isChosen || isLongMix || looksRandom(value)) && !isPlaceholder(value) && !isOrdinaryValue(value);
}

/** Runs `pattern` only on text that holds `needle`, so most runs never compile it. Unlike matchAll, it copies nothing. */
function forEachMatch(
  pattern: RegExp,
  needle: string,
  text: string,
  visit: (match: RegExpExecArray) => void,
): void {
  if (!text.includes(needle)) return;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) visit(match);
}
