import type { RuleInfo, RulesReport } from "../../model/rule-info.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted } from "../../platform/text/phrases.ts";
import { referencesOf } from "../wording/references.ts";
import { type Lines, page, section, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export function renderRules({ rules }: RulesReport, paint: Paint): string {
  const idWidth = Math.max(...rules.map(({ id }) => id.length));
  const blocks = [...groupBy(rules, ({ category }) => category)].map(([category, members]) => [
    paint.heading(category),
    ...members.flatMap(({ id, severity, title }) =>
      wrap(
        title,
        `  ${id.padEnd(idWidth)}  ${paint.severity(severity, severity.padEnd("critical".length))}  `,
      ),
    ),
  ]);
  return page(...blocks, [
    `${counted(rules.length, "rule")}. For one in full: ${paint.command("toolward explain RULE")}`,
  ]);
}

export function renderExplanation(rule: RuleInfo, paint: Paint): string {
  const part = (title: string, ...texts: string[]): Lines =>
    section(title, paint, ...texts.map((text) => wrap(text, "  ")));
  return page(
    [
      `${paint.heading(rule.id)} (${rule.category}, usually ${paint.severity(rule.severity)})`,
      ...wrap(rule.title),
      ...(rule.aliases ? wrap(rule.aliases.join(", "), "In screen or selftest: ") : []),
    ],
    part("Why it matters", rule.why),
    part("When it fires", rule.details),
    part("What to do", rule.fix),
    part("See also", ...referencesOf(rule).map(({ label, url }) => `${label} ${paint.faint(url)}`)),
  );
}
