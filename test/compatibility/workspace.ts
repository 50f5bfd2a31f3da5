import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { serviceVariables } from "../support/health-services.ts";
import { homeVariables } from "../support/home.ts";
import { mockServices } from "./mocks.ts";

export const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const readFixture = (name) => JSON.parse(fs.readFileSync(fixturePath(`${name}.json`), "utf8"));

const ISO_TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;
const EPOCH_MS = /(?<=": ?)\d{13}(?=[,}\s])/g;
const SESSION_ID = /\d{8}-\d{6}-[0-9a-f]{8}/g;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Runs `use` on a temporary home, a copy of the released examples and mocks on loopback. */
export async function inWorkspace(build, use, extraEnv = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "w")));
  const mocks = mockServices();
  const server = createServer(mocks.handle);
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const workspace = createWorkspace(build, root, server.address().port, extraEnv);
    fs.mkdirSync(join(root, "home"));
    workspace.write(readFixture("examples"));
    return await use({ ...workspace, mocks });
  } finally {
    server.close().closeAllConnections();
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
}

function createWorkspace(build, root, port, extraEnv) {
  const cli = join(build, "dist/cli.cjs");
  const { version } = JSON.parse(fs.readFileSync(join(build, "package.json"), "utf8"));
  const origin = `http://127.0.0.1:${port}`;
  const places = { root, cli, node: process.execPath, host: `127.0.0.1:${port}` };
  const env = {
    PATH: [dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
    ...homeVariables(join(root, "home")),
    ...serviceVariables(origin),
    ...extraEnv,
  };

  /** `line` is split at spaces. A leading `FOLDER:` is where the command runs. */
  function start(line, program = [cli]) {
    const words = line.split(" ").filter(Boolean);
    const cwd = join(root, words[0]?.endsWith(":") ? words.shift().slice(0, -1) : "");
    const child = spawn(process.execPath, [...program, ...words], { cwd, env });
    const output = { stdout: "", stderr: "" };
    for (const name of Object.keys(output))
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    child.stdin.on("error", () => {});
    return { child, finished: once(child, "close").then(([exit]) => ({ exit, ...output })) };
  }

  function raw(line, program) {
    const { child, finished } = start(line, program);
    child.stdin.end();
    return finished;
  }

  /** The exit code, and the JSON that was printed or else whether anything was. */
  async function run(line, program) {
    const { exit, stdout, stderr } = await raw(line, program);
    if (/^[{[]\s*"/.test(stdout)) return { exit, json: JSON.parse(stdout) };
    return { exit, ...(stdout ? { stdout } : { stderr }) };
  }

  /** Shakes hands with a command that is an MCP server, and returns its reply to each request. */
  async function talk(line, requests) {
    const { child, finished } = start(line);
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const clientInfo = { name: "test", version: "1" };
    const hello = ["initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo }];
    const replies = [];
    for (const [id, [method, params]] of [hello, ...requests].entries()) {
      send({ id, method, params });
      while (replies[id]?.id !== id) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`No reply to ${method}: ${(await finished).stderr}`);
        replies[id] = JSON.parse(value);
      }
      if (id === 0) send({ method: "notifications/initialized" });
    }
    child.stdin.end();
    return { exit: (await finished).exit, replies: replies.slice(1) };
  }

  function write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(root, name)), { recursive: true, mode: 0o700 });
      fs.writeFileSync(join(root, name), typeof content === "string" ? content : JSON.stringify(content));
      fs.chmodSync(join(root, name), 0o644);
    }
  }
  const read = (name) => fs.readFileSync(join(root, name), "utf8");

  const withPlaceholders = (text) =>
    Object.entries(places).reduce((result, [name, value]) => result.replaceAll(value, `<${name}>`), text);
  const withPlaces = (text) => text.replace(/<(root|cli|node|host)>/g, (_, name) => places[name]);

  /**
   * Every file besides the examples, free of this run's paths, port and clock. `hashed` is all that the
   * build hashed: a hash of a path or port, as in a file's name, is stored as the text that it was made from.
   */
  function saveFiles(hashed) {
    const now = Date.now();
    const examples = readFixture("examples");
    const local = [...new Set(hashed)].filter((text) => withPlaceholders(text) !== text);
    const hashes = [];
    const hashPlaceholder = (hex) => {
      const text = local.find((each) => sha256(each).startsWith(hex));
      if (text === undefined) return hex;
      if (!hashes.includes(text)) hashes.push(text);
      return `<hash ${hashes.indexOf(text)} ${hex.length}>`;
    };
    const portable = (text) =>
      withPlaceholders(text)
        .replace(/\b[0-9a-f]{16,64}\b/g, hashPlaceholder)
        .replace(ISO_TIME, (time) => `<iso ${Date.parse(time) - now}>`)
        .replace(EPOCH_MS, (time) => `<ms ${time - now}>`);
    const files = fs
      .readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)))
      .filter((name) => read(name) !== examples[name])
      .map((name) => ({
        path: portable(name),
        mode: (fs.statSync(join(root, name)).mode & 0o777).toString(8),
        content: portable(read(name)),
      }));
    return { files, hashes: hashes.map(withPlaceholders) };
  }

  function restoreFiles({ files, hashes }) {
    const now = Date.now();
    const local = (text) =>
      withPlaces(text)
        .replace(/<hash (\d+) (\d+)>/g, (_, at, length) => sha256(withPlaces(hashes[at])).slice(0, length))
        .replace(/<iso (-?\d+)>/g, (_, offset) => new Date(now + Number(offset)).toISOString())
        .replace(/<ms (-?\d+)>/g, (_, offset) => String(now + Number(offset)));
    for (const { path, mode, content } of files) {
      write({ [local(path)]: local(content) });
      fs.chmodSync(join(root, local(path)), mode);
    }
  }

  const portable = (result) =>
    JSON.parse(
      withPlaceholders(JSON.stringify(result))
        .replace(ISO_TIME, "<time>")
        .replace(SESSION_ID, "<session>")
        .replaceAll(`"${version}"`, '"<version>"'),
    );

  return { build, origin, start, raw, run, talk, write, read, saveFiles, restoreFiles, portable };
}
