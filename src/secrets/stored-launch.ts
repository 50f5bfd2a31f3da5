import { commandLine } from "../platform/text/phrases.ts";
import { splitScript } from "../platform/text/shell-words.ts";
import { createRedactor } from "./redactor.ts";
import { secretsInWords } from "./settings.ts";
import { hideSpans, REDACTED } from "./spans.ts";

/**
 * A stored command line or URL as this version would store it. An earlier version may have missed a secret in
 * it, and hiding that secret is no change to the server.
 */
export function redactStoredLaunch(launch: string): string {
  const isUrl = /^(?:http|ws)s?:\/\//i.test(launch);
  const words = isUrl ? [launch] : splitScript(launch, "posix").flat();
  const missed: string[] = [];
  const hidden = secretsInWords(words).map((secrets, at) => {
    const word = words[at] ?? "";
    const spans = secrets.filter(({ start, end }) => !word.slice(start, end).includes(REDACTED));
    for (const { start, end } of spans) missed.push(word.slice(start, end));
    return hideSpans(word, spans);
  });
  if (missed.length === 0) return launch;
  const redacted = hidden.map(createRedactor(missed).text);
  return isUrl ? redacted.join("") : commandLine(redacted);
}
