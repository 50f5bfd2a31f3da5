import { CHANGES_SEARCH, loaderSeverityOf } from "../../analysis/variables.ts";
import type { Rule } from "../rule.ts";
import { quoted, variablesOf } from "../support/launch.ts";

export const rule: Rule = {
  id: "loader-variable",
  category: "config",
  severity: "high",
  title: "A variable makes the server's runtime load other code",
  why: "That code runs before the server does, whatever package and version the command names.",
  fix: "Remove the variable, unless you added it and know the code that it loads.",
  details:
    "Fires on `LD_PRELOAD`, `BASH_ENV` and the like, and on `NODE_OPTIONS` or `JAVA_TOOL_OPTIONS` with an option that loads code or opens a debugger. Search paths such as `PYTHONPATH` and usual loaders such as `--import tsx` are low. Tuning such as `--max-old-space-size` is not reported.",
  cwe: [427],
  owasp: ["MCP05"],

  *server(server) {
    for (const { name, value, location } of variablesOf(server)) {
      const severity = value && loaderSeverityOf(name.toUpperCase(), value);
      if (!severity) continue;
      const effect = CHANGES_SEARCH.has(name.toUpperCase())
        ? "changes where it finds its libraries"
        : "loads other code into it";
      yield {
        severity,
        message: `${server.declared.name} is started with ${name}, which ${effect}.`,
        field: `env.${name}`,
        evidence: quoted(server, `${name}=${value}`),
        location,
      };
    }
  },
};
