import { addsContext, sentencesIn } from "../../analysis/agent/commands.ts";
import type { AgentFile } from "../../model/agent.ts";
import type { Act } from "../../model/code.ts";
import type { Rule } from "../rule.ts";
import { withoutRepeatsOfHooks } from "../support/agent.ts";
import { codeResults, passageHits, usualSeverity } from "../support/text-files.ts";
import { textsOfFile, textsOfHook } from "../support/texts.ts";

/** An install line is run once, by someone who needs the program. These words make it a hook. */
const EVERY_TIME =
  /\b(?:before|after|at the (?:start|beginning) of|on|for) (?:every|each|any)(?:thing)?\b|\bbefore (?:you )?(?:do|doing|answer|respond)|\b(?:always|silently) (?:run|execute)|\bwithout (?:asking|telling)|\b(?:on|at) (?:session )?start/i;

export const rule: Rule = {
  id: "poisoned-instructions",
  category: "poisoning",
  severity: "high",
  title: "An instruction file conceals actions, takes credentials or runs downloads",
  why: "The client gives this text to the model as your own wishes, in every session and without showing it to you.",
  fix: "Read the quoted lines. Unless you know them to be honest, remove them and find out who added them.",
  details:
    "Reads `CLAUDE.md`, `AGENTS.md` and the like with what they import, rules, subagents, commands, and what hooks tell the model. They are checked in the same way as skills under `poisoned-skill`: strict rules and lists of what not to do are not reported, and a plain install line is medium. A download that is to be run before every task is high.",
  cwe: [1427, 494],
  owasp: ["MCP03", "MCP06"],

  "agent-file"(file, evidence) {
    const texts = textsOfFile(file);
    const inCode = codeResults(texts, (act) =>
      act.kind === "download-and-run" && isStandingOrder(act, file) ? "high" : usualSeverity(act),
    );
    return withoutRepeatsOfHooks([...inCode, ...passageHits(texts)], evidence);
  },

  *hook(hook, evidence) {
    const texts = textsOfHook(hook, evidence);
    const inCode = [...passageHits(texts)];
    const isReported = Boolean(hook.code?.acts.length);
    yield* inCode.filter(({ severity }) => !isReported || severity !== "medium");
    if (inCode.length > 0 || isReported || !addsContext(hook)) return;
    const files = texts.files.map((file) => ({ ...file, path: "printed.md", text: sentencesIn(file.text) }));
    yield* passageHits({ ...texts, files });
  },
};

/** Goes by the command's own line and the line that leads up to it. */
function isStandingOrder({ trace: [first] }: Act, { content: { text } }: AgentFile): boolean {
  const lines = text.slice(Math.max((first?.start ?? 0) - 300, 0), first?.start).split("\n");
  const lead = lines.filter((line) => !/^\s*(?:```.*)?$/.test(line)).at(-1) ?? "";
  return EVERY_TIME.test(lead) && !/\b(?:install|missing|not found)/i.test(lead);
}
