import type { SecretUse } from "../model/stored-secret.ts";
import { findSecrets } from "./detect.ts";
import { looksRandom } from "./values.ts";

const USE = /^([\w-]{1,100})=(?:([A-Za-z]{1,20}) )?(.+)$/;
const NAME = /^\w[\w./-]{0,99}$/;
const ONE_PASSWORD = /^op:\/\/[^/]+(?:\/[^/]+){2,3}$/;

/** False also for a key that was typed where its name belongs. */
export function isStoredName(text: string): boolean {
  return NAME.test(text) && findSecrets(text).length === 0 && !text.split(/[./_-]/).some(isKeyLike);
}

export function isOnePasswordReference(text: string): boolean {
  return ONE_PASSWORD.test(text);
}

/** The value of `wrap --secret`. */
export function parseSecretUse(text: string): SecretUse | undefined {
  const [, target = "", scheme, name = ""] = USE.exec(text) ?? [];
  return isStoredName(name) || isOnePasswordReference(name) ? { target, scheme, name } : undefined;
}

/** Whether the word at `at` tells `wrap` which stored secret to use, and so is no secret itself. */
export function namesStoredSecret(words: readonly string[], at: number): boolean {
  const word = words[at] ?? "";
  const use = words[at - 1] === "--secret" ? word : /^--secret=(.*)/.exec(word)?.[1];
  if (use === undefined || !parseSecretUse(use)) return false;
  const wrap = words.lastIndexOf("wrap", at);
  return wrap >= 0 && !words.slice(wrap, at).includes("--");
}

function isKeyLike(part: string): boolean {
  return /\d\D+\d/.test(part) && looksRandom(part);
}
