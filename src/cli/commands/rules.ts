import type { Command } from "commander";
import { listRules } from "../../operations/rules.ts";
import { renderBriefRulesMarkdown, renderRulesMarkdown } from "../../report/markdown/rules.ts";
import { renderRules } from "../../report/terminal/rules.ts";
import { addOutputOptions, emit, type OutputFlags } from "../output.ts";

export const EXAMPLES = {
  "toolward rules": "List every rule with its usual severity",
  "toolward explain RULE": "Read about one",
};

export function define(command: Command): void {
  addOutputOptions(command, ["markdown"])
    .option("--brief", "In Markdown, leave out when a rule fires and what to do")
    .action(async (flags: OutputFlags & { brief?: boolean }) => {
      const report = await listRules();
      await emit(flags, report, {
        terminal: (paint) => renderRules(report, paint),
        markdown: () => (flags.brief ? renderBriefRulesMarkdown(report) : renderRulesMarkdown(report)),
      });
    });
}
