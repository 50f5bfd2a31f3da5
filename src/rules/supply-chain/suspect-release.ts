import type { Rule } from "../rule.ts";
import { warningHits } from "../support/health.ts";

export const rule: Rule = {
  id: "suspect-release",
  category: "supply-chain",
  severity: "low",
  title: "A release shows a sign of a hijacked or fake package",
  why: "Malicious releases borrow a known repository, run code while they install, and do their harm before anyone reports them.",
  fix: "Confirm that the package is the project's own, and pin a release that is some days old.",
  details:
    "Needs `--health`. Fires on an install script, a release less than 48 hours old and a linked repository with no README or manifest, which many honest packages have too. It is medium when the linked repository does not exist or does not lead back to the package.",
  cwe: [1357],
  owasp: ["MCP04"],

  server: (server) =>
    warningHits(server, {
      "repository-mismatch": "medium",
      "repository-unconfirmed": "low",
      "install-script": "low",
      "fresh-release": "low",
    }),
};
