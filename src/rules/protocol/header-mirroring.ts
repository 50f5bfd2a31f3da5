import { mirroredParameters } from "../../analysis/schemas/mirrored.ts";
import { fieldOf } from "../../analysis/schemas/subschemas.ts";
import { takesSecret } from "../../analysis/tools/credentials.ts";
import { asText } from "../../model/json.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { MAX_PER_SUBJECT } from "../support/injection.ts";

export const rule: Rule = {
  id: "header-mirroring",
  category: "protocol",
  severity: "medium",
  title: "A tool copies a secret into an HTTP header, or names a header wrongly",
  why: "Clients copy a parameter with x-mcp-header into a header, which proxies read and log. Over HTTP they must drop a tool whose x-mcp-header is invalid.",
  fix: "Take x-mcp-header off secrets. Give each other one a unique HTTP token as its name, on a string, integer or boolean property.",
  details:
    "A password, key or token in a header is medium, as is a line break in a header's name. Any other invalid or repeated `x-mcp-header` is low.",
  cwe: [532, 113],
  owasp: ["MCP01"],

  *server({ surface }) {
    for (const { name, inputSchema } of surface?.tools ?? []) {
      const hits = mirroredParameters(inputSchema).flatMap(({ header, path, schema, fault }) => {
        const isSecret = [String(path.at(-1)), asText(header)].some((each) => takesSecret(each, schema));
        if (!isSecret && !fault) return [];
        return {
          subject: { kind: "tool", name },
          field: fieldOf(path),
          severity: isSecret || /[\r\n]/.test(asText(header)) ? "medium" : "low",
          message: isSecret
            ? `${name} has clients copy a secret into an HTTP header.`
            : `An x-mcp-header of ${name} ${fault}, so clients must drop the tool.`,
          evidence: shortened(JSON.stringify(header), 200),
        } as const;
      });
      yield* hits.slice(0, MAX_PER_SUBJECT);
    }
  },
};
