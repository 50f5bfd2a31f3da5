import type { Rule } from "../rule.ts";
import { autoApprovalOf, parameterHit, toolsTaking, unboundedAs } from "../support/tools.ts";

export const rule: Rule = {
  id: "unbounded-command",
  category: "capability",
  severity: "low",
  title: "A tool runs any command or code",
  why: "Any text that misleads the model can become a program that runs with the server's rights.",
  fix: "Read each call before you approve it, run the server in a container, or switch the tool off.",
  details:
    "Fires on a command, script or code parameter that no `enum`, `const` or `pattern` narrows. It is medium when the tool is auto-approved.",
  cwe: [78],
  owasp: ["MCP05"],

  *server(server) {
    for (const match of toolsTaking(server, unboundedAs("command"))) {
      const isApproved = autoApprovalOf(server)(match.tool.name);
      const predicate = `runs any command or code that it is given${isApproved ? ", without your approval" : ""}`;
      yield { ...parameterHit(match, predicate), severity: isApproved ? "medium" : "low" };
    }
  },
};
