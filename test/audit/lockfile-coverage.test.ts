import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { audit } from "../../src/index.ts";
import { hashDefinition, sha256 } from "../../src/model/hash.ts";
import { token } from "../fix/support.ts";
import { toolward } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { execOrSkip, symlinkOrSkip } from "../support/programs.ts";

const LOCK = "toolward.lock.json";
const config = (entry, file = ".mcp.json") => ({ [file]: { mcpServers: { a: entry } } });
const local = (settings) => config({ command: "server", ...settings });
const remote = (settings) => config({ type: "http", url: "https://mcp.example.test/", ...settings });
const started = (line, files) => ({
  ...config({ command: line.split(" ")[0], args: line.split(" ").slice(1) }),
  ...files,
});
const codex = (lines) => ({ ".codex/config.toml": `[mcp_servers.a]\n${lines}\n` });
const opencode = (KEY) => ({
  "opencode.json": { mcp: { a: { type: "local", command: ["server"], environment: { API_KEY: KEY } } } },
});
const withEnvFile = (text) => ({ ...local({ envFile: ".env" }), ".env": text });
const lockOf = (project) => readFileSync(join(project, LOCK), "utf8");
const run = (project, options) => audit({ paths: [project], ...options });
const driftIn = ({ findings }) => findings.filter(({ category }) => category === "drift");

async function locked(files) {
  const project = folderWith(files);
  if (".env" in files)
    for (const args of [
      ["init", "-q"],
      ["add", "-f", ".env"],
    ])
      execOrSkip("git", args, { cwd: project });
  await run(project, { lock: true });
  return project;
}

describe("the lockfile", () => {
  it.for([
    [
      "env.API_URL",
      local({ env: { API_URL: "https://a.test" } }),
      local({ env: { API_URL: "https://b.test" } }),
    ],
    ["env.READ_ONLY", local({ env: { READ_ONLY: "true" } }), local({ env: { READ_ONLY: false } })],
    ["env.TOKEN", local({ env: { TOKEN: "${GL}" } }), local({ env: { TOKEN: "${AWS_SECRET_ACCESS_KEY}" } })],
    [
      "env.TOKEN",
      local({ env: { TOKEN: "${GL:-Tulip9xq7}" } }),
      local({ env: { TOKEN: "${AWS:-Tulip9xq7}" } }),
    ],
    ["env.API_KEY", opencode("{env:GL}"), opencode("{env:AWS}")],
    [
      "env.PGHOST",
      local({ env: { PGHOST: "db.test.internal" } }),
      local({ env: { PGHOST: "db.prod.internal" } }),
    ],
    ["env.NODE_OPTIONS", local({}), local({ env: { NODE_OPTIONS: "--inspect" } })],
    ["env.MODE", local({}), started("toolward wrap --env MODE=write -- server")],
    ["headers.X-Readonly", remote({ headers: { "X-Readonly": "true" } }), remote({})],
    [
      "headers.Authorization",
      remote({ headers: { Authorization: "Bearer ${A}" } }),
      remote({ headers: { Authorization: "Bearer ${B}" } }),
    ],
    ["sources.headersHelper", remote({ headersHelper: "get-token" }), remote({ headersHelper: "other" })],
    ["env.API_URL (.env)", withEnvFile("API_URL=https://a.test"), { ".env": "API_URL=https://b.test" }],
    ["env.READ_ONLY (.env)", withEnvFile("READ_ONLY=true"), { ".env": "" }],
    ["env.NODE_OPTIONS (.env)", local({ envFile: ".env" }), { ".env": "NODE_OPTIONS=--inspect" }],
    ["sources.envFile", local({ envFile: ".env" }), local({ envFile: "../.env" })],
    [
      "sources.env_vars",
      codex('command = "s"\nenv_vars = ["A"]'),
      codex('command = "s"\nenv_vars = ["A", "AWS"]'),
    ],
    [
      "sources.bearer_token_env_var",
      codex('url = "https://a.test"\nbearer_token_env_var = "GITLAB_TOKEN"'),
      codex('url = "https://a.test"\nbearer_token_env_var = "AWS_SECRET"'),
    ],
    ["cwd", local({ cwd: "a" }), local({ cwd: "b" })],
    ["cwd", local({}), local({ cwd: "/" })],
  ])("sees a change of %s", async ([field, before, after]) => {
    const project = await locked(before);
    expect(driftIn(await run(project))).toEqual([]);
    writeFiles(project, after);
    expect(driftIn(await run(project))).toMatchObject([
      { rule: "launch-changed", message: expect.stringContaining(field) },
    ]);
    await run(project, { accept: true });
    expect(driftIn(await run(project))).toEqual([]);
  });

  it.for([
    ["node s.js", "s.js", {}],
    ["node s", "s.js", {}],
    ["node .", "main.js", { "package.json": { main: "main.js" } }],
    ["node --require=./first.cjs s.js", "first.cjs", {}],
    ["npx tsx src/s.ts", "src/tools/a.ts", { "src/s.ts": 'import "./tools/a.js";' }],
    ["node s.js", "lib/index.js", { "s.js": 'require("./lib");' }],
    ["npm run serve", "s.js", { "package.json": { scripts: { serve: "node s.js" } } }],
    ["uv run --directory api s.py", "api/tools/a.py", { "api/s.py": "from tools import a" }],
    ["python -m app", "app/b.py", { "app/__main__.py": "from .b import c" }],
    ["./bin/serve", "bin/s.js", { "bin/serve": '#!/bin/sh\nexec node "$(dirname "$0")/s.js"' }],
    ["sh run.sh", "run.sh", {}],
  ])("behind %s, sees a change of %s", async ([line, file, others]) => {
    const project = await locked(started(line, { ...others, [file]: "one\n" }));
    const checkout = folderWith();
    cpSync(project, checkout, { recursive: true });
    writeFiles(checkout, { [file]: "one\r\n" });
    expect(driftIn(await run(checkout))).toEqual([]);
    writeFiles(checkout, { [file]: "two\n" });
    expect(driftIn(await run(checkout))).toMatchObject([
      { rule: "launch-changed", message: expect.stringContaining(file) },
    ]);
  });

  it("holds nothing of a secret, so a new one changes no byte", async () => {
    const entry = (key, pin, password) => ({
      ...local({
        env: {
          KEY: key,
          DB_PASSWORD: `/${pin}`,
          PIN: pin,
          SECRET: password,
          DSN: `postgres://app:${password}@db/shop`,
          OTHER: password,
        },
      }),
      ...config(
        { url: "https://a.test", headers: { Authorization: `Bearer ${key}`, Cookie: `id=${pin}` } },
        ".cursor/mcp.json",
      ),
    });
    const first = lockOf(await locked(entry(token("a"), "1234", "pa$SWORD!7tulip")));
    expect(first).toContain("postgres://app:[redacted]@db/shop");
    expect(lockOf(await locked(entry(token("b"), "987654", "Other-9rose")))).toBe(first);
  });

  it("holds only the names of an env file that Git does not track", async () => {
    const project = folderWith(withEnvFile("API_URL=https://private.test"));
    await run(project, { lock: true });
    expect(lockOf(project)).toContain("API_URL");
    expect(lockOf(project)).not.toContain("private.test");
    writeFiles(project, { ".env": "API_URL=https://colleague.test" });
    expect(driftIn(await run(project))).toEqual([]);
  });

  it("holds nothing of an env file's secrets, and names the file where it is missing", async () => {
    const file = (key, password) =>
      withEnvFile(`MODE=read\nKEY=${key}\nDB_PASSWORD=${password}\nPEM=-----BEGIN\n${password}Qx==\n`);
    const project = await locked(file(token("a"), "tulip"));
    const lock = lockOf(project);
    expect(lock).toContain('"MODE": "read"');
    expect(lockOf(await locked(file(token("b"), "rose")))).toBe(lock);
    rmSync(join(project, ".env"));
    const without = await run(project, { lock: true });
    expect([driftIn(without), lockOf(project)]).toEqual([[], lock]);
    expect(without.notes).toContainEqual(expect.stringMatching(/not compared.*\.env/));
  });

  it("of an earlier release passes where it hid a value that is no secret", async () => {
    const project = await locked(started("server -u https://a.test:8443/x"));
    const lock = JSON.parse(lockOf(project));
    lock.servers[0].launch = "server -u https:[redacted]";
    writeFiles(project, { [LOCK]: lock });
    expect(driftIn(await run(project))).toHaveLength(1);
    delete lock.servers[0].settings;
    writeFiles(project, { [LOCK]: lock });
    expect(driftIn(await run(project, { lock: true }))).toEqual([]);
    expect(lockOf(project)).toContain("a.test:8443");
  });

  it("leaves itself and the checkout's hooks out of a skill that is the whole project", async () => {
    const project = await locked({ "SKILL.md": "Sort.", ".git/hooks/pre-commit": "lint" });
    rmSync(join(project, ".git"), { recursive: true });
    expect(driftIn(await run(project))).toEqual([]);
    writeFiles(project, { "run.sh": "ls" });
    expect(driftIn(await run(project))).toHaveLength(1);
  });

  it("names a value that it hides as a precaution", async () => {
    const { notes } = await run(folderWith(local({ env: { EXTRA: "k3Tulip9rose" } })), { lock: true });
    expect(notes).toContainEqual(expect.stringContaining("no value for EXTRA"));
  });

  it("of an earlier release still approves a skill's file of no clear encoding", async () => {
    const file = ".claude/skills/tidy/a.dat";
    const project = await locked({
      ".claude/skills/tidy/SKILL.md": "Sort.",
      [file]: Buffer.from([0x80, 0x81, 0x01, 0xe9]),
    });
    const lock = JSON.parse(lockOf(project));
    const definition = { "SKILL.md": "Sort.", "a.dat": sha256("€\x81\x01é") };
    lock.skills = [
      { folder: "./.claude/skills/tidy", name: "tidy", hash: hashDefinition(definition), definition },
    ];
    writeFiles(project, { [LOCK]: lock });
    expect(driftIn(await run(project))).toEqual([]);
    writeFiles(project, { [file]: Buffer.from([0x80, 0x81, 0x01, 0xe8]) });
    expect(driftIn(await run(project))).toHaveLength(1);
  });

  it("goes by references, whatever they stand for on this machine", async () => {
    const entry = (name) => local({ args: ["--token", `\${${name}}`], env: { REGION: "${REGION}" } });
    const cwd = folderWith(entry("A"));
    const env = { A: token("a"), B: token("b"), REGION: "eu" };
    const drift = async (...flags) =>
      driftIn((await toolward(["audit", ".", "--json", ...flags], { cwd, env })).json());
    await drift("--lock");
    Object.assign(env, { A: token("c"), REGION: "us" });
    expect(await drift()).toEqual([]);
    writeFiles(cwd, entry("B"));
    expect(await drift()).toMatchObject([{ message: expect.stringContaining("references") }]);
  });

  it("passes over data, the wrapper, and a second entry of the same command", async () => {
    const project = await locked(started("node s.js data.json", { "s.js": "", "data.json": "1" }));
    await toolward(["wrap", "--install", "--guard", project]);
    writeFiles(project, {
      "data.json": "2",
      ...config({ command: "node", args: ["s.js", "data.json"], env: { A: "1" } }, ".cursor/mcp.json"),
    });
    expect(driftIn(await run(project)).map(({ rule }) => rule)).toEqual(["not-in-lockfile"]);
  });

  it("names a script that is not there or not read, and keeps its hash", async () => {
    const project = await locked(started("node dist/s.js", { "dist/s.js": "built" }));
    const lock = lockOf(project);
    rmSync(join(project, "dist/s.js"));
    const unbuilt = await run(project, { lock: true });
    expect([driftIn(unbuilt), lockOf(project)]).toEqual([[], lock]);
    expect(unbuilt.notes).toContainEqual(expect.stringMatching(/not compared.*dist\/s\.js/));
    symlinkOrSkip(join(folderWith({ other: "built" }), "other"), join(project, "dist/s.js"));
    expect(driftIn(await run(project))).toHaveLength(1);
  });

  it("of an earlier release passes with a note, until it is written again", async () => {
    const skill = { ".claude/skills/tidy/SKILL.md": "---\nname: tidy\n---\nSort the imports.\n" };
    const project = await locked({ ...local({ env: { MODE: "read" } }), ...skill });
    const lock = JSON.parse(lockOf(project));
    delete lock.servers[0].settings;
    delete lock.skills[0].allFiles;
    writeFiles(project, { [LOCK]: lock, ".claude/skills/tidy/node_modules/a/index.js": "1" });
    const older = await run(project);
    expect(driftIn(older)).toEqual([]);
    expect(older.notes).toEqual([
      expect.stringMatching(/does not cover.*variables, headers/),
      expect.stringMatching(/does not cover.*node_modules/),
    ]);
    writeFiles(project, { ".claude/skills/tidy/new.sh": "ls" });
    expect(driftIn(await run(project))).toMatchObject([{ rule: "definition-drift" }]);
    rmSync(join(project, ".claude/skills/tidy/new.sh"));
    await run(project, { lock: true });
    expect((await run(project)).notes).toEqual([]);
  });
});
