import type { Severity } from "../../model/severity.ts";
import { wordSet } from "../../platform/text/names.ts";
import type { Rule } from "../rule.ts";
import { quoted, variablesOf } from "../support/launch.ts";

const LOADS_CODE = wordSet(
  "LD_PRELOAD LD_AUDIT DYLD_INSERT_LIBRARIES BASH_ENV PYTHONSTARTUP DOTNET_STARTUP_HOOKS NPM_CONFIG_SCRIPT_SHELL",
);
const CHANGES_SEARCH = wordSet(
  "LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FRAMEWORK_PATH NODE_PATH PYTHONPATH PYTHONHOME PERL5LIB RUBYLIB",
);
const NODE_LOADING =
  /(?:^|[\s"'])(?:-r|--require|--import|--(?:experimental[-_])?loader|--inspect(?:-brk|-wait)?)(?:[\s="']|$)/;
/** Loaders that projects set for themselves, by the name of the package. */
const USUAL_LOADER =
  /(?:-r|--require|--import|--(?:experimental-)?loader)[ =](?:tsx(?:\/[a-z]+)?|ts-node\/(?:register|esm)|dotenv\/config|tsconfig-paths\/register|source-map-support\/register)(?=\s|$)/g;
const JAVA_LOADING = /-(?:javaagent|agentpath|agentlib):|-XX:On\w*Error/;
/** Variables that mostly carry harmless tuning, with the options in them that load code. */
const LOADING_OPTIONS = new Map([
  ["NODE_OPTIONS", NODE_LOADING],
  ["NPM_CONFIG_NODE_OPTIONS", NODE_LOADING],
  ["JAVA_TOOL_OPTIONS", JAVA_LOADING],
  ["JDK_JAVA_OPTIONS", JAVA_LOADING],
  ["_JAVA_OPTIONS", JAVA_LOADING],
  ["RUBYOPT", /(?:^|\s)-r/],
  ["PERL5OPT", /(?:^|\s)-[Mmd]/],
]);

export const rule: Rule = {
  id: "loader-variable",
  category: "config",
  severity: "high",
  title: "A variable makes the server's runtime load other code",
  why: "That code runs before the server does, whatever package and version the command names.",
  fix: "Remove the variable, unless you added it and know the code that it loads.",
  details:
    "Fires on `LD_PRELOAD`, `BASH_ENV` and their like, and on `NODE_OPTIONS` or `JAVA_TOOL_OPTIONS` with an option that loads code or opens a debugger. Search paths such as `PYTHONPATH` and usual loaders such as `--import tsx` are low. Tuning such as `--max-old-space-size` is no finding.",
  cwe: [427],
  owasp: ["MCP05"],

  *server(server) {
    for (const { name, value, location } of variablesOf(server)) {
      const severity = value && severityOf(name.toUpperCase(), value);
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

function severityOf(name: string, value: string): Severity | undefined {
  const loading = LOADING_OPTIONS.get(name);
  if (LOADS_CODE.has(name) || loading?.test(value.replace(USUAL_LOADER, ""))) return "high";
  return CHANGES_SEARCH.has(name) || loading?.test(value) ? "low" : undefined;
}
