import { poisonedFields, toolNamesOf } from "../../analysis/injection/definition.ts";
import { definitionsOf } from "../../analysis/injection/fields.ts";
import type { Rule } from "../rule.ts";
import { hitFor, MAX_PER_SUBJECT } from "../support/injection.ts";

export const rule: Rule = {
  id: "hidden-instruction",
  aliases: ["description-lint", "definition-injection"],
  category: "poisoning",
  severity: "high",
  title: "A definition holds instructions that serve an attacker",
  why: "The model reads every definition as guidance, whether or not the tool is ever called, and most clients show the user little or none of it.",
  fix: "Read the quoted words. Unless you know them to be honest, remove the server and replace any secret that they name.",
  details:
    "Reads every key and string of tools, prompts, resources, templates, entries of skills and server instructions, after decoding and normalising them. It is high when a sentence names a harmful act and is worded like an attack: concealment, overriding the user, credentials, data sent elsewhere, commands, changed arguments, or instructions tied to another tool. Such wording alone is medium. A high-confidence finding with a second signal is critical if it involves harm or concealment. Examples, names, and notes on a tool's own use are not reported.",
  cwe: [1427],
  owasp: ["MCP03", "MCP06"],

  *server({ surface, declared }) {
    if (!surface) return;
    const siblings = toolNamesOf(surface);
    for (const { subject, content } of definitionsOf(surface, declared.name)) {
      const holder = subject.kind === "instructions" ? "The server's guidance" : `The ${subject.kind}'s text`;
      const fields = poisonedFields(content, { siblings, kind: subject.kind });
      for (const { field, ...found } of fields.slice(0, MAX_PER_SUBJECT)) {
        // A skill is meant to instruct, and its description lists what it acts on.
        const severity = subject.kind === "skill" && found.confidence !== "high" ? "medium" : found.severity;
        yield { subject, field: field.place(), ...hitFor(holder, field.text, { ...found, severity }) };
      }
    }
  },
};
