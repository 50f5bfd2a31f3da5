/** One `wrap --secret`: a stored secret, and how its server gets it. */
export interface SecretUse {
  /** A variable of a local server, or a header of a remote one. */
  target: string;
  /** A word that goes before the value, such as `Bearer`. */
  scheme?: string;
  /** A name from `toolward secret`, or an `op://` reference. */
  name: string;
}

export type SecretPlace = "keychain" | "file";

/** What `toolward secret list` prints. */
export interface SecretList {
  schemaVersion: 1;
  secrets: { name: string; place: SecretPlace; storedAt: string }[];
}

export function formatSecretUse({ target, scheme, name }: SecretUse): string {
  return `${target}=${scheme ? `${scheme} ` : ""}${name}`;
}
