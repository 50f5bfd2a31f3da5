import type { Rule } from "../rule.ts";
import { fail, pass } from "../support/results.ts";

export const rule: Rule = {
  id: "bearer-challenge",
  category: "conformance",
  severity: "medium",
  title: "A server requires a login but sends no Bearer challenge",
  why: "Clients start a login only from a 401 with a Bearer challenge.",
  fix: "Answer 401 with WWW-Authenticate: Bearer, and give resource_metadata as a URL.",
  details:
    "Fires under screen on a 403, a 401 without that challenge, or a resource_metadata that is not a URL.",
  access(access) {
    if (access.outcome !== "protected") return [];
    const { status, hasChallenge, bearer } = access;
    if (status !== 401) return fail(`It answered with HTTP ${status}; clients start a login only on a 401.`);
    if (!hasChallenge) return fail("The 401 has no WWW-Authenticate header, so no Bearer challenge.");
    if (!bearer) return fail("The 401 has a challenge, but no Bearer one.");
    const metadata = bearer.resource_metadata;
    if (metadata === undefined)
      return pass(
        "The 401 has a Bearer challenge, without resource_metadata, so clients try the well-known address.",
      );
    return URL.canParse(metadata) && /^https?:/i.test(metadata)
      ? pass("The 401 has a Bearer challenge, with resource_metadata.")
      : fail("The resource_metadata of its Bearer challenge is not a URL.");
  },
};
