import { truncateSync } from "node:fs";
import { join, normalize } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { parseJson } from "../../src/collect/discover/formats/json.ts";
import { zip } from "../packages/support.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { discoverFile, discoverOn, machineWith, namesOf, usual } from "./support.ts";

const SAMPLES = {
  json: '{\n  // note\n  "mcpServers": {\n    "café": { "command": "demo", "args": [1.10, true, null], "env": { "A": 2, "B": null, }, },\n  },\n}\n',
  toml: '# note\n\n\n[mcp_servers."café"]\ncommand = "demo"\nargs = [1.10, true]\nenv = { A = 2 }\n',
  yaml: "# note\nbase: &base {command: demo}\nmcpServers:\n  - name: café\n    <<: *base\n    args: [1.10, true]\n    env: {A: 2, B: }\n",
};
const SAVED = {
  "as it is": (text) => text,
  "with a BOM": (text) => `\uFEFF${text}`,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "as UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "as UTF-16BE without a BOM": (text) => Buffer.from(text, "utf16le").swap16(),
  "as Windows-1252": (text) => Buffer.from(text, "latin1"),
};

describe.for(Object.entries(SAMPLES))("%s", ([, text]) => {
  it.for(Object.entries(SAVED))("saved %s, under a name that tells nothing", async ([, save]) => {
    const { servers, gaps } = await discoverFile("my settings", save(text));
    expect(gaps).toEqual([]);
    expect(servers).toMatchObject([{ name: "café", origin: { location: { line: 4 } } }]);
    expect(servers[0].endpoint).toMatchObject({ command: "demo", args: ["1.10", "true"] });
    expect(servers[0].endpoint.env).toEqual({ A: "2" });
  });

  it("gives servers or a located gap, however it is damaged", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(text.length),
        fc.nat(8),
        fc.string({ maxLength: 3 }),
        async (at, cut, noise) => {
          const { gaps } = await discoverFile("config", text.slice(0, at) + noise + text.slice(at + cut));
          for (const { location } of gaps) expect(location.line).toBeGreaterThan(0);
        },
      ),
    );
  });
});

describe("a file that cannot be parsed", () => {
  it.for([
    ["a.json", '{\n  "a": "hunter2"\n  "b": 1\n}', "line 3, column 3: a comma is missing"],
    ["a.json", '{"a": "C:\\Users\\hunter2"}', "a backslash in a string is not doubled"],
    ["a.json", '{"a": hunter2}', "line 1, column 7: text stands outside double quotes"],
    ["a.json", '"hunter2"', "a single value"],
    ["a.json", "[".repeat(100_000), "deeper than the limit of 200"],
    ["a.toml", "[a]\nb = hunter2", "line 2, column 5"],
    ["a.toml", "[a]\nhunter2 = 1\nhunter2 = 2", "line 3, column 1: defining a key multiple times"],
    ["a.toml", `a = ${"[".repeat(20_000)}${"]".repeat(20_000)}`, "deeper than the limit of 200"],
    ["a.yaml", "a:\n\tb: hunter2", "line 2, column 1: a tab"],
    ["a.yaml", `a: ${"[".repeat(5_000)}${"]".repeat(5_000)}`, "deeper than the limit of 200"],
    ["a.yaml", "a: &a [*a]", "deeper than the limit of 200"],
    [
      "a.yaml",
      [..."abcdefghij"].map((k, i) => `${k}: &n${i + 1} [${Array(9).fill(i ? `*n${i}` : 1)}]`).join("\n"),
      "too many values",
    ],
    ["a.json", "```json\n{}\n```", "a Markdown code fence"],
    ["a.json", "{“a”: 1}", "typographic quotes"],
    ["a.toml", "[a]\nb\u00A0= 1", "a no-break or invisible space"],
    ["a.yaml", "- 1\n".repeat(250_001), "more than the limit of 250,000 values"],
    ["a.xml", "<a><b hunter2></a>", "a tag is malformed"],
  ])("%s (%#) is a gap that quotes nothing", async ([name, text, cause]) => {
    const { gaps } = await discoverFile(name, text);
    expect(gaps).toMatchObject([{ named: true, reason: expect.stringContaining(cause) }]);
    expect(JSON.stringify(gaps)).not.toContain("hunter2");
  });

  it("fails the command only when it was named, and the rest is still reported", async () => {
    const cwd = folderWith({ ".mcp.json": usual(), ".cursor/mcp.json": "{", "big.json": "" });
    truncateSync(join(cwd, "big.json"), 65 * 2 ** 20);
    for (const [path, code] of [
      [".", 0],
      [".cursor/mcp.json", 65],
      ["missing.json", 65],
      ["big.json", 65],
    ]) {
      const run = await toolward(["discover", ".mcp.json", path, "--json"], { cwd });
      expect([run.code, namesOf(run.json()), run.json().gaps.length], path).toEqual([code, ["s"], 1]);
    }
  });
});

describe("entries", () => {
  it("one bad entry never hides its neighbours", async () => {
    const text = `{"mcpServers": {"a": null, "b": {"command": 1}, "_note": "hello",
      "c": {"command": "demo", "args": {}, "env": null}, "__proto__": {"command": "demo"}, "d": {}}}`;
    const found = await discoverFile(".mcp.json", text);
    expect(namesOf(found)).toEqual(["b", "c", "__proto__", "d"]);
    expect(found.gaps.map(({ server, location }) => [server, location.line])).toEqual([
      ["a", 1],
      ["b", 1],
      ["c", 2],
    ]);
  });

  it.for([
    ["", "is empty"],
    [usual({ command: null, args: ["a"] }), "arguments but no command"],
    [{ mcpServers: 5 }, "not a map of servers"],
    [{ mcpserver: { s: { command: "demo" } } }, "no MCP server in any known shape"],
    [{ ...usual(), servers: { t: { command: "demo" } } }, 'also has entries under "servers"'],
  ])("says what it passed over in %j", async ([content, cause]) => {
    const { gaps } = await discoverFile(".cursor/mcp.json", content);
    expect(gaps.map(({ reason, named }) => [reason, named])).toEqual([
      [expect.stringContaining(cause), undefined],
    ]);
  });

  it("finds no server in files that only look similar", async () => {
    for (const content of [
      { name: "x", bugs: { url: "https://a.test" } },
      { openapi: "3", servers: {}, info: 1 },
    ]) {
      expect((await discoverFile("other.json", content)).servers).toEqual([]);
    }
  });

  it.for([
    [{ type: "streamableHttp", url: "https://a.test/sse" }, "http"],
    [{ transport: "Streamable_HTTP", url: "https://a.test" }, "http"],
    [{ transport: { type: "sse", url: "https://a.test" } }, "sse"],
    [{ transportType: "SSE", url: "https://a.test" }, "sse"],
    [{ url: "https://a.test/sse" }, "sse"],
    [{ type: "stdio", command: "", url: "https://a.test" }, "http"],
    [{ type: "local", command: "demo", url: "https://a.test" }, "stdio"],
  ])("%j is %s", async ([entry, transport]) => {
    expect((await discoverFile("a.json", usual(entry))).servers).toMatchObject([
      { transport, endpoint: { transport } },
    ]);
  });

  it.for([
    [
      "a.json",
      '{"theme": 1, "theme": 2, "mcpServers": {"s": {"command": "first"},\n"s": {"command": "last"}}}',
    ],
    ["a.yaml", "mcpServers: {s: {command: first},\n  s: {command: last}}"],
  ])("of a repeated key in %s the last counts, and it is reported", async ([name, text]) => {
    const { servers, configs } = await discoverFile(name, text);
    expect(servers).toMatchObject([{ endpoint: { command: "last" } }]);
    expect(configs[0].duplicateKeys).toMatchObject([{ path: ["mcpServers", "s"], location: { line: 2 } }]);
  });

  it("names a duplicate key among the gaps of discover", async () => {
    const cwd = folderWith({ ".mcp.json": '{"mcpServers":{"s":{"command":"a"},\n"s":{"command":"b"}}}' });
    const { gaps } = (await toolward(["discover", ".", "--json"], { cwd })).json();
    expect(gaps).toMatchObject([{ reason: expect.stringContaining("mcpServers.s"), location: { line: 2 } }]);
  });

  it("finds the servers of a ~/.claude.json that is mostly history", async () => {
    const history = Array.from({ length: 50_000 }, () => ({
      display: "words ".repeat(60),
      pastedContents: {},
    }));
    const { servers } = await discoverOn({
      "home/.claude.json": { projects: { "/a": { history, ...usual() } } },
    });
    expect(servers).toMatchObject([{ origin: { project: normalize("/a"), location: { line: 200_007 } } }]);
  });

  it("reads an agent file's front matter under any name", async () => {
    const text = "---\nmcpServers:\n  - s: {command: demo}\n---\nBe: brief: now";
    expect(namesOf(await discoverFile("agent.txt", text))).toEqual(["s"]);
  });

  it("keeps every server of a long map, and every project", async () => {
    const many = (value) =>
      Object.fromEntries(Array.from({ length: 1_200 }, (_, index) => [`n${index}`, value]));
    const content = { cache: many({}), mcpServers: many({ command: "demo" }), projects: many(usual()) };
    expect((await discoverFile(".claude.json", content)).servers).toHaveLength(2_400);
  });

  it("reads the manifest of a packed bundle", async () => {
    const bundle = zip({
      "manifest.json": { name: "s", server: { mcp_config: { command: "${__dirname}/run" } } },
    });
    expect((await discoverFile("a.mcpb", bundle)).servers).toMatchObject([
      { name: "s", unresolved: [{ field: "command" }] },
    ]);
    expect((await discoverFile("a.mcpb", bundle.subarray(0, 50))).gaps).toMatchObject([{ named: true }]);
  });
});

it("every JSON value is located at its own text", () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      const check = (node, value) => {
        expect(JSON.parse(text.slice(node.start, node.end))).toEqual(value);
        for (const [key, child] of node.members ?? node.items?.entries() ?? []) check(child, value[key]);
      };
      check(parseJson(text).root, JSON.parse(text));
    }),
  );
});

describe("what users of other scanners ran into", () => {
  it.for([
    ["npx -y memo-demo", ["npx", "-y", "memo-demo"]],
    ["/opt/Paint Box/paint", ["/opt/Paint Box/paint"]],
    ["/opt/Paint Box/paint --stdio", ["/opt/Paint Box/paint", "--stdio"]],
    ["/usr/local/bin/uvx memo-demo", ["/usr/local/bin/uvx", "memo-demo"]],
    [
      "C:\\Program Files\\nodejs\\node.exe C:\\a\\b.js",
      ["C:\\Program Files\\nodejs\\node.exe", "C:\\a\\b.js"],
    ],
    ['"/opt/Paint Box/paint" serve', ["/opt/Paint Box/paint", "serve"]],
    ["./bin/memo serve", ["./bin/memo", "serve"]],
    ["A=b node a.js", ["env", "A=b", "node", "a.js"]],
    ["cd a && node a.js", ["sh", "-c", "cd a && node a.js"]],
  ])("a command of %s", async ([command, words]) => {
    const [{ endpoint }] = (await discoverFile(".cursor/mcp.json", usual({ command }))).servers;
    expect([endpoint.command, ...endpoint.args]).toEqual(words);
  });

  it("OpenCode's commented config is found, and read when named", async () => {
    const text = '{"mcp": { /* ours */ "guide": {"type": "local", "command": ["node", "guide.js"],},},}';
    const host = machineWith({ "project/.opencode/opencode.jsonc": text });
    for (const paths of [[], [".opencode/opencode.jsonc"]]) {
      const { servers } = await discoverConfigs({ paths, host });
      expect(servers).toMatchObject([{ name: "guide", endpoint: { command: "node", args: ["guide.js"] } }]);
    }
  });

  it.for(["serverUrl", "httpUrl", "uri"])("an address under %s is a remote server", async (key) => {
    const { servers } = await discoverFile("mcp_config.json", usual({ [key]: "https://a.test/mcp" }));
    expect(servers).toMatchObject([{ endpoint: { transport: "http", url: "https://a.test/mcp" } }]);
  });
});
