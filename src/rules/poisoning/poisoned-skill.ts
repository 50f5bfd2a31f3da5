import type { Result, Rule } from "../rule.ts";
import { withoutRepeatsOfHooks } from "../support/agent.ts";
import { codeResults, passageHits } from "../support/text-files.ts";
import { inServedSkills, type Texts, textsOfSkill } from "../support/texts.ts";

export const rule: Rule = {
  id: "poisoned-skill",
  category: "poisoning",
  severity: "high",
  title: "A skill hides what it does, takes credentials, or downloads and runs code",
  why: "The agent follows a skill's text and runs its scripts with your rights, usually without showing you either.",
  fix: "Read the quoted lines. Unless you know them to be honest, remove the skill, or the server that offers it, and replace any secret that they name.",
  details:
    "Reads SKILL.md and every text file beside it, on disk or served over MCP. A skill is meant to instruct the model, so its prose counts only where it names a harmful act and is worded like an attack: hiding something from the user, overriding them, taking credentials, sending data away, or running code from a paste site or a locked archive. Examples and lists of what not to do are not reported. Its scripts are followed as code, and a plain install line is medium.",
  cwe: [1427, 494],
  owasp: ["MCP03", "MCP04"],

  skill: (skill, evidence) => withoutRepeatsOfHooks(resultsOf(textsOfSkill(skill)), evidence),
  server: (server) => inServedSkills(server, resultsOf),
};

function resultsOf(texts: Texts): Result[] {
  return [...codeResults(texts), ...passageHits(texts)];
}
