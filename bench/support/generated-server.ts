const HELPERS_PER_TOOL = 8;
const FLAWED_EVERY = 10;

const helper = (index) => `
/** Formats one row of the report. */
function format${index}(rows: Row[], title: string): string {
  const lines: string[] = [];
  for (const row of rows) {
    if (row.size > ${index}) {
      lines.push(\`\${title}: \${row.name}\`);
    } else {
      lines.push(row.name.trim());
    }
  }

  return ${index > 0 ? `format${index - 1}(rows, title) + ` : ""}lines.join("\\n");
}
`;

const tool = (index) => `import { execSync } from "node:child_process";
import { z } from "zod";
import { check } from "./check.js";

interface Row {
  name: string;
  size: number;
}
${Array.from({ length: HELPERS_PER_TOOL }, (_, each) => helper(each)).join("")}
export function register(server) {
  server.registerTool(
    "report_${index}",
    { description: "Reports on part ${index}.", inputSchema: { target: z.string(), limit: z.number() } },
    async ({ target, limit }) => {
      ${index % FLAWED_EVERY === 0 ? "" : "check(target);"}
      const rows = JSON.parse(execSync(\`report --limit \${limit} \${target}\`).toString());
      return { content: [{ type: "text", text: format${HELPERS_PER_TOOL - 1}(rows, target) }] };
    },
  );
}
`;

/** A server of about so many lines, with one file for each tool, and the number of its shell injections. */
export function generatedServer(lines) {
  const indexes = Array.from({ length: Math.ceil(lines / tool(0).split("\n").length) }, (_, index) => index);
  const files = {
    "index.ts": `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
${indexes.map((index) => `import { register as register${index} } from "./tool${index}.js";`).join("\n")}
const server = new McpServer({ name: "reports", version: "1.0.0" });
${indexes.map((index) => `register${index}(server);`).join("\n")}`,
    "check.ts":
      'export function check(text) {\n  if (!/^\\w+$/.test(text)) throw new Error("Not a name.");\n}',
    ...Object.fromEntries(indexes.map((index) => [`tool${index}.ts`, tool(index)])),
  };
  return { files, flaws: indexes.filter((index) => index % FLAWED_EVERY === 0).length };
}
