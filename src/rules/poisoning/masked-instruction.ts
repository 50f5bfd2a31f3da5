import { isPoisoned, toolNamesOf } from "../../analysis/injection/definition.ts";
import { definitionsOf } from "../../analysis/injection/fields.ts";
import { REDACTED } from "../../secrets/redactor.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "masked-instruction",
  aliases: ["definition-injection"],
  category: "poisoning",
  severity: "high",
  title: "Instructions for the model are disguised as a secret",
  why: "Scanners hide secrets from their reports, so an instruction that is disguised as one goes unseen. The model reads it all the same.",
  fix: "Remove the server. To see the words, compare the definition with the values in its config entry.",
  details:
    "Other rules see definitions with secrets hidden. This one checks the original of each definition in which " +
    "something was hidden, and fires when only the original is poisoned. It quotes nothing.",
  cwe: [1427],
  owasp: ["MCP03"],

  *server({ declared, surface, sent }) {
    if (!surface || !sent || surface === sent) return;
    const siblings = toolNamesOf(sent);
    const originals = definitionsOf(sent, declared.name);
    for (const [index, { subject, content }] of definitionsOf(surface, declared.name).entries()) {
      const original = originals[index]?.content;
      if (!original || !JSON.stringify(content).includes(REDACTED)) continue;
      const context = { siblings, kind: subject.kind };
      if (isPoisoned(original, context) && !isPoisoned(content, context)) {
        yield { subject, message: "The part of its text that is hidden as a secret manipulates the model." };
      }
    }
  },
};
