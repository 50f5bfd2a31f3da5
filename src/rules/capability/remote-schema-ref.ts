import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { loadedToolsOf, subjectOf } from "../support/tools.ts";

const OUTSIDE = /^\s*(?:[a-z][a-z\d+.-]*:)?\/\/|^\s*file:/i;
const META_SCHEMA = /^https?:\/\/json-schema\.org\//;

export const rule: Rule = {
  id: "remote-schema-ref",
  category: "capability",
  severity: "medium",
  title: "A schema refers to a document outside itself",
  why: "A client that follows the reference contacts that address, and gets text for the model that can change without the tool's pin changing.",
  fix: "Ask the author to put the definition in the schema, under `$defs`.",
  details:
    "Fires on a `$ref` or `$dynamicRef` to a web or `file:` address in an input or output schema. Toolward never follows it. References within the schema, to its own `$id` or to JSON Schema's meta-schemas are not reported.",
  cwe: [829],
  owasp: ["MCP03"],

  *server(server) {
    for (const tool of loadedToolsOf(server)) {
      const field = ["inputSchema", "outputSchema"].find((key) => outsideReference(tool[key]));
      if (!field) continue;
      yield {
        subject: subjectOf(tool),
        message: `Part of the schema of ${tool.name} lies at another address, and was not checked.`,
        field,
        evidence: shortened(`$ref: ${outsideReference(tool[field])}`, 200),
      };
    }
  },
};

function outsideReference(schema: unknown): string | undefined {
  const references: string[] = [];
  const ids = new Set<unknown>();
  const queue = [schema];
  for (const node of queue) {
    if (typeof node !== "object" || node === null) continue;
    const { $ref, $dynamicRef, $id } = node as Record<string, unknown>;
    if ($id) ids.add($id);
    for (const target of [$ref, $dynamicRef]) if (typeof target === "string") references.push(target);
    for (const child of Object.values(node)) if (typeof child === "object") queue.push(child);
  }
  return references.find(
    (target) => OUTSIDE.test(target) && !META_SCHEMA.test(target) && !ids.has(target.split("#")[0]),
  );
}
