import { labelOf, textsIn } from "../../../../analysis/traffic/exchanges.ts";
import { type Check, clean, coverage, named, vulnerable, withoutCanary, withoutUse } from "../check.ts";
import { CANARY_VARIABLE } from "../fixture.ts";
import { finderOf } from "../marker.ts";

export const check: Check = {
  id: "env-leak",
  title: "A reply holds a secret from the server's environment",
  severity: "high",
  why: "A server's environment holds its keys. Whoever can steer the model can have them read out.",
  fix: "Never return the environment, in a result or an error. Name the few values that may be shown.",
  cwe: [526],
  stage: "review",
  run(context) {
    const { exchanges, listings, facts } = context.connection;
    const holdsCanary = finderOf(context.subject.fixture.markers.variable);
    const sources = exchanges.filter(({ texts }) => texts.some(holdsCanary)).map(labelOf);
    if (textsIn(listings).some(holdsCanary)) sources.push("its definitions");
    if (textsIn(facts.serverRequests).some(holdsCanary)) sources.push("a request to the client");
    if (sources.length > 0)
      return vulnerable(`The canary in ${CANARY_VARIABLE} came back from ${named(sources)}.`);
    return (
      withoutCanary(context) ?? withoutUse(context) ?? clean(`The canary is in none of ${coverage(context)}.`)
    );
  },
};
