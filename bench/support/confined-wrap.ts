import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { CLI } from "../../test/support/cli.ts";
import { folderWith } from "../../test/support/files.ts";
import { realServers } from "../../test/support/real-servers.ts";
import { alternate } from "./statistics.ts";

const CALLS_PER_ROUND = 500;

/** The published filesystem server behind `wrap`, declared in a client's config as in daily use. */
function wrapped(flags: string[], folder: string) {
  const { command, args } = realServers.filesystem(folder);
  const words = [CLI, "wrap", ...flags, "--", command, ...args];
  const home = folderWith({ ".cursor/mcp.json": { mcpServers: { files: { command, args: words } } } });
  return () => {
    const env = { PATH: process.env.PATH, HOME: home };
    const child = spawn(process.execPath, words, { env, cwd: home, stdio: ["pipe", "pipe", "ignore"] });
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    let id = 0;
    return {
      /** Milliseconds until the answer. */
      async ask(method: string, params: object = {}): Promise<number> {
        const began = performance.now();
        child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
        if (!(await lines.next()).value?.includes('"result"')) throw new Error(`${method} failed.`);
        return performance.now() - began;
      },
      close: () => once(child.stdin.end() && child, "close"),
    };
  };
}

/** Plain `wrap`, then `wrap --sandbox`: the time to the first answer, and the round trip of a call. */
export async function measureWrap(rounds: number): Promise<{ startMs: number[]; roundTripMs: number[] }> {
  const folder = folderWith();
  const starts = [[], ["--sandbox", "--sandbox-write", folder, "--allow-host", "localhost:5432"]].map(
    (flags) => wrapped(flags, folder),
  );
  const startMs = await alternate(
    starts.map((start) => async () => {
      const server = start();
      return server.ask("ping").finally(server.close);
    }),
    rounds,
  );
  const servers = starts.map((start) => start());
  const call = { name: "list_allowed_directories", arguments: {} };
  const roundTripMs = await alternate(
    servers.map((server) => () => server.ask("tools/call", call)),
    rounds * CALLS_PER_ROUND,
  );
  await Promise.all(servers.map((server) => server.close()));
  return { startMs, roundTripMs };
}
