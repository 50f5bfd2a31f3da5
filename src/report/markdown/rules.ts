import type { RuleInfo, RulesReport } from "../../model/rule-info.ts";
import { groupBy } from "../../platform/text/order.ts";
import { referencesOf } from "../wording/references.ts";
import { document } from "./blocks.ts";

const INTRODUCTION = `# Rules

This page is the output of \`toolward rules --format markdown\`. \`toolward rules\` lists the rules and
\`toolward explain RULE\` prints one; both take \`--json\`.

The severity given is the usual one, and each rule says what changes it. A critical or high finding makes a
verdict \`risky\`, a medium one \`caution\`. Rules are mapped to the nearest CWE entry and to the 2025 edition
of the OWASP MCP Top 10.`;

export function renderRulesMarkdown({ rules }: RulesReport): string {
  const index = [
    "| Rule | Category | Severity | Finds |",
    "| --- | --- | --- | --- |",
    ...rules.map(
      ({ id, category, severity, title }) =>
        `| [${id}](#${id}) | ${category} | ${severity} | ${title.replaceAll("|", "\\|")} |`,
    ),
  ];
  const sections = [...groupBy(rules, ({ category }) => category)].flatMap(([category, members]) => [
    `## ${category}\n`,
    ...members.map((rule) => renderRuleMarkdown(rule, "###")),
  ]);
  return [`${INTRODUCTION}\n`, `${index.join("\n")}\n`, ...sections].join("\n");
}

export function renderRuleMarkdown(rule: RuleInfo, heading = "#"): string {
  const links = referencesOf(rule).map(({ label, url }) => `[${label}](${url})`);
  return document(
    `${heading} ${rule.id}`,
    `**${rule.title}** (${rule.severity}). ${rule.why}`,
    rule.details,
    rule.aliases && `In \`screen\` or \`selftest\`: \`${rule.aliases.join("`, `")}\`.`,
    `**What to do.** ${rule.fix}`,
    links.length > 0 && links.join(" · "),
  );
}
