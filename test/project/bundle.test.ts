import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import module from "node:module";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI } from "../support/cli.ts";
import { cycloneDxErrors } from "../support/cyclonedx.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { needsProgram } from "../support/programs.ts";

const read = (name) => readFileSync(join(ROOT, name), "utf8");

describe("the bundled libraries", () => {
  const bom = JSON.parse(read("dist/toolward.cdx.json"));

  it.each(["commander", "undici", "gpt-tokenizer", "web-tree-sitter", "@vscode/tree-sitter-wasm"])(
    "include %s, with its version and licence",
    (name) => {
      const { version, license } = JSON.parse(read(`node_modules/${name}/package.json`));
      expect(read("dist/THIRD-PARTY-LICENSES.txt")).toContain(`==== ${name} ${version} (${license})`);
      expect(bom.components).toContainEqual(
        expect.objectContaining({
          purl: `pkg:npm/${name.replace("@", "%40")}@${version}`,
          licenses: [{ expression: license }],
        }),
      );
    },
  );

  it("leave out what only builds and tests", () => {
    expect(bom.components.filter(({ name }) => /^(vitest|typescript|tsdown)$/.test(name))).toEqual([]);
  });

  it("are listed in valid CycloneDX", ({ skip }) => expect(cycloneDxErrors(bom, skip)).toBeNull());
});

function loadedBy(line, more = {}) {
  const home = folderWith({
    ".mcp.json": { mcpServers: { notes: { command: "npx", args: ["notes-mcp@1.0.0"] } } },
    "list.cjs": `process.on("exit", () => require("fs").writeFileSync("loaded.json",
      JSON.stringify({ files: Object.keys(require.cache), builtIn: process.moduleLoadList })));`,
    ...more,
  });
  const words = [
    "--require",
    "./list.cjs",
    CLI,
    ...line.split(" ").map((word) => (word === "NODE" ? process.execPath : word)),
  ];
  execFileSync(process.execPath, words, { cwd: home, env: homeVariables(home), input: "" });
  return JSON.parse(readFileSync(join(home, "loaded.json"), "utf8"));
}

it.each([
  ["--version", ["child_process", "crypto"]],
  ["audit .mcp.json", ["http", "tls"]],
])("%s reads few files and does not load %j", (line, unneeded) => {
  const { files, builtIn } = loadedBy(line);
  expect(files.length, "see the groups in tsdown.config.ts").toBeLessThan(20);
  expect(builtIn).toContain("NativeModule fs");
  for (const name of unneeded) expect(builtIn).not.toContain(`NativeModule ${name}`);
});

it.each([
  ["audit .", ["discover", "report", "content-rules"]],
  ["wrap -- NODE -e 0", ["connect"]],
])("%s loads, of the large chunks, only %j", (line, needed) => {
  const { files } = loadedBy(line, { "CLAUDE.md": "Run the tests before you commit." });
  const isLoaded = (name) => files.some((file) => basename(file).startsWith(`${name}-`));
  const large = ["discover", "report", "content-rules", "connect", "pin"];
  expect(large.filter(isLoaded), "see the groups in tsdown.config.ts").toEqual(needed);
});

describe("Node's compile cache", () => {
  const node = module.enableCompileCache ? process.execPath : join(ROOT, ".ci/cache/node-24/bin/node");
  needsProgram(existsSync(node), "no Node 22 or later; .ci/install fetches one");

  /** What `--version` adds to a folder that is home, working folder and temporary folder at once. */
  function filesAdded(stateMode, env = {}) {
    const home = folderWith(stateMode ? { ".toolward/toolward.config.json": {} } : {});
    if (stateMode) chmodSync(join(home, ".toolward"), stateMode);
    const before = readdirSync(home, { recursive: true });
    execFileSync(node, [CLI, "--version"], {
      cwd: home,
      env: { ...homeVariables(home), TMPDIR: home, ...env },
    });
    return readdirSync(home, { recursive: true }).filter((name) => !before.includes(name));
  }

  it("is kept in a private state folder, and nowhere else", () => {
    const added = filesAdded(0o700);
    expect(added).toContain(".toolward/cache/node");
    expect(added.filter((name) => !name.startsWith(".toolward/cache"))).toEqual([]);
  });

  it.each([
    ["there is no state folder", undefined, {}],
    ["others can write to the state folder", 0o777, {}],
    ["the state folder was moved", 0o700, { TOOLWARD_HOME: ".toolward" }],
    ["the home folder is relative", 0o700, { HOME: "." }],
  ])("is off when %s", (_, mode, env) => expect(filesAdded(mode, env)).toEqual([]));
});
