import { ToolwardError } from "../model/errors.ts";
import type { Redacted } from "../model/redacted.ts";
import type { SecretList, SecretPlace } from "../model/stored-secret.ts";
import { compareText } from "../platform/text/order.ts";
import { redactReport } from "../secrets/redactor.ts";
import { isStoredName } from "../secrets/references.ts";
import { listSecrets, removeSecret, storeSecret } from "../store/secrets.ts";

export function secretList(): Redacted<SecretList> {
  const secrets = listSecrets().sort((a, b) => compareText(a.name, b.name));
  return redactReport<SecretList>({ schemaVersion: 1, secrets });
}

export function setSecret(name: string, value: string, place: SecretPlace): Promise<void> {
  return storeSecret(requireName(name), value, place);
}

export function forgetSecret(name: string): Promise<void> {
  return removeSecret(requireName(name));
}

/** The text is not repeated: it may be the value. */
export function requireName(name: string): string {
  if (isStoredName(name)) return name;
  const hint =
    "Choose one such as github-token, of letters, digits and . / _ -. The value is read from standard input.";
  throw new ToolwardError("usage", "That is no name for a secret.", hint);
}
