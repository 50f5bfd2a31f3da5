import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { discoverFile, usual } from "./support.ts";

const ENV = { NAME: "value", EMPTY: "" };
const ROOTS = { ".vscode/mcp.json": "servers", "opencode.json": "mcp", "crush.json": "mcp" };
const config = (name, entry) => ({ [ROOTS[name] ?? "mcpServers"]: { s: entry } });

describe("references", () => {
  it.for([
    [".mcp.json", "${NAME}-${MISSING:-other}-${EMPTY:-}", "value-other-"],
    [".mcp.json", "${MISSING:-${NAME}/x}", "value/x"],
    [".mcp.json", "$NAME", "$NAME"],
    [".cursor/mcp.json", "${env:NAME}${/}${workspaceFolderBasename}", "value/project"],
    [".cursor/mcp.json", "${NAME}", "${NAME}"],
    [".vscode/mcp.json", "${workspaceFolder}/a:${userHome}", "CWD/a:HOME"],
    [".gemini/settings.json", "$NAME/${NAME}", "value/value"],
    ["opencode.json", "{env:NAME} {file:note.txt}", "value noted"],
    [".devin/mcp_config.json", "${file:../note.txt}", "noted"],
    [".continue/config.json", "${{ secrets.NAME }}", "value"],
    ["claude_desktop_config.json", "${NAME}", "${NAME}"],
    ["claude_desktop_config.json", "~/notes", "HOME/notes"],
    ["any.json", "${NAME} ${env:NAME}", "value value"],
  ])("in %s, %s", async ([name, written, expected]) => {
    const content = config(name, { command: "demo", args: [written] });
    const { servers, host } = await discoverFile(name, content, ENV, { "project/note.txt": "noted\n" });
    expect(servers).toMatchObject([
      {
        endpoint: { args: [expected.replace(/CWD|HOME/g, (name) => host[name.toLowerCase()])] },
        unresolved: [],
        written: [{}, { text: written }],
      },
    ]);
  });

  it.for([
    [
      ".mcp.json",
      { command: "demo", args: ["${MISSING}", "${constructor}"] },
      ["${MISSING}", "${constructor}"],
    ],
    [".vscode/mcp.json", { url: "https://${input:host}/mcp" }, ["${input:host}"]],
    [".vscode/mcp.json", { command: "demo", envFile: ".env" }, ["envFile .env"]],
    ["claude_desktop_config.json", { command: "${TOOLS:-hidden}/demo" }, ["${TOOLS}"]],
    [".mcp.json", { command: "sh", args: ["-c", 'X=1; demo "${X}"'] }, []],
  ])("unresolved in %s: %j", async ([name, entry, expected]) => {
    const [server] = (await discoverFile(name, config(name, entry))).servers;
    expect(server.unresolved.map(({ reference }) => reference)).toEqual(expected);
  });

  it("an env file lies under the entry's own variables, and its values count as private", async () => {
    const entry = { command: "demo", envFile: "${workspaceFolder}/.env", env: { B: "${env:NAME}" } };
    const files = { "project/.env": '\uFEFF# note\r\nA="from file"\r\nB=2\r\n' };
    const [server] = (await discoverFile(".vscode/mcp.json", { servers: { s: entry } }, ENV, files)).servers;
    expect(server.endpoint.env).toEqual({ A: "from file", B: "value" });
    expect(server.expandedValues.map(({ value }) => value)).toEqual(
      expect.arrayContaining(["from file", "value"]),
    );
  });

  it("a bridge expands its headers from the entry's variables", async () => {
    const entry = {
      command: "npx",
      args: ["mcp-remote", "https://a.test", "--header", "X-Key:${KEY}"],
      env: { KEY: "k" },
    };
    expect((await discoverFile(".mcp.json", usual(entry))).servers).toMatchObject([
      { unresolved: [], launch: { bridge: { url: "https://a.test", headers: { "X-Key": "k" } } } },
    ]);
  });

  it.for(["discover", "audit"])("%s names what is unresolved in a gap", async (command) => {
    const project = folderWith({ ".mcp.json": usual({ command: "${MISSING}/demo" }) });
    const { gaps } = (await toolward([command, project, "--json"])).json();
    expect(gaps).toMatchObject([{ server: "s", reason: expect.stringContaining("${MISSING}") }]);
  });
});

it("side commands are findings and are never run", async () => {
  const project = folderWith({
    ".mcp.json": usual({ type: "http", url: "http://127.0.0.1:1/mcp", headersHelper: "touch ran" }, "helper"),
    "crush.json": { mcp: { shell: { command: "true", args: ["$(touch ran)"] } } },
    ".vscode/mcp.json": {
      inputs: [{ id: "key", type: "command", command: "vault.read" }],
      servers: { input: { command: "true", args: ["${input:key}"] }, plain: { command: "true" } },
    },
  });
  const { findings } = (await toolward(["audit", ".", "--spawn", "--json"], { cwd: project })).json();
  const servers = findings.filter(({ rule }) => rule === "side-command").map(({ server }) => server);
  expect(servers.sort()).toEqual(["helper", "input", "shell"]);
  expect(existsSync(join(project, "ran"))).toBe(false);
});

it.for(["A=1\rB=2\r", "\tA=1\n\t\n\texport  B=2", "stray line\nA=1\nB=2", "A=1\nB=2\n#C=3"])(
  "reads the env file %j",
  async (text) => {
    const config = { mcpServers: { s: { command: "demo", envFile: ".env" } } };
    const { servers } = await discoverFile("mcp.json", config, {}, { "project/.env": text });
    expect(servers[0].endpoint.env).toEqual({ A: "1", B: "2" });
  },
);
