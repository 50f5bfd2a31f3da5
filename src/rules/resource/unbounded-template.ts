import type { Severity } from "../../model/severity.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { breadthOf, pathOfUri } from "../support/paths.ts";

export const rule: Rule = {
  id: "unbounded-template",
  category: "resource",
  severity: "medium",
  title: "A resource template covers any file or any host",
  why: "Whoever fills in the template chooses what is read, and reading a resource often needs no approval.",
  fix: "Limit the server to one folder or host. Its author should fix that part of the template and refuse `..`.",
  details:
    "Fires on a `file:` template that starts at the root or a home folder, such as `file:///{path}`, and on a template whose scheme or whole web host is a variable. A `file:` template under a fixed folder is low when its variable may hold slashes (`{+path}`), and otherwise not reported.",
  cwe: [22],
  owasp: ["MCP02"],

  *server({ surface }, { home }) {
    for (const { uriTemplate } of surface?.resourceTemplates ?? []) {
      const [reach, severity] = reachOf(uriTemplate, home) ?? [];
      if (!reach) continue;
      yield {
        subject: { kind: "template", name: uriTemplate },
        severity,
        message: `This template can be filled in to reach ${reach}.`,
        evidence: shortened(uriTemplate, 200),
      };
    }
  },
};

function reachOf(template: string, home: string): [reach: string, Severity] | undefined {
  const variableAt = template.indexOf("{");
  if (variableAt < 0) return undefined;
  if (variableAt === 0 || /^https?:\/\/\{[^}]*\}(?:[/:{]|$)/i.test(template))
    return ["any address", "medium"];
  if (!/^(?:file|fs|filesystem):/i.test(template)) return undefined;
  const folder = pathOfUri(template.slice(0, variableAt)).replace(/^localhost\b|^\/(?=[a-z]:)/i, "");
  const breadth = breadthOf(folder || "/", home);
  if (breadth) return [breadth === "root" ? "any file on the disk" : "any file in a home folder", "medium"];
  return /\{\+|\*\}/.test(template)
    ? ["files outside its folder, unless the server checks", "low"]
    : undefined;
}
