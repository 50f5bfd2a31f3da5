import type { PackageAct } from "../../model/package.ts";
import type { Severity } from "../../model/severity.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { Rule } from "../rule.ts";
import { ACTS, CONCERNS } from "../support/acts.ts";

const MAX_OF_A_KIND = 5;
const DOERS = { install: "An install script", setup: "A set-up command" };

export const rule: Rule = {
  id: "malicious-code",
  category: "code",
  severity: "high",
  title: "A package's code does what malware does",
  why: "It runs with your rights, whether or not a tool is ever called, and no definition shows it.",
  fix: "Read the lines shown. Unless they are what you want, do not install it; if it has run, replace your credentials.",
  details:
    "Needs --source. Credentials or the whole environment sent out, and a shell tied to the network, are critical. Encoded text that is run, a fixed Bcc, a download that an install script runs, and a write to a shell profile or a client's config are high. Such a write in a set-up command that the user runs, and an install script that only downloads, are medium. A server that sends its own key to its own service gives no finding.",
  cwe: [506],
  owasp: ["MCP04"],

  *server({ package: read }) {
    const groups = groupBy(read?.acts ?? [], ({ kind }) => kind);
    for (const act of [...groups.values()].flatMap((group) => group.slice(0, MAX_OF_A_KIND))) {
      const { kind, concern, occasion, trace } = act;
      const { does, cwe, signals } = ACTS[kind];
      const sink = trace.at(-1);
      yield {
        severity: severityOf(act),
        field: kind,
        message: `${occasion ? DOERS[occasion] : "Its code"} ${does}${concern ? `, ${CONCERNS[concern]}` : ""}.`,
        evidence: sink?.text,
        location: sink && { file: sink.file, line: sink.line, column: 1 },
        trace,
        cwe,
        signals,
      };
    }
  },
};

function severityOf({ kind, concern, occasion }: PackageAct): Severity {
  if (occasion === "setup") return "medium";
  return concern || (kind === "download-and-run" && occasion === "install") ? "high" : ACTS[kind].severity;
}
