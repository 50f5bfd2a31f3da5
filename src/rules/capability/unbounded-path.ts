import type { Rule } from "../rule.ts";
import { hasConfinedFiles } from "../support/confinement.ts";
import { groupedHit, toolsTaking, unboundedAs } from "../support/tools.ts";

export const rule: Rule = {
  id: "unbounded-path",
  category: "capability",
  severity: "info",
  title: "A tool takes any file path",
  why: "Only the server's own checks, which a listing cannot show, keep the model away from your other files.",
  fix: "Limit the server to the folders that it needs, by its own options or with `toolward wrap --install --sandbox`.",
  details:
    "Fires once for a server whose tools take a local path that no `enum`, `const` or `pattern` narrows. Paths in a hosted repository or an API are not reported, nor is a server that `wrap --sandbox` keeps to named folders.",
  cwe: [22],
  owasp: ["MCP02"],

  server: (server, { home }) =>
    hasConfinedFiles(server, home)
      ? []
      : groupedHit(toolsTaking(server, unboundedAs("path")), "any file path"),
};
