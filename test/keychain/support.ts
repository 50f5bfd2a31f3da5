import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "../../src/collect/sandbox/paths.ts";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { clientOf } from "../confine/support.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { needsLinux, needsProgram } from "../support/programs.ts";

export function needsKeyring() {
  const programs = ["dbus-run-session", "dbus-send", "gnome-keyring-daemon", "secret-tool"];
  needsProgram(
    programs.every((name) => findProgram(name)),
    "needs dbus, gnome-keyring and libsecret-tools",
  );
}

/** A command that runs the shell script `then` beside an unlocked GNOME Keyring, on a bus that can start nothing else. */
export function keyringSession(then) {
  const folder = folderWith();
  const config = folderWith({
    "bus.conf": `<busconfig><type>session</type><listen>unix:path=${folder}/socket</listen>
      <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
      </busconfig>`,
  });
  const probe = "secret-tool store --label probe probe 1";
  const script = `
    printf password | XDG_RUNTIME_DIR=${folder} gnome-keyring-daemon --foreground --unlock --components=secrets >&2 &
    trap "kill $!" EXIT
    until printf x | ${probe} 2>/dev/null; do kill -0 $! || exit; sleep 0.1; done
    ${then}`;
  return ["dbus-run-session", `--config-file=${config}/bus.conf`, "--", "sh", "-c", script];
}

/** A home and a project on a machine that has no keychain. */
export function machine(files = {}, homeFiles = {}) {
  // Elsewhere a test would reach the developer's own keychain.
  needsLinux("a keychain that a test can leave out or replace");
  const [cwd, home] = [folderWith(files), folderWith(homeFiles)];
  // What a client leaves a server, and a runtime folder in which there is no bus.
  const reduced = { XDG_RUNTIME_DIR: home };
  const env = { ...reduced };
  const entry = (name, file = join(cwd, ".mcp.json")) => JSON.parse(readFileSync(file)).mcpServers[name];
  return {
    cwd,
    home,
    env,
    entry,
    text: (file = ".mcp.json") => readFileSync(join(cwd, file), "utf8"),
    run: (args, input) => toolward(args, { cwd, home, env, input }),
    /** As a client does. */
    start: (args, own = {}) => clientOf(args, { cwd, home, env: { ...reduced, ...own } }),
    /** The value that an evaluator's entry ends up with in that variable. */
    async valueIn(name, variable, file) {
      const { args, env: own } = entry(name, file);
      const client = await this.start(args.slice(1), own);
      return client.run(`process.env.${variable}`);
    },
    expectNowhere(value) {
      const holding = readdirSync(home, { recursive: true, withFileTypes: true })
        .filter((each) => each.isFile())
        .map((each) => join(each.parentPath, each.name))
        .filter((path) => readFileSync(path).includes(value));
      expect(holding).toEqual([]);
    },
  };
}

/** The same with a real Secret Service. */
export async function machineWithKeyring(files, homeFiles) {
  const made = machine(files, homeFiles);
  const [program, ...args] = keyringSession('echo "$DBUS_SESSION_BUS_ADDRESS"; cat');
  const env = { PATH: process.env.PATH, ...homeVariables(made.home) };
  const session = spawn(program, args, { env, stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => once(session.stdin.end() && session, "exit"));
  const [address] = await once(session.stdout, "data");
  made.env.DBUS_SESSION_BUS_ADDRESS = String(address).trim();
  const onBus = (words) =>
    String(execFileSync("sh", ["-c", commandLine(words)], { env: { ...env, ...made.env }, stdio: "pipe" }));
  const service = ["--dest=org.freedesktop.secrets", "/org/freedesktop/secrets"];
  return {
    ...made,
    onBus,
    lock: () =>
      onBus([
        ...["dbus-send", "--session", "--print-reply", ...service, "org.freedesktop.Secret.Service.Lock"],
        "array:objpath:/org/freedesktop/secrets/collection/login",
      ]),
  };
}

/** A config's entry for a command. */
export const entryOf = ([command, ...args], env) => ({ command, args, env });
