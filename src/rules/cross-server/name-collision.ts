import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";
import { type Claim, collisionsIn, ownersOf } from "../support/collisions.ts";
import { namesOf } from "../support/tools.ts";

const MOST_REPORTED_SINGLY = 3;

export const rule: Rule = {
  id: "name-collision",
  category: "cross-server",
  severity: "medium",
  title: "Two servers publish a tool or prompt of the same name",
  why: "The client or the model may pick the wrong one, so a call and its data go to a server that you did not mean.",
  fix: "Switch one of the two off, or load the servers in different projects.",
  details:
    "Fires when servers that one client loads together use one name, whatever its case and punctuation. More than three names shared by the same servers are one finding. Tools that are switched off, and one package, image or address declared twice, are no finding.",
  cwe: [694],
  owasp: ["MCP03"],

  *machine({ setups }) {
    const collisions = [...collisionsIn(setups, ({ key }) => key)].filter((claims) => rivalIn(claims));
    for (const alike of groupBy(collisions, (claims) => `${claims[0]?.kind} ${ownersOf(claims)}`).values()) {
      if (alike.length > MOST_REPORTED_SINGLY) yield* report(alike[0] ?? [], alike);
      else for (const claims of alike) yield* report(claims, [claims]);
    }
  },
};

function rivalIn(claims: readonly Claim[]): Claim | undefined {
  return claims.find(({ identity }) => identity !== claims[0]?.identity);
}

function* report(claims: readonly Claim[], all: readonly Claim[][]): Generator<Hit> {
  const rival = rivalIn(claims);
  if (!rival) return;
  const { kind, name, server } = rival;
  const owners = namesOf([...new Set(claims.map((claim) => claim.server.declared))]);
  const spellings = [...new Set(all.flat().map((claim) => claim.name))];
  const what =
    all.length > 1 ? `${counted(all.length, kind)} of the same names, such as` : `a ${kind} called`;
  yield {
    on: server,
    subject: { kind, name },
    message: `${owners} each publish ${what} ${name}.`,
    field: "name",
    evidence: listed(spellings, 12),
  };
}
