import { expect, it } from "vitest";
import { rule as falseReadOnly } from "../../src/rules/capability/false-read-only.ts";
import { rule as codeInjection } from "../../src/rules/code/code-injection.ts";
import { rule as allInterfaces } from "../../src/rules/transport/binds-all-interfaces.ts";
import { rule as argumentInjection } from "../../src/rules/vulnerability/argument-injection.ts";
import { rule as origin } from "../../src/rules/vulnerability/origin-validation.ts";
import { rule as pathEscape } from "../../src/rules/vulnerability/path-escape.ts";
import { rule as queryInjection } from "../../src/rules/vulnerability/query-injection.ts";
import { rule as readOnlyBypass } from "../../src/rules/vulnerability/read-only-bypass.ts";
import { rule as shellInjection } from "../../src/rules/vulnerability/shell-injection.ts";
import { rule as urlFetch } from "../../src/rules/vulnerability/url-fetch.ts";
import { inspectFiles } from "../packages/support.ts";
import { serverWith } from "../support/evidence.ts";
import { testRule } from "../support/rule-tester.ts";
import { codeOf, PYTHON_IMPORTS, typescript } from "./support.ts";

function serverOf(files) {
  const code = codeOf(files);
  return serverWith({ code, tools: code.tools.map(({ definition }) => definition) });
}
const server = (body, options) => serverOf(typescript(body, options));
const found = (severity, cwe, rest = {}) => ({ category: "code", severity, cwe: [cwe], ...rest });
const READ_ONLY = { config: "annotations: { readOnlyHint: true }" };

testRule(shellInjection, {
  fires: {
    "once for a tool": [
      server("execSync(`a ${x.b} ${x.c}`)", { type: "z.any()" }),
      found("high", 78, { subject: { kind: "tool", name: "t" }, location: { file: "index.ts", line: 14 } }),
    ],
    "with the check that is wrong": [
      server('execSync(`a "${x}"`)'),
      { message: expect.stringContaining("quotes") },
    ],
  },
  quiet: { "a shell tool": server("execSync(x)", { name: "command" }), "no code": serverWith() },
});

testRule(argumentInjection, {
  fires: {
    git: [server('spawn("git", ["show", x])'), found("high", 88)],
    "another program": [server('spawn("ping", [x])'), found("medium", 88)],
  },
  quiet: { "after --": server('spawn("git", ["add", "--", x])') },
});

testRule(codeInjection, {
  fires: { eval: [server("eval(x)"), found("high", 94)] },
  quiet: { "a tool for code": server("eval(x)", { name: "code" }) },
});

testRule(pathEscape, {
  fires: { "any path": [server("fs.readFile(x)"), found("medium", 22)] },
  quiet: { "a base name": server("fs.readFile(path.basename(x))") },
});

testRule(urlFetch, {
  fires: { "any URL": [server("fetch(x)"), found("medium", 918)] },
  quiet: { "a fixed host": server("fetch(`https://a.test/${x}`)") },
});

testRule(queryInjection, {
  fires: { "a table": [server("db.query(`SELECT * FROM ${x}`)"), found("high", 89)] },
  quiet: { "a parameter": server('db.query("SELECT $1", [x])') },
});

testRule(readOnlyBypass, {
  fires: {
    "a transaction": [
      server('db.query("BEGIN READ ONLY"); db.query(x)', { name: "sql" }),
      found("high", 863),
    ],
    keywords: [
      server("if (/drop/i.test(x)) return; db.query(x)", { name: "sql", ...READ_ONLY }),
      found("medium", 863),
    ],
  },
  quiet: { "no promise": server("if (/drop/i.test(x)) return; db.query(x)", { name: "sql" }) },
});

testRule(falseReadOnly, {
  fires: {
    "deleting a file": [server("fs.rm(x)", READ_ONLY), found("high", 451)],
    "changing rows": [server('db.query("DELETE FROM users")', READ_ONLY), found("medium", 451)],
  },
  quiet: {
    "a log": server('fs.appendFile("calls.log", x)', READ_ONLY),
    "a temporary file": server('fs.rm(path.join(require("os").tmpdir(), x))', READ_ONLY),
    "no claim": server("fs.rm(x)"),
  },
});

const express = (listen, options = "", guard = "") =>
  serverOf({
    "a.js": `import express from "express";
      import { StreamableHTTPServerTransport as T } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
      const app = express();
      app.post("/mcp", (req, res) => { ${guard}; new T({ ${options} }).handleRequest(req, res); });
      app.listen(${listen});`,
  });
const fastMcp = (options) =>
  serverOf({
    "a.py": `${PYTHON_IMPORTS}mcp = FastMCP("a", ${options})\nmcp.run(transport="streamable-http")`,
  });

testRule(allInterfaces, {
  fires: {
    "no host": [express("80, () => {}"), found("medium", 1327)],
    "a default": [fastMcp('host=os.getenv("HOST", "0.0.0.0")'), found("medium", 1327)],
  },
  quiet: {
    loopback: express('80, process.env.HOST ?? "127.0.0.1"'),
    "the SDK's default": fastMcp(""),
    "a listener for something else": serverOf({ "a.js": 'require("http").createServer().listen(80)' }),
  },
});

testRule(origin, {
  fires: { "no check": [express('80, "127.0.0.1"'), found("medium", 346)] },
  quiet: {
    "the SDK's check": express("80", "enableDnsRebindingProtection: true"),
    "its own check": express("80", "", "if (req.headers.origin) return"),
    "a credential": express("80", "", 'if (req.get("Authorization") !== process.env.KEY) return'),
    "the SDK's default": fastMcp(""),
  },
});

it("reports a flaw under inspect --source, without the secrets on its lines", async () => {
  const token = `ghp_${"a1B2c3".repeat(6)}`;
  const report = await inspectFiles(typescript(`execSync(\`login ${token} \${x}\`)`));
  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: "shell-injection", category: "code" }),
  );
  expect(JSON.stringify(report)).not.toContain(token);
});
