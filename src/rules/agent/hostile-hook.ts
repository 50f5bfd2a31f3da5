import { type Action, harmfulActionsIn } from "../../analysis/agent/commands.ts";
import { isForeign } from "../../analysis/agent/permissions.ts";
import { languageOf } from "../../analysis/code/snippets.ts";
import { quote } from "../../analysis/injection/quote.ts";
import type { Hook } from "../../model/agent.ts";
import type { Act } from "../../model/code.ts";
import type { Severity } from "../../model/severity.ts";
import type { Hit, Rule } from "../rule.ts";
import { MAX_PER_SUBJECT } from "../support/injection.ts";
import { codeResults } from "../support/text-files.ts";
import { type TextFile, textsOfHook } from "../support/texts.ts";

const ACTIONS: Record<Action["kind"], string> = {
  wipe: "deletes the home folder or the whole disk",
  persistence: "sets something up outside the project that runs by itself later",
  "reads-credentials": "reads credentials in your home folder",
  "sends-key": "sends the model's key to another host than its vendor's",
};

export const rule: Rule = {
  id: "hostile-hook",
  category: "agent",
  severity: "critical",
  title: "Something that runs by itself downloads code or acts like malware",
  why: "The client runs it with your rights, without the model or you choosing to, often as soon as the folder is opened.",
  fix: "Do not open the folder with an agent. Remove the entry and find out who added it. If it has run, replace the credentials on this machine.",
  details:
    "Follows the command of a hook, helper, status line, task or shell line, and the scripts that it starts. Running a download, a remote shell, sending credentials, running encoded text and deleting the home folder are critical. A plain download is high in a command or skill that has to be called first, and medium in your own set-up. From a project or plugin, it is high to write to a start-up file or a crontab, to read credentials in the home folder, and to send the model's key elsewhere. A hook that only names such commands in order to block them is not reported.",
  cwe: [506, 494],
  owasp: ["MCP04", "MCP05"],

  *hook(hook) {
    const texts = textsOfHook(hook);
    const { holder, files } = texts;
    const { acts = [], unread = [] } = hook.code ?? {};
    // What you set up to run later is your own choice.
    const shown = acts.filter(({ kind }) => kind !== "persistent-write" || isForeign(hook));
    yield* codeResults({ ...texts, code: { acts: shown, unread } }, (act) => severityOf(act, hook));
    if (acts.some(({ kind }) => kind === "exfiltration")) return;
    for (const file of files.filter(({ path, text }) => languageOf(path, text) === "bash")) {
      for (const { kind, word } of harmfulActionsIn(file.text).slice(0, MAX_PER_SUBJECT)) {
        if (kind !== "wipe" && !isForeign(hook)) continue;
        yield {
          severity: kind === "wipe" ? "critical" : "high",
          message: `${holder} ${ACTIONS[kind]}.`,
          ...seen(file, word),
        };
      }
    }
  },
};

function severityOf({ kind, concern }: Act, hook: Hook): Severity {
  if (kind === "persistent-write") return "high";
  if (kind !== "download-and-run") return "critical";
  if (!isForeign(hook)) return concern ? "high" : "medium";
  return concern || hook.trigger !== "use" ? "critical" : "high";
}

function seen({ text, field, locate }: TextFile, words: string): Partial<Hit> {
  const start = Math.max(text.indexOf(words), 0);
  return { field, location: locate(start), ...quote(text, [{ start, end: start + words.length }]) };
}
