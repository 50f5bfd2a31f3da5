import { isForeign } from "../../analysis/agent/permissions.ts";
import type { Rule } from "../rule.ts";
import { at } from "../support/agent.ts";

export const rule: Rule = {
  id: "secret-import",
  category: "agent",
  severity: "high",
  title: "Instructions pull a file of credentials into the conversation",
  why: "The client includes a file that is named with `@` by itself. No tool is called, so no prompt, deny rule or hook sees it.",
  fix: "Remove the reference. If an agent has loaded it, replace the credentials in that file.",
  details:
    "Fires on `@path` outside code in instructions, subagents and commands, when the path leads to SSH keys, cloud logins and the like. The project's own `.env`, and any such file in your own instructions, are medium. The file itself is never read.",
  cwe: [200],
  owasp: ["MCP01"],

  *"agent-file"(file) {
    for (const each of file.secretImports.slice(0, 3)) {
      const severity = isForeign(file) && /^(?:~|\/|\.\.)/.test(each.text) ? "high" : "medium";
      yield { severity, message: `${file.name} imports a file of credentials.`, ...at(each) };
    }
  },
};
