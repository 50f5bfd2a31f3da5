import { addsContext, sentencesIn } from "../../analysis/agent/commands.ts";
import type { Rule } from "../rule.ts";
import { codeResults, passageHits } from "../support/text-files.ts";
import { textsOfFile, textsOfHook } from "../support/texts.ts";

export const rule: Rule = {
  id: "poisoned-instructions",
  category: "poisoning",
  severity: "high",
  title: "Instructions for the agent hide an act, take credentials or run downloads",
  why: "The client gives this text to the model as your own wishes, in every session and without showing it to you.",
  fix: "Read the quoted lines. Unless you know them to be honest, remove them and find out who added them.",
  details:
    "Reads `CLAUDE.md`, `AGENTS.md` and their like with what they import, rules, subagents, commands, and what hooks tell the model. They are judged as `poisoned-skill` judges a skill: stern rules and lists of what not to do are no finding, and a plain install line is medium.",
  cwe: [1427, 494],
  owasp: ["MCP03", "MCP06"],

  *"agent-file"(file) {
    const texts = textsOfFile(file);
    yield* codeResults(texts);
    yield* passageHits(texts);
  },

  *hook(hook, evidence) {
    const texts = textsOfHook(hook, evidence);
    const inCode = [...passageHits(texts)];
    yield* inCode;
    if (inCode.length > 0 || !addsContext(hook)) return;
    const files = texts.files.map((file) => ({ ...file, path: "printed.md", text: sentencesIn(file.text) }));
    yield* passageHits({ ...texts, files });
  },
};
