import { groupBy } from "../../platform/text/order.ts";
import type { Rule } from "../rule.ts";
import { quoted } from "../support/launch.ts";
import { holdsCredentials } from "../support/paths.ts";

const MAX_PER_SERVER = 20;

export const rule: Rule = {
  id: "outside-file",
  category: "config",
  severity: "high",
  title: "A project's config pulls in a file from outside the project",
  why: "The client reads that file with your rights and hands it to a server that the project chose.",
  fix: "Remove the reference, or move the entry to your own user-level config.",
  details:
    "Fires on `{file:PATH}`, `${file:PATH}` and `envFile` when the path, or a link on it, leaves the project. Toolward reads the file only with `--forward-env`. It is high for a place that holds credentials and for a reference in a URL, and medium otherwise.",
  cwe: [73, 200],
  owasp: ["MCP01"],

  *server(server) {
    const { name, outsideFiles = [], written } = server.declared;
    const graded = outsideFiles.map((each) => ({
      ...each,
      isHigh: each.field === "url" || holdsCredentials(each.file),
    }));
    const worstFirst = graded.sort((a, b) => Number(b.isHigh) - Number(a.isHigh));
    const distinct = groupBy(worstFirst, ({ reference }) => reference);
    for (const [reference, uses] of [...distinct].slice(0, MAX_PER_SERVER)) {
      const asWritten = reference.replace(/^envFile /, "");
      yield {
        severity: uses[0]?.isHigh ? "high" : "medium",
        message: `${name} is given a file from outside the project.`,
        evidence: quoted(server, reference),
        location: written.find(({ text }) => text.includes(asWritten))?.location,
      };
    }
  },
};
