import { runsDownload } from "../../analysis/code/malware/lines.ts";
import type { Rule } from "../rule.ts";
import { launchOf, placeOf, quoted } from "../support/launch.ts";
import { hostileActOf } from "../support/scripts.ts";

const DOES_MORE = /[;|`\n]|&&|\$\(/;

export const rule: Rule = {
  id: "shell-wrapper",
  category: "config",
  severity: "low",
  title: "A server is started through a shell",
  why: "A script can do more than start the server, and the shell reads the values of variables as code or file patterns.",
  fix: "Name the program in `command` and its arguments in `args`; set variables in `env`.",
  details:
    "Fires on `sh -c`, `powershell -Command` and the like; medium when the script chains, pipes or substitutes commands. A single command behind `cmd /c`, which Windows needs for `npx`, is not reported. A script that `download-and-run` or `hostile-command` reports is not repeated here.",
  cwe: [78],
  owasp: ["MCP05"],

  *server(server) {
    const { shellScripts = [], wrappers = [] } = launchOf(server) ?? {};
    if (shellScripts.some((each) => runsDownload(each) || hostileActOf(each))) return;
    const chained = shellScripts.find((each) => DOES_MORE.test(each));
    const isCmdOnly = shellScripts.length === 1 && wrappers.includes("cmd");
    const script = chained ?? (isCmdOnly ? undefined : shellScripts[0]);
    if (!script) return;
    yield {
      severity: chained ? "medium" : "low",
      message: `${server.declared.name} is started by a shell script${chained ? " that runs several commands" : ""}.`,
      evidence: quoted(server, script),
      location: placeOf(server, script),
    };
  },
};
