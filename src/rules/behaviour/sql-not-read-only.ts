import type { Rule } from "../rule.ts";
import { argumentHit, unparsedHits } from "../support/arguments.ts";

export const rule: Rule = {
  id: "sql-not-read-only",
  category: "behaviour",
  severity: "high",
  title: "A call holds SQL that may write, where the policy allows only reading",
  why: "A tool that runs any SQL changes or drops whatever a misled model tells it to.",
  fix: 'If the server may write, give it `"sql": "any"` under `guard.servers` in the policy.',
  details:
    'The guard and the hook apply it under `"sql": "read-only"`. Each statement must parse as a query of PostgreSQL or MySQL, without a writing CTE, `INTO`, a lock, or a function that is not known to only read. `EXPLAIN` is held to the same as the statement in it.',
  cwe: [89],
  owasp: ["MCP02"],

  *call(call) {
    const writing = call.named?.sql.find(({ effect }) => effect);
    if (writing) yield argumentHit(call, writing, `${writing.effect}; guard.sql is read-only`);
    else yield* unparsedHits(call, "sql");
  },
};
