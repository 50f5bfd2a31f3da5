import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { needsUnix } from "./programs.ts";
import { listenOnLoopback, scriptedHttpServer, scriptedServer, tool } from "./scripted-server.ts";

/*
 * Servers that misbehave, for every command that connects. A row has:
 *
 *   start()     resolves to { endpoint, words, config, pids() }: for the client, a command line (put
 *               `--` first) and a config entry, and every process that the server has had
 *   status      of its listing, and `reason`: what the failure, or the incomplete list, must say
 *   tools       the names that an examined one lists
 *   isRemote    it is reached over HTTP
 *   needs       what it takes of Unix; `start()` skips the test on Windows
 *   hangs       only the time-out ends it, so give a short one
 */

const TOOLS = [tool("a")];

function local(script) {
  const start = async () => {
    const server = scriptedServer({ tools: TOOLS, ...script });
    return { endpoint: server.endpoint, words: server.words, config: { ...server }, pids: server.pids };
  };
  return Object.assign(start, { isLocal: true });
}

function remote(intercept, options) {
  return async () => {
    const { endpoint, url } = await scriptedHttpServer({ tools: TOOLS }, { intercept, ...options });
    return { endpoint, words: [url], config: { url }, pids: () => [] };
  };
}

function onList(answer) {
  return remote(
    (request, response, message) => message?.method === "tools/list" && (answer(response, request) ?? true),
  );
}

function endlessly(chunk, response, type) {
  response.writeHead(200, { "content-type": type });
  return new Readable({
    read() {
      setImmediate(() => this.push(chunk));
    },
  }).pipe(response);
}

const unreachable = (reason, start, rest) => ({ status: "unreachable", reason, start, ...rest });
const examined = (start, rest) => ({ status: "examined", tools: ["a"], start, ...rest });

export const faultyServers = Object.entries({
  "exits at once": unreachable(/exited with code 3/, local({ start: () => process.exit(3) })),
  "never answers": unreachable(
    /did not answer/,
    local({ start: () => new Promise(() => setInterval(() => {}, 1000)) }),
    { hangs: true },
  ),
  "closes its output and stays": unreachable(
    /closed its output/,
    local({
      start: () =>
        new Promise(() => {
          process.getBuiltinModule("fs").closeSync(1);
          setInterval(() => {}, 1000);
        }),
    }),
    { needs: "way for Node to close its output" },
  ),
  "never sends a newline": unreachable(
    /larger than the limit of 32 MiB/,
    local({
      start: () =>
        new Promise(() => {
          const more = () => process.stdout.write("x".repeat(1 << 20), () => setImmediate(more));
          more();
        }),
    }),
  ),
  "logs without end": unreachable(
    /floods/,
    local({
      start: () =>
        new Promise(() => {
          const more = () => process.stdout.write("working\n".repeat(5000), () => setImmediate(more));
          more();
        }),
    }),
  ),
  "notifies without end": unreachable(
    /floods/,
    local({
      start: () =>
        new Promise(() => {
          const line = '{"jsonrpc":"2.0","method":"notifications/message"}\n';
          const more = () => process.stdout.write(line.repeat(5000), () => setImmediate(more));
          more();
        }),
    }),
  ),
  "asks without end": unreachable(
    /floods/,
    local({
      on: {
        "tools/list": (_params, { send }) => {
          for (let id = 0; id < 5000; id++) send({ id, method: "roots/list" });
        },
      },
    }),
  ),
  "floods its error output": examined(
    local({
      start: () => {
        const more = () => process.stderr.write("x".repeat(1 << 16), () => setImmediate(more));
        more();
      },
    }),
  ),
  "sends a byte a second": unreachable(
    /did not answer/,
    local({ start: () => new Promise(() => setInterval(() => process.stdout.write("{"), 1000)) }),
    { hangs: true },
  ),
  "answers with wrong ids": unreachable(
    /did not answer/,
    local({
      on: {
        "server/discover": (_params, { send }) => send({ id: 9001, result: {} }),
        initialize: (_params, { send }) => send({ id: "other", result: {} }),
      },
    }),
    { hangs: true },
  ),
  "answers twice": examined(
    local({
      on: {
        "tools/list": (_params, { send, id }) => {
          for (const name of ["a", "b"])
            send({ id, result: { tools: [{ name, inputSchema: { type: "object" } }] } });
        },
      },
    }),
  ),
  "sends invalid UTF-8": examined(
    local({
      on: {
        "tools/list": (_params, { id }) => {
          const tools = [{ name: "a", description: "\xff\xc3(", inputSchema: { type: "object" } }];
          process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result: { tools } })}\n`, "latin1");
        },
      },
    }),
  ),
  "nests a schema without end": unreachable(
    /deeper than the limit of 200 levels/,
    local({
      on: {
        "tools/list": (_params, { id }) => {
          const schema = `${'{"not":'.repeat(200_000)}{}${"}".repeat(200_000)}`;
          process.stdout.write(
            `{"jsonrpc":"2.0","id":${id},"result":{"tools":[{"name":"a","inputSchema":${schema}}]}}\n`,
          );
        },
      },
    }),
  ),
  "has a schema that refers to itself": examined(
    local({
      tools: [
        {
          name: "a",
          inputSchema: {
            type: "object",
            $ref: "#",
            properties: { next: { $ref: "#/$defs/next" } },
            $defs: { next: { $ref: "#/$defs/next" } },
          },
        },
      ],
    }),
  ),
  "uses __proto__ as a key and a name": examined(
    local({
      tools: JSON.parse(`[
      {"name": "__proto__", "__proto__": {"polluted": true}, "inputSchema": {"type": "object"}},
      {"name": "constructor", "inputSchema": {"type": "object", "properties": {"__proto__": {"type": "string"}}}}
    ]`),
    }),
    { tools: ["__proto__", "constructor"] },
  ),
  "repeats its cursor": examined(
    local({
      on: {
        "tools/list": () => ({
          tools: [{ name: "a", inputSchema: { type: "object" } }],
          nextCursor: "again",
        }),
      },
    }),
    { reason: /repeats a cursor/ },
  ),
  "pages for ever": unreachable(
    /limit of 2,000 pages/,
    local({ on: { "tools/list": (_params, { count }) => ({ tools: [], nextCursor: String(count) }) } }),
  ),
  "ignores SIGTERM": examined(
    local({
      start: () => {
        process.on("SIGTERM", () => {});
        setInterval(() => {}, 1000);
      },
    }),
  ),
  "forks children that stay": examined(
    local({
      start: async ({ notePid }) => {
        const { spawn, execFileSync } = process.getBuiltinModule("child_process");
        const stubborn = "trap '' TERM; exec sleep 600";
        notePid(spawn("sh", ["-c", stubborn], { stdio: "inherit" }).pid);
        notePid(spawn("/bin/sh", ["-c", stubborn], { stdio: "ignore", detached: true, env: {} }).pid);
        if (process.platform !== "linux") return;
        // A daemon: in a session of its own, and without a living parent.
        notePid(Number(execFileSync("sh", ["-c", "setsid sleep 600 >/dev/null 2>&1 & echo $!"])));
      },
    }),
    { needs: "process groups" },
  ),
  "redirects to another origin": unreachable(/redirects to another origin/, async () => {
    const { origin } = await listenOnLoopback((_request, response) => response.writeHead(500).end());
    return remote((_request, response) => response.writeHead(307, { location: `${origin}/mcp` }).end())();
  }),
  "redirects in a loop": unreachable(
    /redirects in a loop/,
    remote((_request, response) => response.writeHead(307, { location: "/mcp" }).end()),
  ),
  "sends a compressed bomb": unreachable(
    /larger than the limit of 32 MiB/,
    onList((response) => {
      // Gzip members may follow each other: this is 4 GiB.
      const member = gzipSync(Buffer.alloc(1 << 22, " "));
      const headers = { "content-type": "application/json", "content-encoding": "gzip" };
      response.writeHead(200, headers).end(Buffer.concat(Array(1024).fill(member)));
    }),
  ),
  "sends a body without end": unreachable(
    /larger than the limit of 32 MiB/,
    onList((response) => endlessly(" ".repeat(1 << 20), response, "application/json")),
  ),
  "sends an event without end": unreachable(
    /larger than the limit of 32 MiB/,
    onList((response) => endlessly(`data: ${"x".repeat(1 << 20)}\n`, response, "text/event-stream")),
  ),
  "sends events without end": unreachable(
    /floods/,
    onList((response) => endlessly("data: tick\n\n".repeat(5000), response, "text/event-stream")),
  ),
  "holds the request open": unreachable(
    /did not answer/,
    remote((request) => request.method === "POST"),
    { hangs: true },
  ),
  "drops the connection": unreachable(
    /closed the connection/,
    remote((request) => request.socket.destroy()),
  ),
  "drops the connection in mid-answer": unreachable(
    /closed the connection/,
    onList((response, request) => {
      response
        .writeHead(200, { "content-type": "application/json" })
        .write('{"jsonrpc":', () => request.socket.destroy());
    }),
  ),
  "serves a web page": unreachable(
    /something other than MCP/,
    remote(
      (request, response) =>
        request.url === "/mcp" &&
        response.writeHead(200, { "content-type": "text/html" }).end("<h1>Hello</h1>"),
    ),
  ),
  "fails with 500": unreachable(
    /HTTP 500/,
    remote((_request, response) => response.writeHead(500).end()),
  ),
}).map(([name, row]) => ({
  name,
  hangs: false,
  isRemote: !row.start.isLocal,
  ...row,
  start() {
    if (row.needs) needsUnix(row.needs);
    return row.start();
  },
}));
