import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { CLI } from "../support/cli.ts";
import { healthServices, packument, serviceVariables } from "../support/health-services.ts";
import { needsUnix } from "../support/programs.ts";
import { listenOnLoopback } from "../support/scripted-server.ts";
import { installed, site } from "./support.ts";

const entry = ([command, ...args]) => (args.length > 0 ? { command, args } : { command });
const config = (...lines) => ({
  ".mcp.json": { mcpServers: Object.fromEntries(lines.map((words, at) => [`s${at}`, entry(words)])) },
});
const wordsIn = (place) =>
  Object.values(place.json(".mcp.json").mcpServers).map(({ command, args = [] }) => [command, ...args]);

function inNpxCache(spec, name, version) {
  const folder = `.npm/_npx/${createHash("sha512").update(spec).digest("hex").slice(0, 16)}`;
  return {
    [`${folder}/package.json`]: { dependencies: { [name]: `^${version}` } },
    ...installed(name, version, folder),
  };
}
const distribution = (folder, name) => ({
  [`${folder}/lib/python3.12/site-packages/${name}.dist-info/METADATA`]: "",
});

/** `<old|new>` is what the pin changes; words are parted by commas. */
const SPELLINGS = [
  "npx,-y,a<|@1.2.3>",
  "npx,a@<latest|1.2.3>,--name,a",
  "npx,-y,@scope/b@<^2|2.0.1>",
  "npx,-p,a<|@1.2.3>,a",
  "npx,--package=a<|@1.2.3>,--,a",
  "npm,exec,--yes,a<|@1.2.3>",
  "pnpm,dlx,a<|@1.2.3>",
  "deno,run,-A,npm:a<|@1.2.3>/cli",
  "cmd,/c,npx,-y,a<|@1.2.3>",
  "cmd,/c,npx -y @scope/b<|@2.0.1> a",
  "bash,-c,cd a && npx -y 'a<|@1.2.3>'",
  "npx -y a<|@1.2.3> --port 1",
  `${process.execPath},${CLI},wrap,--name,a,--,npx,a<|@1.2.3>`,
  "uvx,py-tool<|@0.4.1>",
  "uvx,Py_Tool@<latest|0.4.1>",
  "uvx,--from,py-tool<|==0.4.1>,py-tool",
  "uvx,--from=py-tool[cli]<~=0.4|==0.4.1>,serve",
  "uvx --python 3.12 --from py-tool<|==0.4.1> py-tool",
  "uv,tool,run,py-tool<|@0.4.1>",
  "uv,run,--with,py-tool<|==0.4.1>,py-tool",
  "pipx,run,py-tool<|==0.3>",
];
const side = (group) => SPELLINGS.map((line) => line.replace(/<(.*?)\|(.*?)>/, group).split(","));

describe("a package is pinned", () => {
  it("in every spelling of its launch", async () => {
    needsUnix("runners' caches under ~/.cache");
    const place = site(
      { ...config(...side("$1")), ...installed("a", "1.2.3"), ...installed("@scope/b", "2.0.1") },
      {
        ...distribution(".cache/uv/archive-v0/x", "py_tool-0.4.1"),
        ...distribution(".cache/pipx/y", "py_tool-0.3"),
      },
    );
    await place.fix("--write");
    expect(wordsIn(place)).toEqual(side("$2"));
    expect(await place.rules()).not.toContain("unpinned-package");
  });

  it("to the copy that its runner takes", async () => {
    needsUnix("runners' caches under ~/.cache");
    const lines = ["npx a", "npx a@latest", "npx a@^3", "npx b", "npx c@next", "uvx d", "uvx d@latest"];
    const home = {
      ...inNpxCache("a", "a", "2.0.0"),
      ...inNpxCache("a@latest", "a", "3.1.0"),
      ...inNpxCache("c@next", "c", "5.0.0-rc.1"),
      ...installed("b", "4.0.0", "global/lib"),
      ".npmrc": "prefix=~/global",
      ...distribution(".local/share/uv/tools/d", "d-1.0"),
      ...distribution(".cache/uv/archive-v0/x", "d-1.9"),
      ...distribution(".cache/uv/archive-v0/y", "d-1.10"),
    };
    const place = site({ ...config(...lines.map((line) => [line])), ...installed("a", "1.0.0") }, home);
    await place.fix("--write");
    expect(wordsIn(place).map(([line]) => line.split(" ")[1])).toEqual(
      "a@1.0.0 a@3.1.0 a@3.1.0 b@4.0.0 c@5.0.0-rc.1 d@1.0 d@1.10".split(" "),
    );
  });

  it("by the registry's word only when that was asked for", async () => {
    const routes = {
      "/npm/a": packument("a"),
      "/npm/b": packument("b"),
      "/pypi/pypi/c/json": { info: { name: "c", version: "0.7" }, urls: [] },
    };
    const { world, handle } = healthServices({ routes });
    const { origin } = await listenOnLoopback(handle);
    const lines = [
      ["npx a@^1"],
      ["npx b"],
      ["uvx c"],
      ["npx unknown"],
      ["npx --registry https://own.test a"],
    ];
    const place = site({ ...config(...lines), ...installed("b", "1.1.0") }, {}, serviceVariables(origin));
    const unasked = await place.fix();
    expect(world.requests).toEqual([]);
    expect(unasked.manual.filter(({ step }) => step.includes("--health"))).toHaveLength(3);

    const { manual } = await place.fix("--write", "--health");
    expect(wordsIn(place)).toEqual([["npx a@1.3.0"], ["npx b@1.1.0"], ["uvx c@0.7"], ...lines.slice(3)]);
    expect(manual.map(({ reason }) => reason).join()).toMatch(/no such release.*registry of its own/);
  });

  it("but not where the version or the name is in doubt", async () => {
    const lines = [
      ["npx", "tsc"],
      ["npx", "odd"],
      ["npx", "a@^9"],
      ["wsl", "npx", "a"],
      ["npx", "${PACKAGE}"],
    ];
    const files = { ...installed("a", "1.0.0"), ...installed("odd", "1; rm"), "node_modules/.bin/tsc": "" };
    const place = site({ ...config(...lines), ...files }, {}, { PACKAGE: "a" });
    const { manual, files: changed } = await place.fix("--write");
    expect([changed, manual.filter(({ rule }) => rule === "unpinned-package").length]).toEqual([[], 5]);
  });

  it("with a word about the lockfile that approved the old launch", async () => {
    const lock = {
      schemaVersion: 1,
      servers: [{ name: "s0", file: "./.mcp.json", launch: "npx a" }],
      skills: [],
    };
    const place = site({
      ...config(["npx", "a"], ["npx", "a", "x"]),
      ...installed("a", "1.0.0"),
      "toolward.lock.json": lock,
    });
    expect((await place.fix("--write")).notes).toContainEqual(
      expect.stringMatching(/^toolward.lock.json approves s0 as .*--accept/),
    );
    expect(place.json("toolward.lock.json")).toEqual(lock);
  });
});
