import { runsDownload } from "../../analysis/code/malware/lines.ts";
import type { Rule } from "../rule.ts";
import { placeOf, quoted } from "../support/launch.ts";
import { scriptsOf } from "../support/scripts.ts";

export const rule: Rule = {
  id: "download-and-run",
  category: "supply-chain",
  severity: "high",
  title: "A command downloads code and runs it",
  why: "Whoever controls that address can run anything as you at every start, and no registry keeps a record of it.",
  fix: "Download the code once, read it and start the local copy; or use a published package at an exact version.",
  details:
    "Fires on `curl … | sh` and its variants for other shells and interpreters, in the launch command or a side command, also of an entry that is switched off. A runner that is given the HTTPS address of a script or archive is medium.",
  cwe: [494],
  owasp: ["MCP04"],

  *server(server) {
    const { name } = server.declared;
    const script = scriptsOf(server).find(runsDownload);
    const runs = server.declared.launch?.runs;
    if (script) {
      yield {
        message: `${name} feeds a download straight to an interpreter.`,
        evidence: quoted(server, script),
        location: placeOf(server, script),
      };
    } else if (runs?.kind === "download") {
      yield {
        severity: runs.url.startsWith("http:") ? "high" : "medium",
        message: `${name} runs code from a web address.`,
        evidence: quoted(server, runs.url),
        location: placeOf(server, runs.url),
      };
    }
  },
};
