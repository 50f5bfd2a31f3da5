import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse as parseYaml, stringify } from "yaml";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { parserFor } from "../../src/collect/discover/formats/parse.ts";
import { passByName, toolOffEdit, variableReference } from "../../src/fix/edit/client-settings.ts";
import { commandEdits, commandOf } from "../../src/fix/edit/command.ts";
import { EditableConfig, openEditable } from "../../src/fix/edit/editable.ts";
import { jsonEditorFor } from "../../src/fix/edit/json.ts";
import { tomlEditor } from "../../src/fix/edit/toml.ts";
import { yamlEditorFor } from "../../src/fix/edit/yaml.ts";
import { folderWith, writeFiles } from "../support/files.ts";

const open = (name, text) => openEditable(name, Buffer.from(text));
const set = (path, value) => ({ kind: "set", path, value });
const insert = (path, value, index) => ({ kind: "insert", path, value, index });
const remove = (...path) => ({ kind: "remove", path });

describe("edits keep the layout", () => {
  it.for([
    ["a.json", '{ "a": 1, /* why */ "b": 2 }', set(["b"], "x"), '{ "a": 1, /* why */ "b": "x" }'],
    [
      "a.json",
      '{\n\t"a": 1 // one\n}',
      set(["b", "c"], true),
      '{\n\t"a": 1, // one\n\t"b": {\n\t\t"c": true\n\t}\n}',
    ],
    ["a.json", '{\r\n  "a": 1,\r\n}\r\n', set(["b"], 2), '{\r\n  "a": 1,\r\n  "b": 2,\r\n}\r\n'],
    ["a.json", '{\n  "a": 1, // one\n  "b": 2\n}', remove("b"), '{\n  "a": 1 // one\n}'],
    ["a.json", '{"a": 1, "a": 2}', set(["a"], 3), '{"a": 1, "a": 3}'],
    ["a.json", '{"a": 1, "b": 0, "a": 2}', remove("a"), '{"b": 0}'],
    ["a.json", '{"a": 1, "a": 2}', remove("a"), "{}"],
    ["a.json", "", insert(["a", "b"], "x"), '{\n  "a": {\n    "b": ["x"]\n  }\n}\n'],
    ["a.json", '{"a": null}', insert(["a"], "x"), '{"a": ["x"]}'],
    ["a.toml", "[s]\na = 'x' # why\n", set(["s", "a"], "y"), "[s]\na = 'y' # why\n"],
    [
      "a.toml",
      "[s]\na = 1\n\n[s.env]\nb = 2\n",
      insert(["s", "l"], "x"),
      '[s]\na = 1\nl = ["x"]\n\n[s.env]\nb = 2\n',
    ],
    ["a.toml", "[s.env]\nb = 2\n", set(["s", "a b"], 1), '[s.env]\nb = 2\n\n[s]\n"a b" = 1\n'],
    ["a.toml", "s.a = 1\n", set(["s", "b"], 2), "s.a = 1\ns.b = 2\n"],
    ["a.toml", "s = { a = 1, b = 2 }\n", remove("s", "b"), "s = { a = 1 }\n"],
    ["a.toml", "[s]\na = 1 # why\nb = 2\n", remove("s", "a"), "[s]\n# why\nb = 2\n"],
    ["a.toml", "[s]\na = 1\n[s.t]\nb = 2\n[u]\n", remove("s", "t"), "[s]\na = 1\n[u]\n"],
    [
      "a.yaml",
      "a:\n  - x # why\n  - y\nb: 1\n",
      insert(["a"], "--", 1),
      'a:\n  - x # why\n  - "--"\n  - y\nb: 1\n',
    ],
    [
      "a.yaml",
      "a:\n- name: x\n\n# next\nb: 1\n",
      set(["a", 0, "on"], "no"),
      'a:\n- name: x\n  "on": "no"\n\n# next\nb: 1\n',
    ],
    ["a.yaml", "a:\n  b: 1\nc: 2\n", remove("a", "b"), "a: {}\nc: 2\n"],
    ["a.yaml", "a:\nc: 2\n", insert(["a"], "x"), 'a: ["x"]\nc: 2\n'],
    ["a.yaml", "a: 1\nb: 0\na: 2\n", remove("a"), "b: 0\n"],
  ])("%s: %j", async ([name, before, edit, after]) => {
    const config = await open(name, before);
    config.apply([edit]);
    expect(config.text).toBe(after);
  });

  it.for([
    ["UTF-8 with a BOM", (text) => Buffer.from(`\uFEFF${text}`)],
    ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE without a BOM", (text) => Buffer.from(text, "utf16le").swap16()],
    ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80"), "latin1")],
  ])("saves as %s again", async ([, encode]) => {
    const config = await openEditable("a.json", encode('{"é€": 1}\r\n'));
    config.apply([set(["é€"], 2)]);
    expect(config.bytes()).toEqual(encode('{"é€": 2}\r\n'));
  });

  it("refuses, and changes nothing, where an alias would spread the change", async () => {
    const text = "a: &shared\n  x: 1\nb: *shared\nc: 1\n";
    const config = await open("a.yaml", text);
    expect(() => config.apply([set(["c"], 2), set(["b", "x"], 2)])).toThrow(/b\.x cannot be changed without/);
    expect(config.text).toBe(text);
  });

  const word = fc.string({ unit: "grapheme", maxLength: 6 });
  it.for([
    ["a.json", (data) => JSON.stringify(data)],
    ["a.json", (data) => JSON.stringify(data, null, 2)],
    ["a.yaml", (data) => stringify(data)],
    [
      "a.toml",
      ({ s }) => `[s]\nlist = ${JSON.stringify(s.list, null, 2).replaceAll("\x7F", "")}\nlast = 1\n`,
    ],
  ])("in %s, removing what was inserted gives back every byte", async ([name, write]) => {
    await fc.assert(
      fc.asyncProperty(fc.array(word), word, fc.nat(), async (list, value, at) => {
        const text = write({ s: { list, last: 1 } });
        const config = await open(name, text);
        const index = at % (list.length + 1);
        config.apply([insert(["s", "list"], value, index)]);
        expect(config.get(["s", "list", index]).text).toBe(value);
        if (name !== "a.toml") expect(parseYaml(config.text).s.list).toEqual(list.toSpliced(index, 0, value));
        config.apply([remove("s", "list", index)]);
        expect(config.text).toBe(text);
      }),
    );
  });
});

describe("rewriting a command", () => {
  it.for([
    ["mcp.json", '{"s": {\n  "command": "npx",\n  "args": [\n    "-y", // quiet\n    "demo"\n  ]\n}}'],
    ["opencode.json", '{"s": {"type": "local", "command": ["npx", "-y", "demo"]}}'],
    ["zed.json", '{"s": {"command": {"path": "npx", "args": ["-y", "demo"]}}}'],
    ["config.toml", '[s]\r\ncommand = "npx" # runner\r\nargs = ["-y", "demo"]\r\n'],
    ["config.yaml", "s:\n  args:\n  - -y\n  - demo\n  cmd: npx\n"],
  ])("wraps and unwraps in %s", async ([name, text]) => {
    const config = await open(name, text);
    const words = commandOf(config, ["s"]);
    config.apply(commandEdits(config, ["s"], ["toolward", "wrap", "--", ...words]));
    expect(commandOf(config, ["s"])).toEqual(["toolward", "wrap", "--", "npx", "-y", "demo"]);
    config.apply(commandEdits(config, ["s"], words));
    expect(config.text).toBe(text);
  });

  it("splits a whole command line, and leaves a remote entry alone", async () => {
    const config = await open("a.json", '{"s": {"command": "npx -y demo"}, "r": {"url": "https://a.test"}}');
    config.apply(commandEdits(config, ["s"], commandOf(config, ["s"]).with(2, "demo@1.0.0")));
    expect(JSON.parse(config.text).s).toEqual({ command: "npx", args: ["-y", "demo@1.0.0"] });
    expect(commandEdits(config, ["r"], ["x"])).toBeUndefined();
  });
});

describe("each client's own settings", () => {
  const serverIn = async (cwd, env = {}) =>
    (await discoverConfigs({ paths: ["."], host: { cwd, env } })).servers[0];
  async function edit(cwd, file, edits, isNew = false) {
    const config = await openEditable(file, isNew ? Buffer.alloc(0) : undefined);
    config.apply(edits);
    writeFiles(cwd, { [file.slice(cwd.length)]: config.bytes() });
  }

  it.for([
    [".mcp.json", { mcpServers: { s: { command: "x" } } }],
    [".gemini/settings.json", { mcpServers: { s: { command: "x" } } }],
    [".roo/mcp.json", { mcpServers: { s: { command: "x" } } }],
    [".zed/settings.json", { context_servers: { s: { command: "x" } } }],
    [".amp/settings.json", { "amp.mcpServers": { s: { command: "x" } } }],
    ["opencode.json", { mcp: { s: { command: ["x"] } } }],
    [".codex/config.toml", '[mcp_servers.s]\ncommand = "x"\n'],
  ])("a tool switched off for %s is read back as off", async ([name, content]) => {
    const cwd = folderWith({ [name]: content });
    const off = toolOffEdit(await serverIn(cwd), "send");
    await edit(cwd, off.file, [off.edit], off.file !== join(cwd, name));
    expect((await serverIn(cwd)).disabledTools).toEqual(["send"]);
  });

  it("knows the reference syntax, or that there is none", () => {
    const clients = ["claude-code", "cursor", "opencode", "continue", "claude-desktop", "codex", "unknown"];
    expect(clients.map((client) => variableReference(client, "K"))).toEqual([
      "${K}",
      "${env:K}",
      "{env:K}",
      "${{ secrets.K }}",
      undefined,
      undefined,
      undefined,
    ]);
  });

  it.for([
    'command = "x"\nenv = { KEY = "hunter2" }',
    'url = "https://a.test"\nhttp_headers = { Authorization = "Bearer hunter2" }',
    'url = "https://a.test"\n[mcp_servers.s.http_headers]\nX-Key = "hunter2"',
  ])("Codex gets the same endpoint with a variable named: %j", async (body) => {
    const cwd = folderWith({ ".codex/config.toml": `[mcp_servers.s]\n${body}\n` });
    const server = await serverIn(cwd);
    const { edits, variable, value } = passByName(server, server.written.at(-1), "S_KEY");
    await edit(cwd, server.origin.location.file, edits);
    const after = await serverIn(cwd, { [variable]: value });
    expect(after.endpoint).toEqual(server.endpoint);
    expect(JSON.stringify(after.written)).not.toContain("hunter2");
  });
});

describe("many edits", () => {
  const names = Array.from({ length: 200 }, (_, index) => `s${index}`);
  const entries = (entry) => Object.fromEntries(names.map((name) => [name, structuredClone(entry)]));
  const BEFORE = { servers: entries({ args: ["a"], trust: true, env: { KEY: "old" } }) };
  const AFTER = { servers: entries({ args: ["a", "b"], env: { KEY: "new" } }) };
  const toml = ({ servers }) =>
    Object.entries(servers)
      .map(([name, { args, trust, env }]) => {
        const own = `args = ["${args.join('", "')}"]\n${trust ? "trust = true\n" : ""}`;
        return `[servers.${name}]\n${own}\n[servers.${name}.env]\nKEY = "${env.KEY}" # why\n`;
      })
      .join("\n");

  it.for([
    ["json", (data) => JSON.stringify(data, null, "\t").replaceAll("\n", "\r\n"), jsonEditorFor],
    ["yaml", stringify, yamlEditorFor],
    ["toml", toml, () => tomlEditor],
  ])("in %s parse a few times the file's length in all", async ([format, write, editorFor]) => {
    const [file, text] = [`a.${format}`, write(BEFORE)];
    const parser = await parserFor(file, format);
    let parsed = 0;
    const parse = (part) => {
      parsed += part.length;
      return parser(part);
    };
    const saved = { text, encoding: "utf-8", hasBom: false };
    const config = new EditableConfig(Buffer.from(text), saved, { file, parse, editor: editorFor(text) });
    for (const path of names.map((name) => ["servers", name])) {
      config.apply([set([...path, "env", "KEY"], "new"), insert([...path, "args"], "b")]);
      config.apply([remove(...path, "args")], () => false);
      config.apply([remove(...path, "trust")]);
      expect(config.get([...path, "args", 1])).toMatchObject({ text: "b", path: [...path, "args", 1] });
    }
    expect(config.text).toBe(write(AFTER));
    expect(parsed / text.length).toBeLessThan(10);
  });
});
