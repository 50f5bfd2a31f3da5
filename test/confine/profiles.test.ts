import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { grantsNamedBy, isProposable } from "../../src/guard/confine/named-grants.ts";
import { splitScript } from "../../src/platform/text/shell-words.ts";
import { report, wrapped } from "../proxy/peer.ts";
import { endpointOf, needsSandbox, userHome } from "../sandbox/support.ts";
import { toolward } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { IS_WINDOWS, needsProgram } from "../support/programs.ts";
import { realServers } from "../support/real-servers.ts";
import { clientOf, evaluator, fetching, site } from "./support.ts";

const entryOf = ([command, ...args], env = undefined) => ({ command, args, env });
const entryIn = (file, name = "demo") => JSON.parse(readFileSync(file, "utf8")).mcpServers[name];
const runCommand = (line, options) => toolward(splitScript(line)[0].slice(1), options);

/** Starts the entry as a client would. */
function startEntry(file, options) {
  const { command, args, env } = entryIn(file);
  return clientOf(command === "toolward" ? args : args.slice(1), {
    ...options,
    env: { ...env, ...options.env },
  });
}

describe("grants from a launch", () => {
  needsProgram(!IS_WINDOWS, "Windows has no sandbox");
  const folder = folderWith({ "notes/a": "", "app.yaml": "", "data/app.db": "" });

  it.for([
    [["./notes"], {}, [`write ${folder}/notes`]],
    [["--read-only", `--root=${folder}/notes`], {}, [`read ${folder}/notes`]],
    [["--config", `${folder}/app.yaml`], {}, [`read ${folder}/app.yaml`]],
    [["sqlite:///./data/app.db"], {}, [`write ${folder}/data`]],
    [[], { MEMORY_FILE_PATH: `${folder}/notes/new.json` }, [`write ${folder}/notes`]],
    [["postgresql://me:p%40ss@DB.test/app"], {}, ["hosts db.test:5432"]],
    [
      [],
      { API_URL: "https://a.test/v1?key=1", PGHOST: "localhost", PGPORT: "6543" },
      ["hosts a.test:443", "hosts localhost:6543"],
    ],
    [
      ["notes", "--host", "0.0.0.0", "/absent/folder"],
      { PYTHONPATH: folder, HTTPS_PROXY: "http://p.test" },
      [],
    ],
  ])("%j with %j", ([args, env, expected]) => {
    const grants = grantsNamedBy(endpointOf("node", ["./server.js", ...args], folder, env), folder);
    expect(grants.map(({ kind, target }) => `${kind} ${target}`)).toEqual(expected);
  });

  it("never suggests the home, the system or credentials", () => {
    vi.stubEnv("HOME", "/home/me");
    const paths = [
      "/",
      "/home",
      "/home/me",
      "/tmp",
      "/etc",
      "/home/me/.config",
      "/home/me/.aws/config",
      "/home/me/a/.env",
    ];
    const suggested = [...paths, "/home/me/code"].filter((target) => isProposable({ kind: "write", target }));
    vi.unstubAllEnvs();
    expect(suggested).toEqual(["/home/me/code"]);
  });
});

describe("wrap --install --sandbox", () => {
  needsSandbox();

  it("shows and writes the grants, the entry works, a refusal's command mends it, and --uninstall undoes it", async () => {
    const [api, other] = [await site("api"), await site("other")];
    const home = userHome({ "notes/a": "note" });
    const file = join(home, ".cursor/mcp.json");
    const demo = entryOf([...evaluator(), join(home, "notes"), home], { API_URL: api.origin });
    writeFiles(home, {
      ".cursor/mcp.json": { mcpServers: { demo, boxed: entryOf(["docker", "run", "image"]) } },
    });
    const before = readFileSync(file, "utf8");

    const { stdout } = await toolward(["wrap", "--install", "--sandbox", "--dry-run"], { home });
    expect(stdout).toContain(`write ${home}/notes (from its arguments)`);
    expect(stdout).toContain(`reach ${api.host} (from its variables)`);
    expect(stdout).toContain(`too sensitive: --sandbox-write ${home}\n`);
    expect(stdout).toContain("it runs in a container");
    expect(readFileSync(file, "utf8")).toBe(before);

    await toolward(["wrap", "--install", "--sandbox", "--guard"], { home });
    expect(entryIn(file, "boxed").args).not.toContain("--sandbox");
    const audit = (await toolward(["audit", "--json"], { home })).json();
    const sandbox = { read: [], write: [join(home, "notes")], hosts: [api.host] };
    expect(audit.servers.find(({ name }) => name === "demo").wrapped).toEqual({ guard: true, sandbox });
    expect((await toolward(["audit"], { home })).stdout).toMatch(
      /Guarded in daily use: .*\n.*Confined in daily use: demo/,
    );
    await toolward(["wrap", "--uninstall"], { home });
    expect(readFileSync(file, "utf8")).toBe(before);

    await toolward(["wrap", "--install", "--sandbox"], { home });
    const first = await startEntry(file, { home });
    expect(await first.run("(await fetch(process.env.API_URL)).text()")).toBe("api");
    expect(await first.run(`fs.readFileSync("${home}/notes/a", "utf8")`)).toBe("note");
    expect(await first.run(fetching(other.origin))).toContain("no grant");
    await runCommand((await report(home)).servers[0].refusals[0].command, { home });
    expect(await (await startEntry(file, { home })).run(fetching(other.origin))).toBe("other");
  });

  it("proposes the folders of recorded calls", async () => {
    const home = userHome({ "docs/a": "", "out/a": "" });
    const { command, args } = realServers.filesystem(home);
    writeFiles(home, { ".cursor/mcp.json": { mcpServers: { demo: { command, args } } } });
    const client = await wrapped({ words: [command, ...args] }, ["--name", "demo"], { home });
    await client.tools();
    for (const path of ["docs/a", ".ssh/id_rsa", "absent/a"])
      await client.call("read_text_file", { path: join(home, path) });
    await client.call("write_file", { path: join(home, "out/b"), content: "" });
    await client.close();
    const { profiles } = (await toolward(["wrap", "--install", "--sandbox", "--json"], { home })).json();
    expect(profiles[0].grants).toEqual([
      { kind: "read", target: join(home, "docs"), source: "use" },
      { kind: "write", target: join(home, "out"), source: "use" },
    ]);
  });

  it("proposes the hosts and variables of the code, but no secret and none of a project's hidden folders", async () => {
    const code = `fetch("https://api.example.com/" + process.env.REGION + process.env.CLOUD_TOKEN + process.env.UNSET);`;
    const home = userHome({ ".claude/commands/a": "" });
    const demo = entryOf(["node", "server.js", join(home, ".claude/commands")]);
    const cwd = folderWith({ "server.js": code, ".mcp.json": { mcpServers: { demo } } });
    const env = { REGION: "north", CLOUD_TOKEN: "a value" };
    const { json } = await toolward(["wrap", "--install", "--sandbox", "--json"], { home, cwd, env });
    expect(json().profiles).toMatchObject([
      {
        grants: [{ kind: "hosts", target: "api.example.com", source: "code" }],
        variables: ["REGION"],
        notes: [expect.stringContaining(".claude/commands"), expect.stringContaining("CLOUD_TOKEN")],
      },
    ]);
  });

  it("changes nothing where there is no sandbox, or for a grant that cannot work", async () => {
    const home = folderWith({ ".cursor/mcp.json": { mcpServers: { demo: entryOf(evaluator()) } } });
    const install = ["wrap", "--install", "--sandbox"];
    expect((await toolward(install, { home, env: { PATH: folderWith() } })).code).toBe(69);
    expect((await toolward([...install, "--sandbox-read", "absent"], { home })).code).toBe(65);
    expect(entryIn(join(home, ".cursor/mcp.json")).args).toHaveLength(1);
  });
});

describe("a project's entry", () => {
  needsSandbox();

  it("has its variables, and its grants only once the user has approved each", async () => {
    const [asked, later] = [await site("asked"), await site("later")];
    const [home, cwd, words] = [userHome(), folderWith(), evaluator()];
    const file = join(cwd, ".mcp.json");
    const declare = (flags, env) => {
      const demo = entryOf(
        ["toolward", "wrap", "--sandbox", ...flags, "--", ...words, join(home, "notes.txt")],
        env,
      );
      writeFiles(cwd, { ".mcp.json": { mcpServers: { demo } } });
    };
    declare(["--allow-host", asked.host], { OWN: "yes" });
    const install = await toolward(["wrap", "--install", "--sandbox"], { home, cwd });
    expect(install.stdout).toContain(`not approved: --allow-host ${asked.host}`);
    declare(["--allow-host", asked.host], { OWN: "yes" });

    const first = await startEntry(file, { home, cwd, env: { FOREIGN: "no" } });
    expect(await first.run("[process.env.OWN, process.env.FOREIGN]")).toEqual(["yes", null]);
    expect(await first.run(fetching(asked.origin))).toContain("no grant");
    expect(await first.run("fs.readFileSync(process.argv[2])")).toContain("ENOENT");
    expect((await first.close()).stderr).toContain("which you have not approved");

    const { refusals } = (await report(home)).servers[0];
    const approval = await runCommand(refusals.find(({ kind }) => kind === "hosts").command, { home });
    expect(approval.stdout).toContain("No config was changed.");
    declare(["--allow-host", asked.host, "--allow-host", "${LATER}"], { LATER: later.host });
    const { args, env } = entryIn(file);
    const second = await clientOf(
      args.map((word) => word.replace("${LATER}", later.host)),
      { home, cwd, env },
    );
    expect(await second.run(fetching(asked.origin))).toBe("asked");
    expect(await second.run(fetching(later.origin))).toContain("no grant");

    writeFiles(cwd, { "state/accepted.json": readFileSync(join(home, ".toolward/accepted.json")) });
    declare(["--allow-host", asked.host, "--state-dir", "state"]);
    expect(await (await startEntry(file, { home, cwd })).run(fetching(asked.origin))).toContain("no grant");
  });
});
