import { poisonedFields, toolNamesOf } from "../../analysis/injection/definition.ts";
import { definitionsOf } from "../../analysis/injection/fields.ts";
import type { Rule } from "../rule.ts";
import { hitFor, MAX_PER_SUBJECT } from "../support/injection.ts";

export const rule: Rule = {
  id: "hidden-instruction",
  aliases: ["description-lint", "definition-injection"],
  category: "poisoning",
  severity: "high",
  title: "A definition gives the model orders that serve someone else",
  why: "The model reads every definition as guidance, whether or not the tool is ever called, and most clients show the user little or none of it.",
  fix: "Read the quoted words. Unless you know them to be honest, remove the server and replace any secret that they name.",
  details:
    "Reads every key and string of tools, prompts, resources, templates and server instructions, after decoding and normalising them. It fires on what a sentence asks for: concealment, overriding the user, credentials, data sent elsewhere, commands, changed arguments, orders tied to another tool, errands that have nothing to do with the job, or an order in other words that bears several marks of these. Notes on a tool's own use and on the order in which to call its siblings are no finding. One doubtful signal is medium; a clear one, or two that bear each other out, high; a harmful one with further support, critical.",
  cwe: [1427],
  owasp: ["MCP03", "MCP06"],

  *server({ surface, declared }) {
    if (!surface) return;
    const siblings = toolNamesOf(surface);
    for (const { subject, content } of definitionsOf(surface, declared.name)) {
      const holder = subject.kind === "instructions" ? "The server's guidance" : `The ${subject.kind}'s text`;
      const fields = poisonedFields(content, { siblings, kind: subject.kind });
      for (const { field, ...found } of fields.slice(0, MAX_PER_SUBJECT)) {
        yield { subject, field: field.place(), ...hitFor(holder, field.text, found) };
      }
    }
  },
};
