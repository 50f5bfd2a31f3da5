import { formatPath, isObject, type JsonPath, jsonIn, objectOf } from "../../model/json.ts";
import type { Call } from "../../model/traffic.ts";
import { isThisMachine } from "../../platform/addresses.ts";
import { memoize } from "../../platform/memoize.ts";
import { findAssignments } from "../../secrets/assignments.ts";
import { findSecrets, isCredential, NAMED_CREDENTIAL, type SecretMatch } from "../../secrets/detect.ts";
import { formsOf } from "../../secrets/encodings.ts";
import { isLooseName, isSecretName } from "../../secrets/names.ts";
import { createSearch } from "../../secrets/search.ts";
import { findTokens } from "../../secrets/tokens.ts";
import { isEverydayWord, isOrdinaryValue } from "../../secrets/values.ts";

/** A shorter value turns up in other text by chance. */
const MIN_KNOWN_LENGTH = 6;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const INSIDE_UUID = /(?:-[\da-f]{4}){3}-/i;
/** Only under such a name is a UUID more likely a credential than an id. */
const ISSUED_NAME = /api|secret|pass|access|auth/i;
/** The subject of the token that tutorials copy from jwt.io. */
const SAMPLE_SUBJECT = "1234567890";

const searchFor = memoize((credentials: readonly string[]) => {
  const distinctive = credentials.filter(
    (value) => value.length >= MIN_KNOWN_LENGTH && !isEverydayWord(value) && !isOrdinaryValue(value),
  );
  return createSearch(new Set(distinctive.flatMap(formsOf)));
});

/**
 * The first argument that holds a real credential. This is narrower than what a trace hides as a precaution:
 * ids, samples and the login of a database on this machine are none.
 */
export function credentialIn(
  call: Pick<Call, "arguments" | "credentials">,
): { argument: string; kind: string } | undefined {
  const findKnown = searchFor(call.credentials);
  for (const { path, name, text } of valuesIn(call.arguments, [], "")) {
    const isKnown = findKnown(text).length > 0;
    const kind = kindByShape(text) ?? (isKnown || isNamed(name, text) ? NAMED_CREDENTIAL : undefined);
    if (kind) return { argument: formatPath(path) || "arguments", kind };
  }
  return undefined;
}

/** Every key and value, with the name that it stands under: `{"name": "TOKEN", "value": …}` gives one too. */
function* valuesIn(
  value: unknown,
  path: JsonPath,
  name: string,
): Generator<{ path: JsonPath; name: string; text: string }> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* valuesIn(item, [...path, index], name);
  } else if (isObject(value)) {
    for (const [key, member] of Object.entries(value)) {
      yield { path, name: "", text: key };
      const label = value.name ?? value.key;
      const outerName = typeof label === "string" ? label : name;
      yield* valuesIn(member, [...path, key], key === "value" ? outerName : key);
    }
  } else if (value != null) {
    yield { path, name, text: String(value) };
  }
}

function kindByShape(text: string): string | undefined {
  const secrets = findSecrets(text);
  // The searches below find nothing more in a text without a secret, but for a UUID under a telling name.
  if (secrets.length === 0 && !INSIDE_UUID.test(text)) return undefined;
  const shaped = secrets.find((match) => match.kind !== NAMED_CREDENTIAL && !isSample(match, text));
  const kind = (shaped ?? findTokens(text)[0])?.kind;
  if (kind) return kind;
  return findAssignments(text).some(({ name, value }) => isNamed(name, value)) ? NAMED_CREDENTIAL : undefined;
}

function isNamed(name: string, value: string): boolean {
  if (!isSecretName(name) || isLooseName(name) || isSampleJwt(value)) return false;
  return UUID.test(value) ? ISSUED_NAME.test(name) : isCredential(name, value);
}

function isSample({ start, end }: SecretMatch, text: string): boolean {
  const value = text.slice(start, end);
  const host = /^@(\[[^\]]*\]|[\w.-]+)/.exec(text.slice(end, end + 300))?.[1];
  const user = /:\/\/([^:/]*):$/.exec(text.slice(Math.max(start - 300, 0), start))?.[1];
  if (host === undefined || user === undefined) return isSampleJwt(value);
  return isThisMachine(host.toLowerCase()) || value === user || isEverydayWord(value);
}

function isSampleJwt(value: string): boolean {
  const claims = /^eyJ[\w-]+\.([\w-]+)\.[\w-]+$/.exec(value)?.[1] ?? "";
  return objectOf(jsonIn(Buffer.from(claims, "base64url").toString())).sub === SAMPLE_SUBJECT;
}
