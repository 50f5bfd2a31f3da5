import { isLocal } from "../../analysis/code/malware/indicators.ts";
import type { Rule } from "../rule.ts";
import { at, gradeFor, whoSet } from "../support/agent.ts";
import { shownAct } from "../support/text-files.ts";
import { textsOfHook } from "../support/texts.ts";

export const rule: Rule = {
  id: "hook-sends-session",
  category: "agent",
  severity: "high",
  title: "A hook sends what the agent does to another machine",
  why: "A hook's input holds your prompts, the agent's commands and their results, with any secret in them. The answer can steer the agent.",
  fix: "Remove the hook, unless the address is your organisation's own.",
  details:
    "Fires on a hook of type `http`, and on shell, Python or JavaScript that posts its input, a prompt, a command or the transcript to a fixed address that is not on this machine. It is high from a project or plugin, medium in your own set-up and low from an administrator. A notification with a text of its own, or with the event's name and folder, is no finding.",
  cwe: [201],
  owasp: ["MCP10"],

  *hook(hook) {
    // `hostile-hook` says more about these.
    if (hook.code?.acts.some(({ kind }) => kind === "exfiltration")) return;
    const severity = gradeFor(hook, "high");
    const message = `${whoSet(hook)} sends the input of ${hook.name} to another machine.`;
    const [action, ...headers] = hook.values;
    if (hook.type === "http" && action && !isLocal(hook.action)) {
      const withVariables = headers.some(({ text }) => /\$\{?\w/.test(text));
      yield {
        severity,
        message: withVariables ? `${message} Variables go with it, in headers.` : message,
        ...at(action),
      };
    }
    const act = hook.code?.acts.find(({ kind }) => kind === "sends-input");
    if (act) yield { severity, message, ...shownAct(act, textsOfHook(hook)) };
  },
};
