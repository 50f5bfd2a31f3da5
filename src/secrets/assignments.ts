import type { Span } from "../model/finding.ts";
import { isSecretName } from "./names.ts";

/** The value given to a credential's name, as in `TOKEN=value`, `"apiKey": "value"` or `--password value`. */
export interface Assignment extends Span {
  name: string;
  value: string;
}

// Starting at the telling word is far quicker than trying every name in the text. The name may be one of a pair:
// `"name": "TOKEN", "value": …`, or `key="TOKEN" value=…` in XML.
const NAME_END =
  /(?:key|token|secret|pass|pwd|credential|auth|cookie|bearer|jwt|pat\b|sig(?:nature)?\b|sessionid)[\w-]{0,30}(?:(?:\\?",\s{0,40}\\?"value|" value)?\\?["']?[ \t]{0,3}[:=][ \t]{0,3}|([ \t]{1,3})(?!-))(\\?["'])?/gi;
const NAME_CHARACTER = /[\w-]/;
const MAX_NAME_LENGTH = 60;
const SCHEME = /(?:bearer|basic|token|api-?key|bot)[ \t]+/iy;
const QUOTED_VALUE = /[^"'\\\r\n]+/y;
const BARE_VALUE = /[^\s"'`\\&,;]+/y;
// In `${TOKEN:-value}`, only the default is a value.
const DEFAULT_MARK = /-/y;
const DEFAULT_VALUE = /[^}\s]+/y;

export function findAssignments(text: string): Assignment[] {
  const assignments: Assignment[] = [];
  if (!/[:=-]/.test(text)) return assignments;
  NAME_END.lastIndex = 0;
  for (let match = NAME_END.exec(text); match; match = NAME_END.exec(text)) {
    const [lead, space, quote] = match;
    const before = nameStart(text, match.index);
    const name = before + (/^[\w-]+/.exec(lead)?.[0] ?? "");
    if ((space && !name.startsWith("-")) || !isSecretName(name)) continue;
    const isInReference = text.endsWith("${", match.index - before.length);
    const skipped = readAt(isInReference ? DEFAULT_MARK : SCHEME, text, NAME_END.lastIndex);
    if (isInReference && !skipped) continue;
    const start = NAME_END.lastIndex + skipped.length;
    const plainValue = quote ? QUOTED_VALUE : BARE_VALUE;
    const value = readAt(isInReference ? DEFAULT_VALUE : plainValue, text, start);
    if (text.startsWith('" value=', start + value.length)) continue;
    if (value) assignments.push({ name, value, start, end: start + value.length });
    NAME_END.lastIndex = start + value.length;
  }
  return assignments;
}

function nameStart(text: string, end: number): string {
  let start = end;
  while (end - start < MAX_NAME_LENGTH && NAME_CHARACTER.test(text[start - 1] ?? "")) start--;
  return text.slice(start, end);
}

function readAt(sticky: RegExp, text: string, position: number): string {
  sticky.lastIndex = position;
  return sticky.exec(text)?.[0] ?? "";
}

/** The length of a leading `Bearer ` or its like, which is no part of the secret. */
export function schemeLength(value: string): number {
  return readAt(SCHEME, value, 0).length;
}
