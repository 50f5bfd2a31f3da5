import type { Rule } from "../rule.ts";
import { hasConfinedFiles, hasConfinedNetwork } from "../support/confinement.ts";
import { autoApprovalOf, parameterHit, toolsTaking, unboundedAs } from "../support/tools.ts";

export const rule: Rule = {
  id: "unbounded-command",
  category: "capability",
  severity: "low",
  title: "A tool runs any command or code",
  why: "Any text that misleads the model can become a program that runs with the server's rights.",
  fix: "Read each call before you approve it, confine the server with `toolward wrap --install --sandbox`, or switch the tool off.",
  details:
    "Fires on a command, script or code parameter that no `enum`, `const` or `pattern` narrows. It is medium when the tool is auto-approved, and one step lower when `wrap --sandbox` keeps the server to named folders and hosts.",
  cwe: [78],
  owasp: ["MCP05"],

  *server(server, { home }) {
    const isConfined = hasConfinedFiles(server, home) && hasConfinedNetwork(server);
    const [usual, approved] = isConfined ? (["info", "low"] as const) : (["low", "medium"] as const);
    for (const match of toolsTaking(server, unboundedAs("command"))) {
      const isApproved = autoApprovalOf(server)(match.tool.name);
      const predicate = `runs any command or code that it is given${isConfined ? ", inside its sandbox" : ""}${isApproved ? ", without your approval" : ""}`;
      yield { ...parameterHit(match, predicate), severity: isApproved ? approved : usual };
    }
  },
};
