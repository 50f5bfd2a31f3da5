// `npm run selfcheck` turns Toolward on its own MCP server. Any finding fails it, whatever its severity.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { AuditReport } from "../src/model/report.ts";
import type { ScreenReport } from "../src/model/screen.ts";
import { needsAttention, type SelftestReport } from "../src/model/selftest.ts";
import { healthServices, published, serviceVariables } from "../test/support/health-services.ts";

const CLI = resolve("dist/cli.cjs");
const SERVER = { command: process.execPath, args: [CLI, "serve"] };
const EXAMPLES = {
  check_server: { target: "npm:notes" },
  scan_config: {},
  explain_finding: { rule: "toxic-flow" },
};

const home = mkdtempSync(join(tmpdir(), "toolward-selfcheck-"));
// The self-test calls the tools with made-up names, which no real registry should be asked about.
const registry = createServer(healthServices({ routes: published("notes") }).handle);

function toolward<Report>(...args: string[]): Promise<Report> {
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  return new Promise((done, fail) => {
    execFile(process.execPath, [CLI, ...args], { cwd: home, env }, (error, stdout) =>
      stdout ? done(JSON.parse(stdout)) : fail(error),
    );
  });
}

function tell(summary: string, problems: string[]): void {
  console.log([`${summary}, ${problems.length} findings`, ...problems].join("\n  "));
  if (problems.length > 0) process.exitCode = 1;
}

async function audit(): Promise<void> {
  writeFileSync(join(home, ".mcp.json"), JSON.stringify({ mcpServers: { toolward: SERVER } }));
  const report = await toolward<AuditReport>("audit", ".mcp.json", "--spawn", "--no-config", "--json");
  tell(`audit: ${report.verdict}, ${report.servers[0]?.tools.length} tools`, [
    ...report.findings.map(({ rule, message }) => `${rule}: ${message}`),
    ...report.gaps.map(({ reason }) => reason),
  ]);
}

async function screen(): Promise<void> {
  const report = await toolward<ScreenReport>("screen", "--json", "--", SERVER.command, ...SERVER.args);
  const problems = report.checks.filter(({ status }) => status === "fail" || status === "not-checked");
  tell(
    `screen: ${report.checks.length} checks`,
    problems.map(({ id, detail }) => `${id}: ${detail}`),
  );
}

async function selftest(): Promise<void> {
  await once(registry.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(registry.address() as AddressInfo).port}`;
  const examples = join(home, "examples.json");
  writeFileSync(examples, JSON.stringify({ schemaVersion: 1, tools: EXAMPLES }));
  const { checks, passed, ran } = await toolward<SelftestReport>(
    ...["selftest", "--i-own-this-server", "--allow-fuzzing", "--json"],
    ...["--examples", examples],
    ...Object.entries(serviceVariables(origin)).flatMap((pair) => ["--env", pair.join("=")]),
    ...["--stdio", "--", SERVER.command, ...SERVER.args],
  );
  const untested = checks.filter(({ status }) => status === "NOT-TESTED");
  tell(
    `selftest: ${passed} of ${ran} checks passed, ${untested.length} not tested`,
    checks
      .filter(needsAttention)
      .map(({ id, detail, notes = [] }) => [`${id}: ${detail}`, ...notes].join(" ")),
  );
  for (const { id, detail } of untested) console.log(`  not tested, ${id}: ${detail}`);
}

try {
  for (const step of [audit, screen, selftest]) await step();
} finally {
  registry.close();
  rmSync(home, { recursive: true, force: true });
}
