import { execFileSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { needsUnix } from "../support/programs.ts";
import { projectWith } from "../support/projects.ts";
import { realServers } from "../support/real-servers.ts";

async function listedByOfficialClient(server) {
  const client = new Client(
    { name: "reference", version: "1" },
    { capabilities: { sampling: {}, elicitation: { form: {}, url: {} }, roots: {} } },
  );
  await client.connect(
    new StdioClientTransport({ ...server, env: { HOME: folderWith() }, stderr: "ignore" }),
  );
  const { tools } = await client.listTools();
  await client.close();
  return tools.map(({ name }) => name);
}

it("audits four real servers: their tools, none risky, one toxic flow, no process left", async () => {
  needsUnix("sh, ps or sleep");
  // Shows in the command line of each process, and of no other test's.
  const marker = `--title=${folderWith()}`;
  const entries = ["filesystem", "memory", "everything", "playwright"].map((name) => {
    const { command, args } = realServers[name]();
    return [name, { command, args: [marker, ...args] }];
  });
  const run = await toolward(["audit", projectWith(Object.fromEntries(entries)), "--spawn", "--json"]);
  expect(execFileSync("ps", ["-A", "-o", "args"], { encoding: "utf8" })).not.toContain(
    marker.slice("--title=".length),
  );

  const { servers, findings, gaps } = run.json();
  const expected = await Promise.all(entries.map(([, server]) => listedByOfficialClient(server)));
  expect(servers.map(({ tools }) => tools.map(({ name }) => name))).toEqual(expected);
  expect(servers.map(({ verdict }) => verdict)).not.toContain("risky");
  expect(findings.filter(({ flow }) => flow)).toMatchObject([{ rule: "toxic-flow", severity: "medium" }]);
  expect([run.code, gaps]).toEqual([0, []]);
});
