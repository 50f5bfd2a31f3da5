import { sumOf } from "../../platform/text/order.ts";
import { formatNumber, listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { loadedTokens } from "../support/tools.ts";

export const rule: Rule = {
  id: "context-cost",
  category: "cost",
  severity: "medium",
  title: "Tool definitions take up much of the model's context",
  why: "Definitions are sent on every turn. They cost money, crowd out your own material and make the model worse at choosing a tool.",
  fix: 'Switch off the tools and servers that you do not use. "toolward report" names those never called.',
  details:
    "Adds up the tools and instructions of the servers that one client loads together, without tools that are " +
    "switched off. Fires above 50,000 tokens, or above `tokenBudget` in `toolward.config.json`.",
  cwe: [400],

  *setup({ name, servers }, { expectations: { tokenBudget } }) {
    const costs = servers.map((server) => ({ server, tokens: loadedTokens(server) }));
    const total = sumOf(costs, ({ tokens }) => tokens);
    if (total <= tokenBudget) return;
    const largest = costs.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
    yield {
      on: servers.length === 1 ? servers[0] : undefined,
      message: `The definitions of ${name} cost ${formatNumber(total)} tokens on every turn; the budget is ${formatNumber(tokenBudget)}.`,
      evidence: listed(
        largest.map(({ server, tokens }) => `${server.declared.name} (${formatNumber(tokens)})`),
        5,
      ),
    };
  },
};
