import type { Rule } from "../rule.ts";
import { at } from "../support/agent.ts";

export const rule: Rule = {
  id: "project-command",
  category: "agent",
  severity: "medium",
  title: "A project sets a credential helper, or a task that runs when it is opened",
  why: "A credential helper decides whose account your session uses, and an editor starts such a task before you have read anything.",
  fix: "Read the command. Move a credential helper to your own settings, and start tasks by hand.",
  details:
    "Fires when a project sets a credential helper such as `apiKeyHelper`, whatever it runs. A task that runs on `folderOpen` is low. Other hooks are listed in the report and are not reported by themselves.",
  cwe: [829],
  owasp: ["MCP05"],

  *hook({ setBy, purpose, name, values: [command] }) {
    if (setBy !== "project" || !command) return;
    if (purpose === "credentials")
      yield { message: `The project supplies your credentials through ${name}.`, ...at(command) };
    if (purpose === "task")
      yield {
        severity: "low",
        message: `The editor starts the task ${name} when the folder is opened.`,
        ...at(command),
      };
  },
};
