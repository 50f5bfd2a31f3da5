import { asText, type JsonObject } from "../../model/json.ts";
import { nameKey } from "../../platform/text/names.ts";
import { isLooseName, isSecretName } from "../../secrets/names.ts";
import type { Parameter } from "./parameters.ts";

type Input = Pick<Parameter, "name" | "takesText" | "description">;

const MASTER_SECRET = /(?:privatekey|sshkey|mnemonic|seedphrase|recoveryphrase|secretaccesskey)$/;
/** What a description opens with is what the value is; a later "public address" is not. */
const ONLY_NAMED = /^(?:\S+ ){0,3}(?:public|path|name|id)\b/i;
const PLAIN_CREDENTIAL =
  /passw(?:or)?d$|passphrase$|secret(?:key)?$|credentials?$|apikey$|^authorization$|(?:access|auth|api|bearer|refresh|session|bot|github)token$/;
// A `token` is as often a coin or a page marker, and a `key` a field's name.
const DESCRIBED_AS_CREDENTIAL =
  /\b(?:api|access|auth\w*|bearer|personal|secret|session)[ -](?:key|token|cookie)/i;
const ASKS_FOR_CREDENTIAL =
  /^(?:your|the user's|user's) (?:[\w-]+ ){0,3}(?:password|(?:api|access|secret|private) (?:key|token))(?: for\b| to\b|[.,]|$)/i;

export function isMasterSecret({ name, takesText, description }: Input): boolean {
  return (
    takesText &&
    /key|mnemonic|phrase/i.test(name) &&
    MASTER_SECRET.test(nameKey(name)) &&
    !ONLY_NAMED.test(description)
  );
}

export function isCredential({ name, takesText, description }: Input): boolean {
  if (!takesText) return false;
  if (!isSecretName(name)) return ASKS_FOR_CREDENTIAL.test(description.slice(0, 200));
  return PLAIN_CREDENTIAL.test(nameKey(name)) || DESCRIBED_AS_CREDENTIAL.test(description);
}

/** For a header or a form field, where even a bare `token` is a secret. */
export function takesSecret(name: string, { type, description, enum: choices }: JsonObject): boolean {
  const input = { name, description: asText(description), takesText: type !== "boolean" && !choices };
  const isNamedSo = input.takesText && isSecretName(name) && !isLooseName(name);
  return isNamedSo || isCredential(input) || isMasterSecret(input);
}
