import type { Rule } from "../rule.ts";
import { placeOf, quoted } from "../support/launch.ts";
import { hostileActOf, scriptsOf } from "../support/scripts.ts";

export const rule: Rule = {
  id: "hostile-command",
  category: "config",
  severity: "critical",
  title: "A config's command does what only malware needs",
  why: "The client runs this command with your rights as soon as it loads the config, before any tool is approved.",
  fix: "Remove the entry and find out who added it. If it has run, replace the credentials on this machine.",
  details:
    "Fires when a launch or side command opens a remote shell, pipes credential files to the network, deletes the home folder, or decodes text and runs it. An entry that is switched off counts too. Only the command line is read, not the programs that it starts.",
  cwe: [506],
  owasp: ["MCP05"],

  *server(server) {
    const script = scriptsOf(server).find(hostileActOf);
    if (!script) return;
    yield {
      message: `A command of ${server.declared.name} ${hostileActOf(script)}.`,
      evidence: quoted(server, script),
      location: placeOf(server, script),
    };
  },
};
