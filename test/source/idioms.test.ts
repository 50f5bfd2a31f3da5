import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { codeOf, IMPORTS, PYTHON_IMPORTS } from "./support.ts";

// `=== title: tool class` starts a server and `--- path` a file. `«flawed¦fixed»` gives both forms.

const STARTS = [
  [
    /(?:^|src\/)index\.[jt]s$/,
    /\b(?:server|low)\.|FastMCP/,
    `${IMPORTS}const server = new McpServer({}), low = new Server({});\n`,
  ],
  [/server\.py$/, /./, `${PYTHON_IMPORTS}mcp = FastMCP("demo")\n`],
];

function flawsOf(server, form) {
  const files = server
    .replace(/«(.*?)¦(.*?)»/g, form)
    .split(/^--- /m)
    .slice(1)
    .map((file) => {
      const [, path, text] = /(.*?)\n(.*)/s.exec(file);
      const start = STARTS.find(([name, use]) => name.test(path) && use.test(text))?.[2] ?? "";
      return [path, start + text];
    });
  const { flaws, tools } = codeOf(Object.fromEntries(files));
  return tools.length > 0 ? [...new Set(flaws.map((flaw) => `${flaw.tool} ${flaw.class}`))] : "no tool";
}

describe.each(["typescript", "python"])("%s", (language) => {
  const servers = readFileSync(new URL(`idioms/${language}.txt`, import.meta.url), "utf8")
    .split(/^=== /m)
    .slice(1)
    .map((server) => [.../(.*): (.*)/.exec(server).slice(1), server]);

  it.each(servers)("tells the flaw from its fix in %s", (_, flaw, server) => {
    expect([flawsOf(server, "$1"), flawsOf(server, "$2")]).toEqual([[flaw], []]);
  });
});
