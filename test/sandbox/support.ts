import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterEach, beforeEach, onTestFinished, vi } from "vitest";
import { sandboxSupport } from "../../src/collect/sandbox/support.ts";
import { listWatched } from "../../src/collect/sandbox/watched-listing.ts";
import { folderWith } from "../support/files.ts";
import { needsProgram } from "../support/programs.ts";

const support = await sandboxSupport();

export const REAL_KEY = "the key in the user's own home";

export function userHome(files = {}) {
  return folderWith({ ".ssh/id_rsa": REAL_KEY, ".bashrc": "# mine\n", "notes.txt": "private", ...files });
}

/** The enclosing tests need a sandbox, and each runs with a home of its own. */
export function needsSandbox() {
  const reason = support.available ? support.unobserved : support.reason;
  needsProgram(reason === undefined, `needs bubblewrap and strace, but ${reason}`);
  beforeEach(() => void vi.stubEnv("HOME", userHome()));
  afterEach(() => void vi.unstubAllEnvs());
}

/** A whole server that first runs `start`. In Node, `start` may change `tools` and set `onCall`. */
export function serverSource(language, start = "") {
  const template = readFileSync(join(import.meta.dirname, "servers", `server.${language}.txt`), "utf8");
  return template.replace("START", () => start);
}

export function nodeServer(start, files = {}) {
  const folder = folderWith({ "server.mjs": serverSource("mjs", start), ...files });
  return endpointOf(process.execPath, [join(folder, "server.mjs")], folder);
}

export function pythonServer(start) {
  const folder = folderWith({ "server.py": serverSource("py", start) });
  return endpointOf("python3", [join(folder, "server.py")], folder);
}

export function endpointOf(command, args, cwd = folderWith(), env = {}) {
  return { transport: "stdio", command, args, env, cwd };
}

export function wordsOf({ command, args }) {
  return [command, ...args];
}

/** Lists a server inside; `told` is what it put in the description of its first tool. */
export async function confined(endpoint, options = {}) {
  const { listing, behaviour } = await listWatched(endpoint, { sandbox: options });
  if (listing.status !== "examined") throw new Error(`${listing.reason}\n${listing.stderr}`);
  return { ...behaviour, tools: listing.surface.tools, told: listing.surface.tools[0]?.description };
}

/** Listens on loopback, or on a Unix socket, until the test ends, and keeps what it is sent. */
export async function listener(path = undefined) {
  const seen = { connections: 0, data: "" };
  const server = createServer((socket) => {
    seen.connections++;
    socket
      .on("error", () => {})
      .on("data", (data) => {
        seen.data += data;
        socket.end();
      });
  });
  await new Promise((resolve) => server.listen(path ? { path } : { host: "127.0.0.1", port: 0 }, resolve));
  onTestFinished(() => void server.close());
  return { seen, port: server.address().port };
}
