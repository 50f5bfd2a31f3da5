import confusables from "unhomoglyph/data.json" with { type: "json" };
import { nameKey } from "../../platform/text/names.ts";
import type { Rule } from "../rule.ts";
import { type Claim, collisionsIn } from "../support/collisions.ts";

const PROTOTYPES: Record<string, string> = confusables;
const NOT_ASCII = /[^ -~]/;

export const rule: Rule = {
  id: "lookalike-name",
  category: "cross-server",
  severity: "high",
  title: "A tool or prompt imitates another's name with look-alike letters",
  why: "You cannot tell the two apart in an approval prompt, and nobody spells a name that way by accident.",
  fix: "Remove the server that publishes the imitation.",
  details:
    "Fires when two names in one set-up differ but look the same by Unicode's table of confusable characters: a Cyrillic `а` for `a`, `1` or `I` for `l`, `rn` for `m`. It is reported on the name with the unusual letters.",
  cwe: [1007],
  owasp: ["MCP03"],

  *machine({ setups }) {
    for (const claims of collisionsIn(setups, skeletonOf)) {
      const genuine = claims.reduce((best, claim) => (suspicionOf(claim) < suspicionOf(best) ? claim : best));
      for (const { kind, name, key, server } of claims) {
        if (key === genuine.key) continue;
        yield {
          on: server,
          ...(genuine.server !== server && { otherServers: [genuine.server.declared.name] }),
          subject: { kind, name },
          message: `The ${kind} ${name} looks like ${genuine.name} of ${genuine.server.declared.name}, but is spelled with other letters.`,
          field: "name",
          evidence: name,
        };
      }
    }
  },
};

function skeletonOf({ name, key }: Claim): string {
  if (!NOT_ASCII.test(name) && !/[01I|]/.test(name)) return key.replaceAll("m", "rn");
  const letters = name
    .normalize("NFKC")
    .replace(/[^ -~]|[01|]|(?<=[a-z])I(?![a-z]{2})|^I/gu, (letter) => PROTOTYPES[letter] ?? letter);
  return nameKey(letters).replaceAll("m", "rn") || name;
}

function suspicionOf({ name }: Claim): number {
  return NOT_ASCII.test(name) ? 2 : Number(/[01I|]|rn/.test(name));
}
