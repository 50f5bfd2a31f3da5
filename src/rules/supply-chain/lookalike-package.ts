import type { Rule } from "../rule.ts";
import { packageMistakenFor, scopeOf } from "../support/known-packages.ts";
import { launchOf, placeOf } from "../support/launch.ts";

export const rule: Rule = {
  id: "lookalike-package",
  category: "supply-chain",
  severity: "high",
  title: "A package's name is a near miss of a well-known one",
  why: "Attackers publish under mistyped names, and the runner installs and starts whatever has that name.",
  fix: "Compare the name with the project's own instructions. If the wrong package has already run, replace the credentials that it could reach.",
  details:
    "Fires when the name is one edit away from a much-used MCP package, differs from it only in punctuation, or imitates its scope. A typo inside the genuine scope is medium, since only the owner of the scope can publish there. Names that differ in a short word (`-git`, `-gis`) are not reported.",
  cwe: [1357],
  owasp: ["MCP04"],

  *server(server) {
    const runs = launchOf(server)?.runs;
    const genuine = runs?.kind === "package" && packageMistakenFor(runs.package);
    if (!genuine) return;
    const scope = scopeOf(genuine);
    yield {
      severity: scope && scope === scopeOf(runs.package.name) ? "medium" : "high",
      confidence: "medium",
      message: `${server.declared.name} runs ${runs.package.name}, which is easily mistaken for ${genuine}.`,
      evidence: runs.package.name,
      location: placeOf(server, runs.spec),
    };
  },
};
