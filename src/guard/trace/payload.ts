import type { JsonObject } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import type { Payload } from "../../model/trace.ts";
import { nameOfMember, secretsInList } from "../../secrets/members.ts";
import { isLooseName, isSecretName } from "../../secrets/names.ts";
import { alsoHiding, REDACTED, type Redactor } from "../../secrets/redactor.ts";
import { isPlain, MAX_PLAIN_JSON } from "../proxy/plain.ts";

export const DEFAULT_MAX_PAYLOAD = 16_384;

/** Redaction sees this much past a cut, so that a secret that straddles the cut is still recognised. */
const MARGIN = 4_096;
/** On its own, the word mostly names an issue, a row or a key on the keyboard. */
const BARE_KEY = /^keys?$/i;
const PASSWORD = /passw(?:or)?d|passphrase/i;
/** These list names, not a name and its value. */
const SCHEMA_LIST = /^(?:required|enum)$/;

interface Budget {
  left: number;
  isSpent: boolean;
  named: string[];
  hasHidden?: true;
}

/**
 * What a trace keeps of a value: redacted, and at most `max` characters of JSON. A value under a credential's
 * name is hidden whatever it looks like, and added to `named`, so that an answer that repeats it hides it too.
 */
export function payloadOf(value: unknown, max: number, redactor: Redactor, named: string[] = []): Payload {
  if (named.length === 0 && max >= MAX_PLAIN_JSON && isPlain(value, redactor)) return { value };
  const budget: Budget = { left: max + MARGIN, isSpent: false, named };
  const beginning = copyWithin(value, budget, 0);
  const hidden = alsoHiding(redactor, named).json(beginning);
  const json = JSON.stringify(hidden);
  const redacted = json !== JSON.stringify(beginning) || budget.hasHidden;
  if (!budget.isSpent && json.length <= max) return { value: hidden, redacted };
  // Redaction may have shortened the text, and pulled the unchecked end of the margin forward.
  const length = budget.left < 0 ? Math.min(max, json.length - MARGIN / 2) : max;
  return { value: json.slice(0, Math.max(length, 0)), cut: true, redacted };
}

/** The beginning of a value, so that the work on a huge one is bounded. */
function copyWithin(value: unknown, budget: Budget, depth: number, name = ""): unknown {
  if (typeof value !== "object" || value === null) {
    const room = Math.max(budget.left, 0);
    budget.left -= typeof value === "string" ? value.length + 1 : 1;
    budget.isSpent ||= budget.left < 0;
    return withoutNamed(typeof value === "string" ? value.slice(0, room) : value, name, budget);
  }
  budget.left--;
  const members: [string, unknown][] = [];
  const isList = Array.isArray(value);
  for (const key of isList ? value.keys() : Object.keys(value)) {
    if (budget.left < 0 || depth >= MAX_NESTING) {
      budget.isSpent = true;
      break;
    }
    const keptKey = isList ? "" : (copyWithin(key, budget, depth) as string);
    const memberName = isList ? name : nameOfMember(value as JsonObject, keptKey, name);
    members.push([keptKey, copyWithin((value as JsonObject)[key], budget, depth + 1, memberName)]);
  }
  if (!isList) return Object.fromEntries(members);
  const items = members.map(([, member]) => member);
  for (const secret of SCHEMA_LIST.test(name) ? [] : secretsInList(items)) budget.named.push(secret);
  return items;
}

/** Notes a value that `name` marks as a secret. A password goes at once, since it may be too short to search for. */
function withoutNamed(value: unknown, name: string, budget: Budget): unknown {
  if (typeof value !== "string" && typeof value !== "number") return value;
  if (value === "" || BARE_KEY.test(name) || !isSecretName(name)) return value;
  // Under `tokens` or `token_total`, a number is a count.
  if (typeof value === "number" && isLooseName(name) && !PASSWORD.test(name)) return value;
  budget.named.push(String(value));
  if (!PASSWORD.test(name) || isLooseName(name)) return value;
  budget.hasHidden = true;
  return REDACTED;
}

/** The beginning of a text, redacted before it is cut. */
export function excerptOf(text: string, max: number, redactor: Redactor): string {
  return redactor.text(text.slice(0, max + MARGIN)).slice(0, max);
}
