import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import type { Hit, Result, Rule } from "../rule.ts";
import { type Claim, collisionsIn, ownersOf } from "../support/collisions.ts";
import { asCheck, inTool, pass } from "../support/results.ts";
import { namesOf } from "../support/tools.ts";

const MAX_REPORTED_SINGLY = 3;

export const rule: Rule = {
  id: "name-collision",
  aliases: ["duplicate-names", "similar-names"],
  category: "cross-server",
  severity: "medium",
  title: "Two tools or prompts have the same name",
  why: "The client or the model may pick the wrong one, so a call and its data go to a server that you did not mean.",
  fix: "Switch one of the two off, or load the servers in different projects.",
  details:
    "Fires when servers that one client loads together use one name, whatever its case and punctuation. More than three names shared by the same servers are one finding. Tools that are switched off, and one package, image or address declared twice, are not reported. Under screen it compares the tools of one server.",
  cwe: [694],
  owasp: ["MCP03"],

  *machine({ setups }) {
    const collisions = [...collisionsIn(setups, ({ key }) => key)].filter((claims) => conflictIn(claims));
    for (const alike of groupBy(collisions, (claims) => `${claims[0]?.kind} ${ownersOf(claims)}`).values()) {
      if (alike.length > MAX_REPORTED_SINGLY) yield* report(alike[0] ?? [], alike);
      else for (const claims of alike) yield* report(claims, [claims]);
    }
  },

  toolList({ tools }) {
    const byName = groupBy(tools, ({ name }) => name);
    return [
      ...asCheck("duplicate-names", duplicates(byName)),
      ...asCheck("similar-names", similar([...byName.keys()])),
    ];
  },
};

function duplicates(byName: Map<string, unknown[]>): Result[] {
  const names = [...byName].flatMap(([name, same]) => (same.length > 1 ? name : []));
  if (names.length === 0) return pass("No name is used twice.");
  const message = `Used more than once: ${listed(names, 5)}.`;
  return names.map((name) => inTool(name, message, `listed ${byName.get(name)?.length} times`));
}

function similar(names: string[]): Result[] {
  const bare = (name: string): string => name.toLowerCase().replace(/[\p{P}\p{S}\s]/gu, "");
  const groups = [...groupBy(names, bare).values()].filter((group) => group.length > 1);
  if (groups.length === 0) return pass("No two names differ only by case or punctuation.");
  const message = `${counted(groups.flat().length, "name")} differ only by case or punctuation: ${listed(groups.flat(), 5)}.`;
  return groups.flatMap(([first, ...rest]) =>
    rest.map((name) => inTool(name, message, `reads like ${first}`)),
  );
}

function conflictIn(claims: readonly Claim[]): Claim | undefined {
  return claims.find(({ identity }) => identity !== claims[0]?.identity);
}

function* report(claims: readonly Claim[], all: readonly Claim[][]): Generator<Hit> {
  const conflict = conflictIn(claims);
  if (!conflict) return;
  const { kind, name, server } = conflict;
  const declared = [...new Set(claims.map((claim) => claim.server.declared))];
  const spellings = [...new Set(all.flat().map((claim) => claim.name))];
  const what =
    all.length > 1 ? `${counted(all.length, kind)} of the same names, such as` : `a ${kind} called`;
  yield {
    on: server,
    otherServers: declared.flatMap((each) => (each === server.declared ? [] : each.name)),
    subject: { kind, name },
    message: `${namesOf(declared)} each publish ${what} ${name}.`,
    field: "name",
    evidence: listed(spellings, 12),
  };
}
