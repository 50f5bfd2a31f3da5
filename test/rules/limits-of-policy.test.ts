import { declareEndpoint } from "../../src/collect/discover/declare.ts";
import { rule as notAllowed } from "../../src/rules/config/server-not-allowed.ts";
import { rule as cost } from "../../src/rules/cost/context-cost.ts";
import { evidenceWith, serverWith } from "../support/evidence.ts";
import { testRule } from "../support/rule-tester.ts";

const costing = (name, tokens, declared) =>
  serverWith({
    name,
    declared,
    tools: [{ name: "big" }],
    measures: { tokens, tools: [{ name: "big", tokens }] },
  });

testRule(cost, {
  fires: {
    "servers that pass the budget only together": [
      [costing("a", 20_000), costing("b", 30_001)],
      { evidence: "b (30,001) and a (20,000)" },
    ],
    "a budget of the user's": [
      evidenceWith({ servers: [costing("a", 11)], expectations: { tokenBudget: 10 } }),
    ],
  },
  quiet: {
    "exactly the budget": costing("a", 50_000),
    "a tool that is switched off": costing("a", 60_000, { disabledTools: ["big"] }),
  },
});

function held(endpoint, lists, rest = {}) {
  const declared = { ...declareEndpoint("notes", endpoint), ...rest };
  return evidenceWith({ servers: [serverWith({ declared })], expectations: { deniedServers: [], ...lists } });
}
const npx = { transport: "stdio", command: "npx", args: ["-y", "@acme/notes@1.0.0"], env: {} };
const remote = (url) => ({ transport: "http", url, headers: {} });

testRule(notAllowed, {
  fires: {
    "a denied package": [held(npx, { deniedServers: ["npm:@acme/*"] }), { evidence: "npm:@acme/*" }],
    "a server that is allowed and denied": [
      held(npx, { allowedServers: ["notes"], deniedServers: ["@acme/notes"] }),
    ],
    "an empty allow list": [held(npx, { allowedServers: [] })],
    "an allowed host in another host's path": [
      held(remote("https://other.test/mcp.acme.test"), { allowedServers: ["*.acme.test"] }),
    ],
    "an allowed host in a local server's name": [
      held(npx, { allowedServers: ["npm:@other/*", "*.acme.test"] }, { name: "npm:@other/x.acme.test" }),
    ],
  },
  quiet: {
    "no lists": held(npx, {}),
    "an allowed version": held(npx, { allowedServers: ["@acme/notes@1.*"] }),
    "an allowed host": held(remote("https://mcp.acme.test/x"), { allowedServers: ["*.acme.test"] }),
    "a disabled server": held(npx, { deniedServers: ["*"] }, { disabled: "switched off" }),
  },
});
