import type { Command } from "commander";
import { explainRule } from "../../operations/rules.ts";
import { renderRuleMarkdown } from "../../report/markdown/rules.ts";
import { renderExplanation } from "../../report/terminal/rules.ts";
import { addOutputOptions, emit, type OutputFlags } from "../output.ts";

export const EXAMPLES = { "toolward explain toxic-flow": "Why it matters, when it fires, what to do" };

export function define(command: Command): void {
  addOutputOptions(command, ["markdown"])
    .argument("<rule>", "The id of a rule, or of a check of screen or selftest")
    .action(async (id: string, flags: OutputFlags) => {
      const rule = await explainRule(id);
      const all = [rule, ...(rule.related ?? [])];
      await emit(flags, rule, {
        terminal: (paint) => all.map((each) => renderExplanation(each, paint)).join("\n"),
        markdown: () => all.map((each) => renderRuleMarkdown(each)).join("\n"),
      });
    });
}
