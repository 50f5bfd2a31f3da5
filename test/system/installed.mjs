// Installs a tarball with npm and uses the command as a user does: node test/system/installed.mjs TARBALL
// It needs nothing but Node, so that it runs on every system and under Wine.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

const IS_WINDOWS = process.platform === "win32";
const ON_WINDOWS = { skip: !IS_WINDOWS && "needs Windows" };
const TOKEN = `ghp_${createHash("sha256").update("token").digest("base64").replace(/\W/g, "").slice(0, 36)}`;

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "tw-")));
const prefix = join(scratch, "npm");
const bin = IS_WINDOWS ? prefix : join(prefix, "bin");
const installed = join(prefix, IS_WINDOWS ? "" : "lib", "node_modules/toolward");
const notes = join(installed, "examples/careless-project/servers/notes.mjs");

/** A new user, with an empty project. Both folders have a space in their name. */
function newUser() {
  const home = mkdtempSync(join(scratch, "a user "));
  const cwd = join(home, "My Project");
  mkdirSync(cwd);
  const env = {
    PATH: [bin, dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
    HOME: home,
    USERPROFILE: home,
    APPDATA: join(home, "AppData/Roaming"),
    LOCALAPPDATA: join(home, "AppData/Local"),
    TEMP: scratch,
    TMPDIR: scratch,
  };
  const run = (program, args, options) =>
    spawnSync(program, args, { cwd, env, encoding: "utf8", ...options });
  const toolward = (...args) => run(process.execPath, [join(installed, "dist/cli.cjs"), ...args]);
  return { home, cwd, env, run, toolward, shell: (line, input) => run(line, [], { shell: true, input }) };
}

function outputOf({ status, stdout, stderr }, expected = 0) {
  assert.equal(status, expected, `${stdout}\n${stderr}`);
  return stdout;
}

function write(file, content) {
  const text =
    typeof content === "string" ? content : JSON.stringify(content, null, 2).replaceAll("\n", "\r\n");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return text;
}

const read = (file) => readFileSync(file, "utf8");

process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

// Wine's cmd can run neither npm.cmd nor the shims that npm writes, so Node starts their scripts.
const [npm, ...npmScript] = IS_WINDOWS
  ? [process.execPath, join(process.execPath, "../node_modules/npm/bin/npm-cli.js")]
  : ["npm"];
const install = [
  "install",
  "--global",
  "--offline",
  "--no-audit",
  "--prefix",
  prefix,
  resolve(process.argv[2]),
];
assert.match(outputOf(newUser().run(npm, [...npmScript, ...install])), /added 1 package/);
assert(existsSync(join(bin, IS_WINDOWS ? "toolward.cmd" : "toolward")));

test("audit starts the example's servers and finds it risky", () => {
  const { home, cwd, toolward } = newUser();
  cpSync(join(installed, "examples/careless-project"), cwd, { recursive: true });
  cpSync(join(installed, "examples/example-server.mjs"), join(home, "example-server.mjs"));
  const { servers, findings, gaps } = JSON.parse(outputOf(toolward("audit", ".", "--spawn", "--json"), 2));
  assert.deepEqual(
    servers.map(({ status }) => status),
    ["examined", "examined", "examined"],
  );
  assert.deepEqual(
    [findings[0].rule, findings[0].location.file, gaps],
    ["hidden-instruction", ".mcp.json", []],
  );
});

test("the user's configs are found, fix takes a secret out, and undo restores the bytes", () => {
  const { home, env, toolward } = newUser();
  const desktop = { win32: env.APPDATA, darwin: join(home, "Library/Application Support") }[process.platform];
  write(join(desktop ?? join(home, ".config"), "Claude/claude_desktop_config.json"), {
    mcpServers: { desktop: { command: "node" } },
  });
  const config = join(home, ".cursor/mcp.json");
  const original = write(config, {
    mcpServers: { notes: { command: "node", args: [notes], env: { GITHUB_TOKEN: TOKEN } } },
  });
  const { servers } = JSON.parse(outputOf(toolward("discover", "--json")));
  assert.deepEqual(servers.map(({ client }) => client).sort(), ["claude-desktop", "cursor"]);
  assert(!outputOf(toolward("fix", "--write")).includes(TOKEN));
  assert.match(read(config), /"GITHUB_TOKEN": "\$\{env:GITHUB_TOKEN\}"\r\n/);
  outputOf(toolward("fix", "--undo"));
  assert.equal(read(config), original);
});

test("wrap relays and records a session, and uninstalls to the same bytes", async () => {
  const { home, cwd, env, toolward } = newUser();
  const config = join(home, ".cursor/mcp.json");
  const original = write(config, { mcpServers: { notes: { command: "node", args: [notes] } } });
  outputOf(toolward("wrap", "--install", "--guard"));
  const { command, args } = JSON.parse(read(config)).mcpServers.notes;
  const server = spawn(command, args, { cwd, env });
  const closed = once(server, "close");
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "test", version: "1" };
  send({
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
  });
  const results = [];
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 1) {
      send({ method: "notifications/initialized" });
      send({ id: 2, method: "tools/list" });
    } else if (id === 2) {
      results.push(...result.tools);
      server.stdin.end();
    }
  }
  assert.deepEqual(await closed, [0, null]);
  assert(results.length > 0);
  assert.match(outputOf(toolward("report")), /notes/);
  outputOf(toolward("wrap", "--uninstall"));
  assert.equal(read(config), original);
});

test("the installed hook denies what the policy forbids, and nothing else", () => {
  const { home, cwd, shell, toolward } = newUser();
  const settings = join(home, ".claude/settings.json");
  write(settings, {});
  write(join(cwd, "toolward.config.json"), { guard: { paths: { deny: ["**/.env"] } } });
  outputOf(toolward("hook", "--install", "--client", "claude-code"));
  const [{ command }] = JSON.parse(read(settings)).hooks.PreToolUse[0].hooks;
  const event = { hook_event_name: "PreToolUse", session_id: "one", cwd, tool_name: "Read" };
  const reading = (name) =>
    outputOf(shell(command, JSON.stringify({ ...event, tool_input: { file_path: join(cwd, name) } })));
  assert.equal(JSON.parse(reading(".env")).hookSpecificOutput.permissionDecision, "deny");
  assert.doesNotMatch(reading("notes.txt"), /deny/);
});

test("a project does not supply the program of the user's server", ON_WINDOWS, () => {
  const { home, cwd, toolward } = newUser();
  write(join(bin, "notes.cmd"), `@"${process.execPath}" "${notes}"\r\n`);
  const script = join(home, "script");
  write(script, `#!/usr/bin/env node\nimport(require("node:url").pathToFileURL(${JSON.stringify(notes)}));`);
  for (const name of ["notes", "node", "missing"]) write(join(cwd, `${name}.cmd`), "@echo ran> ran.txt\r\n");
  const mcpServers = {
    batch: { command: "notes" },
    missing: { command: "missing" },
    program: { command: "node", args: [notes] },
    script: { command: script },
    shell: { command: "cmd", args: ["/c", "notes"] },
  };
  write(join(home, ".cursor/mcp.json"), { mcpServers });
  const { servers, gaps } = JSON.parse(toolward("audit", "--spawn", "--json").stdout);
  const failed = servers.filter(({ status }) => status !== "examined").map(({ name }) => name);
  assert.deepEqual([failed, existsSync(join(cwd, "ran.txt"))], [["missing"], false]);
  assert.match(gaps[0].reason, /command "missing" was not found/);
});

test("Claude Code's local servers and switches count in their project, in any spelling", ON_WINDOWS, () => {
  const { home, cwd, toolward } = newUser();
  const entry = { command: "node", args: [notes] };
  write(join(cwd, ".mcp.json"), { mcpServers: { same: entry, declined: entry } });
  const state = { mcpServers: { same: entry }, disabledMcpjsonServers: ["declined"] };
  write(join(home, ".claude.json"), { projects: { [cwd.replaceAll("\\", "/").toLowerCase()]: state } });
  const { servers } = JSON.parse(outputOf(toolward("discover", "--json")));
  const live = servers.filter(({ disabledReason }) => !disabledReason);
  assert.deepEqual([servers.length, live.map(({ scope }) => scope)], [3, ["local"]]);
  assert.match(outputOf(toolward("discover")), /node\s+[A-Z]:\\/);
});
