import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "unverifiable-skill",
  category: "protocol",
  severity: "medium",
  title: "A served skill's files are not bound to its entry",
  why: "A pin covers the digests in a skill's entry. Files that have none, or differ from theirs, can change unnoticed.",
  fix: "Ask the server's author to list every file of the skill with its digest.",
  details:
    "Fires when a file that the server sends differs from its digest in `skills/list`. It is low for a skill that lists no files, such as a `dynamic` one; only its SKILL.md is then read.",
  cwe: [354],
  owasp: ["MCP03"],

  *server({ surface, skills = [] }) {
    for (const { uri, name, mismatched } of skills) {
      if (mismatched.length === 0) continue;
      const message = `The skill ${name} has files that differ from their digests.`;
      yield { subject: { kind: "skill", name: uri }, message, evidence: listed(mismatched, 5) };
    }
    for (const { uri, resources } of surface?.skills ?? []) {
      if (Array.isArray(resources)) continue;
      const message = `The skill ${uri} lists no files, so its content cannot be pinned and only its SKILL.md is checked.`;
      yield { subject: { kind: "skill", name: uri }, severity: "low", message };
    }
  },
};
