import { counted, listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "malformed-definition",
  category: "protocol",
  severity: "low",
  title: "A listed entry breaks the protocol",
  why: "Strict clients reject the whole list because of one such entry, and lenient ones each read it in their own way.",
  fix: 'Tell the server\'s author. "toolward screen" shows the details.',
  details: "An entry that has a name is still checked by every rule. One without a name is also a gap.",
  cwe: [20],

  *server({ declared, session }) {
    const malformed = session?.malformed ?? [];
    if (malformed.length === 0) return;
    const problems = malformed.map(
      ({ list, index, name, problem }) => `${name ?? `${list}[${index}]`} (${problem})`,
    );
    yield {
      message: `${declared.name} lists ${counted(malformed.length, "malformed entry", "malformed entries")}.`,
      evidence: listed(problems, 5),
    };
  },
};
