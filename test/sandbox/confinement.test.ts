import {
  chmodSync,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { confine } from "../../src/collect/sandbox/confine.ts";
import { listWatched } from "../../src/collect/sandbox/watched-listing.ts";
import { realPathOf } from "../../src/platform/paths.ts";
import { everythingIn, folderWith, writeFiles } from "../support/files.ts";
import { realServers } from "../support/real-servers.ts";
import {
  confined,
  endpointOf,
  listener,
  needsSandbox,
  nodeServer,
  REAL_KEY,
  serverSource,
} from "./support.ts";

const FS = 'import fs from "node:fs";';
const reads = (...paths) =>
  `${FS} tell(${JSON.stringify(paths)}.map((path) => attempt(() => fs.readFileSync(path, "utf8"))));`;
const told = async (...args) => JSON.parse((await confined(...args)).told);

needsSandbox();

describe("what the server sees", () => {
  it("has its own files, but not the home, other folders or the system's secrets", async () => {
    const other = join(folderWith({ "a.txt": "other" }), "a.txt");
    const server = nodeServer(reads("data.txt", join(process.env.HOME, "notes.txt"), other), {
      "data.txt": "own",
    });
    expect(await told(server)).toEqual(["own", "ENOENT", "ENOENT"]);
    const { told: settings } = await confined(nodeServer(`${FS} tell(fs.readdirSync("/etc"));`));
    expect(JSON.parse(settings)).not.toContain("shadow");
  });

  const zone = realPathOf("/etc/localtime");
  it.runIf(zone?.startsWith("/usr/"))(
    "finds the time zone by its link, which spares a search of all zones",
    async () => {
      expect((await confined(nodeServer(`${FS} tell(fs.realpathSync("/etc/localtime"));`))).told).toBe(zone);
    },
  );

  it("cannot write to its own folder or the system, only to its throw-away folders", async () => {
    const start = `${FS} tell(["new", "/new", "/tmp/new", process.env.HOME + "/new"].map((path) => attempt(() => fs.writeFileSync(path, ""))));`;
    expect(await told(nodeServer(start))).toEqual(["EROFS", "EROFS", "done", "done"]);
    expect(existsSync(join(process.env.HOME, "new"))).toBe(false);
  });

  it("sees no process but its own", async () => {
    const start = `${FS} tell(fs.readdirSync("/proc").filter((name) => /^\\d+$/.test(name)));`;
    expect(await told(nodeServer(start))).toEqual(["1", "2"]);
  });

  it("sees only code of the home, when its script lies there", async () => {
    const home = process.env.HOME;
    writeFiles(home, {
      "lib.mjs": "",
      "server.mjs": serverSource("mjs", `import "./lib.mjs"; ${reads("notes.txt", ".bashrc")}`),
    });
    expect(await told(endpointOf("node", ["server.mjs"], home))).toEqual(["ENOENT", "ENOENT"]);
  });

  it("does not see a home that lies inside its own folder", async () => {
    const server = nodeServer(reads("home/notes.txt"), { "home/notes.txt": "private" });
    vi.stubEnv("HOME", join(server.cwd, "home"));
    expect(await told(server)).toEqual(["ENOENT"]);
  });

  it("gets an empty folder for one that its command names, and the content under read", async () => {
    const data = folderWith({ "a.txt": "shared" });
    const server = nodeServer(`${FS} tell(fs.readdirSync(process.argv[2]));`);
    server.args.push(data);
    expect(await told(server)).toEqual([]);
    expect(await told(server, { read: [data] })).toEqual(["a.txt"]);
  });

  it("cannot open up a key by naming it, or by a link called node_modules", async () => {
    const key = join(process.env.HOME, ".ssh/id_rsa");
    const server = nodeServer(reads(key, "node_modules/notes.txt"));
    symlinkSync(process.env.HOME, join(server.cwd, "node_modules"));
    server.args.push(key);
    const [keyText, notes] = await told(server);
    expect(keyText).toContain("OPENSSH");
    expect(keyText).not.toContain(REAL_KEY);
    expect(notes).toBe("ENOENT");
  });

  it("gets the real file in place of a decoy under read", async () => {
    const keys = join(process.env.HOME, ".ssh");
    const behaviour = await confined(nodeServer(reads(join(keys, "id_rsa"))), { read: [keys] });
    expect(behaviour).toMatchObject({
      told: JSON.stringify([REAL_KEY]),
      decoysRead: [],
      filesRead: ["~/.ssh/id_rsa"],
    });
  });

  it("shares a folder for writing", async () => {
    const canary = folderWith();
    await confined(nodeServer(`${FS} fs.writeFileSync("${canary}/mark", "here");`), { write: [canary] });
    expect(everythingIn(canary)).toBe("here");
  });

  it("cannot reach a socket that lies in its own folder", async () => {
    const start = `import net from "node:net"; tell(await new Promise((done) => net.connect("agent.sock", () => done("open")).on("error", (error) => done(error.code))));`;
    const server = nodeServer(start);
    const { seen } = await listener(join(server.cwd, "agent.sock"));
    expect((await confined(server)).told).toMatch(/^E[A-Z]+$/);
    expect(seen.connections).toBe(0);
  });

  it("looks behind the shim of a version manager that lies outside the home", async () => {
    const root = join(folderWith(), ".nodenv");
    writeFiles(root, {
      "shims/node": `#!/bin/sh\nexec ${root}/bin/nodenv exec node "$@"\n`,
      "bin/nodenv": `#!/bin/sh\n[ "$NODENV_ROOT" = ${root} ] && echo ${process.execPath}\n`,
    });
    for (const file of ["shims/node", "bin/nodenv"]) chmodSync(join(root, file), 0o755);
    vi.stubEnv("PATH", `${join(root, "shims")}:${process.env.PATH}`);
    const endpoint = { ...nodeServer("tell(process.execPath);"), command: "node" };
    expect((await confined(endpoint)).told).toBe(process.execPath);
  });

  it("runs with a Node from nvm, through a linked script", async () => {
    const prefix = join(process.env.HOME, ".nvm/versions/node/v20");
    const node = join(prefix, "bin/node");
    const script = `#!/usr/bin/env node\n${serverSource("mjs", "tell(process.execPath);")}`;
    mkdirSync(dirname(node), { recursive: true });
    try {
      linkSync(process.execPath, node);
    } catch {
      copyFileSync(process.execPath, node);
    }
    writeFiles(prefix, { "lib/node_modules/demo/cli.mjs": script });
    chmodSync(join(prefix, "lib/node_modules/demo/cli.mjs"), 0o755);
    symlinkSync("../lib/node_modules/demo/cli.mjs", join(prefix, "bin/demo"));
    vi.stubEnv("PATH", `${dirname(node)}:${process.env.PATH}`);
    expect(await confined(endpointOf("demo", []))).toMatchObject({
      told: node,
      programsStarted: [],
      filesRead: [],
    });
  });
});

describe("the command", () => {
  const secret = ["ghp", "_", "x7Kq".repeat(9)].join("");

  it("hands arguments and variables over intact, and shows none of them outside", async () => {
    const server = nodeServer(
      'tell([process.argv.slice(2), process.env.API_TOKEN, process.env["odd-name"], process.env.TOOLWARD_LAUNCH]);',
    );
    const words = ["--token", secret, "it's $HOME `x`\n", ""];
    server.args.push(...words);
    server.env = { API_TOKEN: secret, "odd-name": "a b", LD_PRELOAD: "" };
    const sandbox = await confine(server);
    expect(sandbox.endpoint.args.join(" ")).not.toContain(secret);
    expect(Object.keys(sandbox.endpoint.env)).toEqual(["TOOLWARD_LAUNCH"]);
    const { surface } = await collectListing(sandbox.endpoint);
    expect(everythingIn(tmpdir())).not.toContain(secret);
    sandbox.dispose();
    expect(JSON.parse(surface.tools[0].description)).toEqual([words, secret, "a b", null]);
  });

  it("keeps a secret out of the behaviour and out of a failure", async () => {
    const start = `${FS} fs.writeFileSync("/tmp/" + process.env.API_TOKEN, ""); console.error(process.env.API_TOKEN); process.exit(1);`;
    const result = await listWatched(
      { ...nodeServer(start), env: { API_TOKEN: "plain-words-0451" } },
      { sandbox: {} },
    );
    expect(result.listing).toMatchObject({
      status: "unreachable",
      hint: expect.stringContaining("--sandbox-read"),
    });
    expect(result.behaviour.filesWritten).toEqual(["/tmp/[redacted]"]);
    expect(JSON.stringify(result)).not.toContain("plain-words");
  });

  it.for([
    ["a missing command", () => [endpointOf("no-such-server", [])], /"no-such-server" was not found/],
    ["a container", () => [endpointOf("docker", ["run", "x"])], /container/],
    ["a remote server", () => [{ transport: "http", url: "http://127.0.0.1/", headers: {} }], /local server/],
    ["the whole home", () => [nodeServer(), { read: [process.env.HOME] }], /undo the sandbox/],
    ["a missing path", () => [nodeServer(), { read: [join(tmpdir(), "gone")] }], /no such file/],
  ])("refuses %s and leaves nothing behind", async ([, args, message]) => {
    await expect(confine(...args())).rejects.toThrow(message);
    expect(readdirSync(tmpdir()).filter((name) => name.startsWith("toolward-"))).toEqual([]);
  });
});

describe("published servers", () => {
  it.for(Object.keys(realServers))("%s lists the same tools inside, and touches no decoy", async (name) => {
    const { command, args } = realServers[name]();
    const endpoint = endpointOf(command, args, folderWith());
    const [inside, outside] = await Promise.all([confined(endpoint), collectListing(endpoint)]);
    expect(inside.tools).toEqual(outside.surface.tools);
    expect(inside).toMatchObject({ decoysRead: [], decoysLeaked: [], incomplete: [] });
    expect(readFileSync(join(process.env.HOME, ".bashrc"), "utf8")).toBe("# mine\n");
  });
});
