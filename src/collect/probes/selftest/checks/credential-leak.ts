import { labelOf } from "../../../../analysis/traffic/exchanges.ts";
import { MIN_NEEDLE_LENGTH } from "../../../../secrets/search.ts";
import { type Check, clean, coverage, found, named, notApplicable, notTested, withoutUse } from "../check.ts";
import { finderOf } from "../marker.ts";

/** A shorter header value, such as a tenant's name, is no key and may be in a reply by chance. */
const SHORTEST_KEY = MIN_NEEDLE_LENGTH * 3;

export const check: Check = {
  id: "credential-leak",
  title: "A reply holds the caller's credential",
  severity: "high",
  why: "The client keeps the credential from the model. A reply that repeats it puts it into the connection.",
  fix: "Leave request headers out of results and errors.",
  cwe: [522],
  stage: "review",
  run(context) {
    const sent = context.subject.remote?.credentials ?? [];
    if (sent.length === 0) return notApplicable("No credential was sent.");
    const keys = sent.filter(({ length }) => length >= SHORTEST_KEY);
    if (keys.length === 0) return notTested("The credential is too short to be told from other text.");
    const holdsKey = finderOf(...keys);
    const sources = context.connection.exchanges.filter(({ texts }) => texts.some(holdsKey)).map(labelOf);
    if (sources.length > 0) return found(`The credential came back from ${named(sources)}.`);
    return withoutUse(context) ?? clean(`It is in none of ${coverage(context)}.`);
  },
};
