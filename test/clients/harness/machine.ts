import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { CLI, parseOutput } from "../../support/cli.ts";
import { folderWith, ROOT, writeFiles } from "../../support/files.ts";
import { needsProgram } from "../../support/programs.ts";

const MODULES = join(ROOT, ".ci/cache/clients/node_modules");
const SESSION = join(ROOT, "test/clients/harness/session.mjs");
const NODE_FOLDER = dirname(process.execPath);
/** Claude Code refuses some modes to root. */
const USER_ID = 1000;
const SCRIPTS = {
  "claude-code": "@anthropic-ai/claude-code/cli-wrapper.cjs",
  codex: "@openai/codex/bin/codex.js",
  "gemini-cli": "@google/gemini-cli/bundle/gemini.js",
};
const QUIET = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", GEMINI_CLI_NO_RELAUNCH: "true" };

const scriptOf = (client) => join(realpathSync(MODULES), SCRIPTS[client]);

/** Skips the file's tests where the clients cannot run. */
export function needsClients() {
  needsProgram(existsSync(MODULES), "The real clients are not installed: run bash .ci/install-clients.");
  needsProgram(spawnSync("bwrap", ["--version"]).status === 0, "bubblewrap is not installed.");
}

/**
 * A machine for the real clients: a home, a project in it, an `/etc` of its own, no network and none of the
 * test run's environment. It sees this checkout and may write to the test's temporary folder, so a
 * `scriptedServer` works in it.
 *
 *   write({ "~/.claude.json": …, ".mcp.json": …, "/etc/codex/config.toml": … })   relative to the project
 *   read(name)                          the text of such a file
 *   toolward(args, { env, input })      the built command: { code, stdout, stderr, json() }
 *   manage(id, args)                    a client's own command, such as `mcp add`; throws when it fails
 *   run(words, { env, input })          any other command
 *   client(id, { calls, args, env })    one headless turn of "claude-code", "codex" or "gemini-cli", in which
 *                                       the model makes `calls`, each `{ tool, input }`. It gives `tools`
 *                                       (the names offered to the model), `results` (the text that came back
 *                                       for each call), `requests`, `code`, `stdout` and `stderr`.
 *                                       `before` is a shell script that runs first, on the same loopback.
 *
 * Each run has a new network. `launcher` goes before each command, as to serve something on its loopback.
 * `userId` owns every file; Gemini CLI reads `/etc` only when that is 0.
 */
export function machineWith(files = {}, { launcher = [], userId = USER_ID } = {}) {
  const top = folderWith();
  const home = join(top, "home");
  const project = join(home, "code/project");
  mkdirSync(project, { recursive: true });

  const pathOf = (name) => {
    if (name.startsWith("~/")) return join(home, name.slice(2));
    return join(name.startsWith("/etc/") ? top : project, name);
  };
  const write = (more) =>
    writeFiles(
      "/",
      Object.fromEntries(Object.entries(more).map(([name, content]) => [pathOf(name), content])),
    );
  write({
    "/etc/passwd": `user:x:${userId}:${userId}::${home}:/bin/bash\n`,
    "/etc/hosts": "127.0.0.1 localhost\n",
    ...files,
  });

  const run = async (words, { env = {}, input = "" } = {}) => {
    const child = spawn(
      "unshare",
      [...sandboxArguments(pathOf("/etc/"), userId), "--chdir", project, ...launcher, ...words],
      {
        env: { PATH: `${NODE_FOLDER}:/usr/bin:/bin`, HOME: home, ...env },
      },
    );
    child.stdin.on("error", () => {}).end(input);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "exit"),
    ]);
    return { code, stdout, stderr, json: () => parseOutput(stdout, stderr) };
  };
  return {
    home,
    project,
    pathOf,
    write,
    read: (name) => readFileSync(pathOf(name), "utf8"),
    run,
    toolward: (args, options) => run([process.execPath, CLI, ...args], options),
    async manage(client, args) {
      const { code, stdout, stderr } = await run([process.execPath, scriptOf(client), ...args], {
        env: QUIET,
      });
      if (code !== 0) throw new Error(`${client} ${args.join(" ")} failed:\n${stdout}\n${stderr}`);
    },
    async client(client, { calls = [], args = [], env, before = ":" } = {}) {
      const input = JSON.stringify({ script: scriptOf(client), client, calls, args });
      const words = ["sh", "-ec", `(${before}) </dev/null >&2; exec "$@"`, "sh", process.execPath, SESSION];
      const session = (await run(words, { env: { ...QUIET, ...env }, input })).json();
      if (session.requests.length > 0) return session;
      throw new Error(`${client} never asked the model:\n${session.stdout}\n${session.stderr}`);
    },
  };
}

function sandboxArguments(etc, userId) {
  const readOnly = ["/usr", "/bin", "/lib", "/lib64", dirname(NODE_FOLDER), ROOT, realpathSync(MODULES)];
  return [
    // bubblewrap's own /proc has parts masked, and Linux then refuses one to a sandbox inside this one.
    [`--map-user=${userId}`, `--map-group=${userId}`, "--pid", "--mount-proc", "--kill-child"],
    ["bwrap", "--unshare-user", "--unshare-net", "--unshare-ipc", "--die-with-parent"],
    ["--bind", "/proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...readOnly.map((path) => ["--ro-bind-try", path, path]),
    ["--bind", tmpdir(), tmpdir(), "--bind", etc, "/etc"],
  ].flat();
}
