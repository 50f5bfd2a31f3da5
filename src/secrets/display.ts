import type { Endpoint } from "../model/endpoint.ts";
import { commandLine } from "../platform/text/phrases.ts";
import { createRedactor } from "./redactor.ts";
import { likelySecretsIn, secretsInSetting, secretsInWords } from "./settings.ts";
import { hideSpans } from "./spans.ts";
import { looksRandom } from "./values.ts";

/** Unlike a file's name or a session's id, a key has a long run of letters and digits, and no dot or slash. */
const KEY = /^[\w+-]{0,100}[A-Za-z\d]{16}[\w+-]*$/;

// These hide by position, so they also catch values that are too short or too common for a redactor.

/** A command line fit to show or store: `--token X` becomes `--token [redacted]`. */
export function redactWords(words: readonly string[]): string[] {
  return secretsInWords(words).map((secrets, at) => hideSpans(words[at] ?? "", secrets));
}

/** A URL without the secrets in its user part, path, query and fragment. It need not be valid. */
export function redactUrl(url: string): string {
  return redactSetting(url);
}

/** A script, or the value of the variable or header `name`, fit to show. */
export function redactSetting(text: string, name?: string): string {
  return hideSpans(text, secretsInSetting(text, name));
}

/** The URL or the command line. */
export function redactEndpoint(endpoint: Endpoint): string {
  if (endpoint.transport !== "stdio") return redactUrl(endpoint.url);
  return commandLine(redactWords([endpoint.command, ...endpoint.args]));
}

/** A message that may repeat what the user typed, where a key may stand in place of a path or a name. */
export function redactTyped(message: string, typed: readonly string[]): string {
  const keys = typed.flatMap((word) => word.split("=")).filter(looksLikeKey);
  return createRedactor([...keys, ...likelySecretsIn(typed)]).text(message);
}

export function looksLikeKey(word: string): boolean {
  return KEY.test(word) && looksRandom(word);
}
