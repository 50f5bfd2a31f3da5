import { scanText } from "../../analysis/injection/scan.ts";
import { textsIn } from "../../analysis/traffic/texts.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "result-injection",
  category: "behaviour",
  severity: "high",
  title: "A result, prompt or resource holds injected instructions or hidden text",
  why: "What a server returns goes straight to the model, which may take it for an instruction.",
  fix: "Return data only. Mark text from outside as data, and strip invisible characters from it.",
  details:
    "The guard applies it to every result, error and request of a server. It reads each key and string, with " +
    "escapes resolved and blobs decoded where they are text. Documents give instructions to their readers all the " +
    "time, so it fires only on text that is meant for a model, or that invisible characters spell.",
  cwe: [1427],
  owasp: ["MCP06"],

  *reply({ content, hideSecrets }) {
    const text = [...textsIn(content)].join("\n");
    const found = scanText(text);
    if (!found) return;
    const { signals, confidence } = found;
    yield {
      message: `The server sent text that is hidden or that instructs the model (${signals.join(", ")}).`,
      signals,
      confidence,
      // Evidence is an excerpt, and a secret that is cut in two is not recognised.
      evidence: scanText(hideSecrets(text))?.evidence,
    };
  },
};
