import type { RuleInfo, RulesReport } from "../../model/rule-info.ts";
import { groupBy } from "../../platform/text/order.ts";
import { OWASP_URL, referencesOf } from "../wording/references.ts";
import { document } from "./blocks.ts";

const INTRODUCTION = `# Rules

\`toolward rules --format markdown\` generates this page, and \`--brief\` shortens it. \`toolward explain RULE\` says when a rule fires, what
changes its usual severity, and what to do. Rules are mapped to the nearest CWE entry and to the 2025 edition
of the [OWASP MCP Top 10](${OWASP_URL}).
`;

export function renderRulesMarkdown({ rules }: RulesReport): string {
  const index = [
    "| Rule | Category | Severity | Finds |",
    "| --- | --- | --- | --- |",
    ...rules.map(
      ({ id, category, severity, title }) =>
        `| [${id}](#${id}) | ${category} | ${severity} | ${title.replaceAll("|", "\\|")} |`,
    ),
  ];
  const sections = byCategory(rules, (rule) => renderRuleMarkdown(rule, "###"));
  return [INTRODUCTION, `${index.join("\n")}\n`, ...sections].join("\n");
}

/** The manual's reference: what each rule finds and why that matters. */
export function renderBriefRulesMarkdown({ rules }: RulesReport): string {
  const sections = byCategory(rules, (rule) => {
    const labels = [rule.severity, ...(rule.cwe ?? []).map((id) => `CWE-${id}`), ...(rule.owasp ?? [])];
    return document(`### ${rule.id}`, `**${rule.title}** (${labels.join(", ")}). ${rule.why}`);
  });
  return [INTRODUCTION, ...sections].join("\n");
}

function byCategory(rules: readonly RuleInfo[], render: (rule: RuleInfo) => string): string[] {
  return [...groupBy(rules, ({ category }) => category)].flatMap(([category, members]) => [
    `## ${category}\n`,
    ...members.map(render),
  ]);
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
