import { ToolwardError } from "../model/errors.ts";
import { CATEGORIES } from "../model/finding.ts";
import type { Redacted } from "../model/redacted.ts";
import { idsOf, type RuleExplanation, type RuleInfo, type RulesReport } from "../model/rule-info.ts";
import { editDistance, nameKey } from "../platform/text/names.ts";
import { compareText } from "../platform/text/order.ts";
import { listed, shortened } from "../platform/text/phrases.ts";
import { allRules } from "../rules/registry.ts";
import { redactReport } from "../secrets/redactor.ts";

const MAX_EDITS = 3;

/** Every rule, by category and then by id. */
export async function listRules(): Promise<Redacted<RulesReport>> {
  const rank = ({ category }: RuleInfo): number => CATEGORIES.indexOf(category);
  // The data without the methods.
  const data: RuleInfo[] = JSON.parse(JSON.stringify(await allRules()));
  const rules = data
    .map((rule) => ({ ...rule, cwe: rule.cwe ?? [], owasp: rule.owasp ?? [] }))
    .sort((a, b) => rank(a) - rank(b) || compareText(a.id, b.id));
  return redactReport<RulesReport>({ schemaVersion: 1, rules });
}

/** The id or alias may be written in any case style. */
export async function explainRule(id: string): Promise<Redacted<RuleExplanation>> {
  const { rules } = await listRules();
  const typed = shortened(id, 80);
  const [rule, ...related] = rules.filter((each) => idsOf(each).map(nameKey).includes(nameKey(typed)));
  if (rule)
    return redactReport<RuleExplanation>({
      schemaVersion: 1,
      ...rule,
      ...(related.length > 0 && { related }),
    });
  const near = nearMisses(nameKey(typed), [...new Set(rules.flatMap(idsOf))]);
  const suggestion = near.length > 0 ? `Did you mean ${listed(near).replace(" and ", " or ")}? ` : "";
  throw new ToolwardError(
    "usage",
    `There is no rule called "${typed}".`,
    `${suggestion}"toolward rules" lists them all.`,
  );
}

function nearMisses(key: string, ids: readonly string[]): string[] {
  return ids
    .map((id) => ({ id, edits: editDistance(key, nameKey(id)) }))
    .filter(({ id, edits }) => edits <= MAX_EDITS || (key.length > MAX_EDITS && nameKey(id).includes(key)))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ id }) => id);
}
