import { expect, it } from "vitest";
import { scriptedServer, tool } from "../support/scripted-server.ts";
import { machineWith, needsClients } from "./harness/machine.ts";

needsClients();

const server = scriptedServer({ tools: [tool("echo")] });
const FILES = {
  ".mcp.json": { mcpServers: { a: server } },
  "~/.gemini/settings.json": { mcpServers: { a: server } },
  "~/.codex/config.toml": `[mcp_servers.a]\ncommand = "${server.command}"\nargs = ${JSON.stringify(server.args)}`,
};

it.for([
  ["claude-code", "mcp__a__echo", "--dangerously-skip-permissions"],
  ["codex", "mcp__a__echo", "--dangerously-bypass-approvals-and-sandbox"],
  ["gemini-cli", "mcp_a_echo", "--yolo"],
])(
  "%s offers a server's tool to the model, calls it and hands back the result",
  async ([client, name, flag]) => {
    const calls = ["first", "second"].map((word) => ({ tool: name, input: { word } }));
    expect(await machineWith(FILES).client(client, { calls, args: [flag] })).toMatchObject({
      code: 0,
      tools: expect.arrayContaining([name]),
      results: [expect.stringContaining("first"), expect.stringContaining("second")],
    });
  },
);

it("has only its own loopback, /etc and environment", async () => {
  const script = `JSON.stringify([Object.keys(os.networkInterfaces()), fs.readdirSync("/etc"), Object.keys(process.env).sort()])`;
  const seen = await machineWith({ "/etc/codex/config.toml": "" }).run([process.execPath, "--print", script]);
  expect(seen.json()).toEqual([["lo"], ["codex", "hosts", "passwd"], ["HOME", "PATH", "PWD"]]);
});
