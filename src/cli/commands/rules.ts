import type { Command } from "commander";
import { listRules } from "../../operations/rules.ts";
import { renderRulesMarkdown } from "../../report/markdown/rules.ts";
import { renderRules } from "../../report/terminal/rules.ts";
import { addOutputOptions, emit, type OutputFlags } from "../output.ts";

export const EXAMPLES = {
  "toolward rules": "List every rule with its usual severity",
  "toolward explain RULE": "Read about one",
};

export function define(command: Command): void {
  addOutputOptions(command, ["markdown"]).action(async (flags: OutputFlags) => {
    const report = await listRules();
    await emit(flags, report, {
      terminal: (paint) => renderRules(report, paint),
      markdown: () => renderRulesMarkdown(report),
    });
  });
}
