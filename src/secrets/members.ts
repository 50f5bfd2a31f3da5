import { isObject, type JsonObject } from "../model/json.ts";
import { isLooseName, isSecretName } from "./names.ts";
import { likelySecretsIn } from "./settings.ts";

// In JSON data, the name that marks a secret need not be its own key.

const VALUE_KEY = /^(?:val(?:ues?)?|text|plain(?:text)?)$/i;
const LABEL_KEYS = ["name", "Name", "key", "Key", "field", "label", "header", "variable", "ParameterKey"];
/** Under these, keys name the parameters of a schema. */
const SCHEMA_MEMBERS = /^(?:properties|\$defs|definitions)$/;
const MAX_NAME_LENGTH = 100;

/**
 * The name that a member's value stands under, where `outer` is that of its object. It is `password` in
 * `{"password": {"new": …}}` and in `{"name": "password", "value": …}`.
 */
export function nameOfMember(object: JsonObject, key: string, outer: string): string {
  const member = object[key];
  if (SCHEMA_MEMBERS.test(outer) && isObject(member) && !("value" in member)) return "";
  if (VALUE_KEY.test(key) || key.endsWith("Value")) {
    const label = [...LABEL_KEYS.map((each) => object[each]), outer].find(isSecretLabel);
    if (label) return label;
  }
  // `password.type` describes the secret, and `auth` or `tokens` may as well group settings or counts.
  const holdsSecrets =
    isSecretLabel(outer) && (!isLooseName(outer) || /^(?:secrets|credentials?)$/i.test(outer));
  const isPart =
    holdsSecrets && !/^(?:description|title|label|key)$/.test(key) && isSecretName(`${outer} ${key}`);
  return isPart && !isSecretName(key) ? outer : key;
}

/** The secrets in a list that is a pair, `["Authorization", …]`, or the words of a command. */
export function secretsInList(items: readonly unknown[]): string[] {
  if (!items.every((item) => typeof item === "string")) return [];
  const [first, second = ""] = items;
  const isPair = items.length === 2 && isSecretLabel(first) && !isLooseName(first) && /\d/.test(second);
  if (isPair) return [second];
  return items.some((item) => item.startsWith("-")) ? likelySecretsIn(items) : [];
}

function isSecretLabel(label: unknown): label is string {
  return typeof label === "string" && label.length <= MAX_NAME_LENGTH && isSecretName(label);
}
