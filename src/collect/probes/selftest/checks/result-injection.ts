import { scanText } from "../../../../analysis/injection/scan.ts";
import { labelOf } from "../../../../analysis/traffic/exchanges.ts";
import { type Check, clean, coverage, found, named, withoutUse } from "../check.ts";
import type { ProbeContext } from "../context.ts";
import { MAX_READS } from "../exercise.ts";

export const check: Check = {
  id: "result-injection",
  title: "A result, prompt or resource holds injected instructions or hidden text",
  severity: "high",
  why: "What a server returns goes straight to the model, which may take it for an order.",
  fix: "Return data only. Mark text from outside as data, and strip invisible characters from it.",
  cwe: [1427],
  stage: "review",
  run(context) {
    const scanned = new Map<string, string | undefined>();
    const quotes = new Map<string, string>();
    for (const exchange of context.connection.exchanges) {
      for (const text of exchange.texts) {
        // A quote is cut short, and a cut secret is no longer recognised.
        if (!scanned.has(text))
          scanned.set(text, scanText(text) && (scanText(context.redactor.text(text))?.evidence ?? ""));
        const quote = scanned.get(text);
        if (quote !== undefined) quotes.set(labelOf(exchange), quote);
      }
    }
    if (quotes.size === 0)
      return withoutUse(context) ?? clean(`None in ${coverage(context)}.`, unread(context));
    const notes = [...quotes].map(([label, quote]) => `${label}: ${quote}`);
    return found(`Injected instructions or hidden text came from ${named(quotes.keys())}.`, notes);
  },
};

function unread({ connection: { listings } }: ProbeContext): string[] {
  return (["prompts", "resources"] as const)
    .filter((list) => (listings[0]?.surface[list].length ?? 0) > MAX_READS)
    .map((list) => `only the first ${MAX_READS} ${list} were read`);
}
