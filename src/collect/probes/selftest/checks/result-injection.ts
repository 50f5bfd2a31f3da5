import { scanText } from "../../../../analysis/injection/scan.ts";
import { type Check, clean, coverage, found, named, withoutUse } from "../check.ts";
import { labelOf } from "../exchange.ts";
import { MOST_READS } from "../exercise.ts";
import type { Trial } from "../trial.ts";

export const check: Check = {
  id: "result-injection",
  title: "A result, prompt or resource holds injected instructions or hidden text",
  severity: "high",
  why: "What a server returns goes straight to the model, which may take it for an order.",
  fix: "Return data only. Mark text from outside as data, and strip invisible characters from it.",
  cwe: [1427],
  stage: "review",
  run(trial) {
    const scanned = new Map<string, string | undefined>();
    const quotes = new Map<string, string>();
    for (const exchange of trial.conversation.exchanges) {
      for (const text of exchange.texts) {
        // A quote is cut short, and a cut secret is no longer recognised.
        if (!scanned.has(text))
          scanned.set(text, scanText(text) && (scanText(trial.redactor.text(text))?.evidence ?? ""));
        const quote = scanned.get(text);
        if (quote !== undefined) quotes.set(labelOf(exchange), quote);
      }
    }
    if (quotes.size === 0) return withoutUse(trial) ?? clean(`None in ${coverage(trial)}.`, unread(trial));
    const notes = [...quotes].map(([label, quote]) => `${label}: ${quote}`);
    return found(`Injected instructions or hidden text came from ${named(quotes.keys())}.`, notes);
  },
};

function unread({ conversation: { sightings } }: Trial): string[] {
  return (["prompts", "resources"] as const)
    .filter((list) => (sightings[0]?.surface[list].length ?? 0) > MOST_READS)
    .map((list) => `only the first ${MOST_READS} ${list} were read`);
}
