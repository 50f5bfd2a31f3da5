import { counted } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "stray-output",
  category: "protocol",
  severity: "low",
  title: "The server logs to standard output",
  why: "Standard output carries the protocol. Some clients drop the connection at the first line that is not a message.",
  fix: "Send logs and build output to standard error.",
  details: "Fires once per server. The lines are skipped, and the server is checked as usual.",

  *server({ declared, session }) {
    if (!session?.strayOutput) return;
    const { lines, sample } = session.strayOutput;
    yield {
      message: `${declared.name} wrote ${counted(lines, "line")} of non-protocol text to standard output.`,
      evidence: sample,
    };
  },
};
