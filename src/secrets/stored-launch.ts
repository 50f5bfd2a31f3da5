import { commandLine } from "../platform/text/phrases.ts";
import { splitScript } from "../platform/text/shell-words.ts";
import { createRedactor } from "./redactor.ts";
import { secretsInWords } from "./settings.ts";
import { hideSpans, REDACTED } from "./spans.ts";

const URL_START = /^(?:http|ws)s?:\/\//i;
/** What may stand where a value was hidden: no flag, further command or further parameter. */
const ONE_VALUE =
  /^(?!-)[^\s;|&<>()`$?]+(?:\?[\w%.+-]*(?:=[^\s;|&<>()`$]*)?(?:&[\w%.+-]+=[^\s;|&<>()`$]*)*)?$/;

/**
 * A stored command line or URL as this version would store it. An earlier version may have missed a secret in
 * it, and hiding that secret is no change to the server.
 */
export function redactStoredLaunch(launch: string): string {
  const words = wordsOf(launch);
  const missed: string[] = [];
  const hidden = secretsInWords(words).map((secrets, at) => {
    const word = words[at] ?? "";
    const spans = secrets.filter(({ start, end }) => !word.slice(start, end).includes(REDACTED));
    for (const { start, end } of spans) missed.push(word.slice(start, end));
    return hideSpans(word, spans);
  });
  if (missed.length === 0) return launch;
  const redacted = hidden.map(createRedactor(missed).text);
  return URL_START.test(launch) ? redacted.join("") : commandLine(redacted);
}

/** Whether `launch` differs from `stored` only in values that an earlier version hid and this one shows. */
export function matchesStoredLaunch(stored: string, launch: string): boolean {
  const [before, after] = [wordsOf(stored), wordsOf(launch)];
  return before.length === after.length && before.every((word, at) => matchesWord(word, after[at] ?? ""));
}

function matchesWord(stored: string, word: string): boolean {
  const [first = "", ...rest] = stored.split(REDACTED);
  if (!word.startsWith(first)) return false;
  let position = first.length;
  for (const [index, shown] of rest.entries()) {
    const end = index === rest.length - 1 ? word.length - shown.length : word.indexOf(shown, position + 1);
    const value = word.slice(position, Math.max(end, position));
    const changesHost = shown.startsWith("@") && /[/\\?#@]/.test(value);
    if (!ONE_VALUE.test(value) || changesHost || !word.startsWith(shown, end)) return false;
    position = end + shown.length;
  }
  return position === word.length;
}

function wordsOf(launch: string): string[] {
  return URL_START.test(launch) ? [launch] : splitScript(launch, "posix").flat();
}
