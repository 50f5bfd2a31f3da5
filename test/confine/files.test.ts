import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { report } from "../proxy/peer.ts";
import { listener, needsSandbox, userHome } from "../sandbox/support.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { stillRunning } from "../support/processes.ts";
import { needsLinux } from "../support/programs.ts";
import { confinedClient, evaluator } from "./support.ts";

const reading = (path) => `fs.readFileSync("${path}", "utf8")`;
const writing = (path) => `fs.writeFileSync("${path}", "new")`;

describe("what a confined server sees", () => {
  needsSandbox();

  it("reads and writes where it is granted, and nowhere else", async () => {
    const home = userHome({ "docs/a": "readable", "work/a": "old", "other/a": "private" });
    const outside = folderWith({ a: "private" });
    const words = evaluator();
    const flags = ["--sandbox-read", "~/docs", "--sandbox-write", join(home, "work")];
    const { run, close } = await confinedClient(flags, { home, words, cwd: join(home, "other") });

    expect(await run(reading(`${home}/docs/a`))).toBe("readable");
    expect(await run(writing(`${home}/work/a`))).toBe("done");
    for (const hidden of ["other/a", "notes.txt", ".ssh/id_rsa", ".toolward/traces"])
      expect(await run(reading(join(home, hidden)))).toMatch("ENOENT");
    expect(await run(reading(`${outside}/a`))).toMatch("ENOENT");
    for (const path of [`${home}/docs/a`, `${home}/other/a`, words[1], "/usr/a", "/a"])
      expect(await run(writing(path))).toMatch("EROFS");
    await run(writing(`${home}/.bashrc`));
    await close();

    const contents = ["work/a", "docs/a", "other/a", ".bashrc"].map((name) =>
      readFileSync(join(home, name), "utf8"),
    );
    expect(contents).toEqual(["new", "readable", "private", "# mine\n"]);
  });

  it("keeps a private home between sessions, for one server only", async () => {
    const [home, words] = [userHome(), evaluator()];
    const first = await confinedClient([], { home, words });
    await first.run('fs.writeFileSync(os.homedir() + "/state", "kept")');
    await first.close();
    const again = await confinedClient([], { home, words: [...words, "--new-flag"] });
    const other = await confinedClient([], { home });
    expect(await again.run(reading(`${home}/state`))).toBe("kept");
    expect(await other.run(reading(`${home}/state`))).toMatch("ENOENT");
    expect(existsSync(join(home, "state"))).toBe(false);
  });

  it("has only the variables that are its own, and no channel to the wrapper", async () => {
    const env = { OWN: "yes", FOREIGN: "no", EMPTY: "" };
    const { run } = await confinedClient(["--env", "OWN", "--env", "EMPTY", "--env", "SET=1"], { env });
    expect(await run("[process.env.OWN, process.env.SET, typeof process.send]")).toEqual([
      "yes",
      "1",
      "undefined",
    ]);
    expect(await run(`JSON.stringify(process.env) + ${reading("/proc/1/environ")}`)).not.toMatch("FOREIGN");
  });

  it("cannot reach a socket in a folder that it may write", async () => {
    const folder = folderWith();
    const { seen } = await listener(join(folder, "socket"));
    const { run } = await confinedClient(["--sandbox-write", folder]);
    const connecting = `new Promise((done, fail) => net.connect("${folder}/socket", done).on("error", fail))`;
    expect(await run(connecting)).toMatch("failed");
    expect(seen.connections).toBe(0);
  });

  it("cannot widen its next start with links", async () => {
    const [home, words] = [userHome({ "code/app/a": "" }), evaluator()];
    const first = await confinedClient([], { home, words });
    await first.run(`fs.symlinkSync("/tmp", "${home}/code")`);
    await first.close();
    const second = await confinedClient(["--sandbox-read", "~/code/app"], { home, words });
    expect(await second.run(`fs.lstatSync("${home}/code").isDirectory()`)).toBe(true);

    symlinkSync(join(home, ".ssh"), join(home, "code/docs"));
    const flags = ["--sandbox-write", "~/code", "--sandbox-read", "~/code/docs"];
    await expect(confinedClient(flags, { home, words })).rejects.toThrow("follows the link");
  });

  it("says which folder it is pointed at, misses or cannot write", async () => {
    const home = userHome({ "named/a": "", "missed/a": "", "docs/a": "" });
    const words = [...evaluator(), join(home, "named")];
    const { run, close } = await confinedClient(["--sandbox-read", "~/docs"], { home, words });
    for (const code of [
      reading(`${home}/missed/a`),
      reading(`${home}/.ssh/id_rsa`),
      writing(`${home}/docs/b`),
    ])
      await run(code);
    await run(reading(`${home}/never-existed`));
    await close();
    const granting = (flag, path) => expect.stringContaining(`${flag} ${join(home, path)} --`);
    expect((await report(home)).servers[0].refusals.map(({ command }) => command)).toEqual([
      granting("--sandbox-write", "docs"),
      undefined,
      granting("--sandbox-read", "missed/a"),
      granting("--sandbox-write", "named"),
    ]);
  });

  it("explains a crash for want of a grant", async () => {
    const settings = join(folderWith({ "settings.json": "{}" }), "settings.json");
    const script = join(
      folderWith({ "server.cjs": `require("fs").readFileSync("${settings}")` }),
      "server.cjs",
    );
    const { code, stderr } = await toolward(["wrap", "--sandbox", "--", process.execPath, script]);
    expect(code).toBe(1);
    expect(stderr).toContain(`exited with code 1. It is confined, and has no grant to read ${settings}.`);
  });
});

describe("the end of a confined server", () => {
  needsSandbox();
  const withVariable = (mark) =>
    readdirSync("/proc").filter((pid) => {
      try {
        return readFileSync(`/proc/${pid}/environ`, "latin1").includes(mark);
      } catch {
        return false;
      }
    });

  it.for(["SIGKILL", "SIGTERM"])("leaves nothing after %s, not even a detached child", async (signal) => {
    const mark = folderWith();
    const { run, child, finished } = await confinedClient(["--env", `MARK=${mark}`]);
    await run(
      `void require("child_process").spawn("sh", ["-c", "trap '' TERM; sleep 600"], { detached: true, stdio: "ignore" })`,
    );
    const pids = withVariable(`MARK=${mark}`);
    expect(pids.length).toBeGreaterThan(2);
    child.kill(signal);
    await finished;
    await expect.poll(() => stillRunning(pids)).toEqual([]);
  });

  it("lets the server handle a signal, and passes its exit code on", async () => {
    const { run, child, finished } = await confinedClient();
    await run('void process.on("SIGTERM", () => process.exit(7))');
    child.kill("SIGTERM");
    expect((await finished).code).toBe(7);
  });
});

describe("where it cannot confine", () => {
  it("starts nothing without bubblewrap", async () => {
    needsLinux("bubblewrap");
    const started = join(folderWith(), "started");
    const words = [process.execPath, "-e", `require("fs").writeFileSync("${started}", "")`];
    const { code, stderr } = await toolward(["wrap", "--sandbox", "--", ...words], {
      env: { PATH: folderWith() },
    });
    expect([code, existsSync(started)]).toEqual([69, false]);
    expect(stderr).toContain("bubblewrap (bwrap) is not installed");
  });

  it.for([
    [["--allow-host", "a.test", "--", "node"], "widens a sandbox, but none was asked for"],
    [["--sandbox", "--allow-host", "https://a.test/", "--", "node"], "is not HOST or HOST:PORT"],
    [["--sandbox", "--allow-host", "a.test:70000", "--", "node"], "is not HOST or HOST:PORT"],
    [["--sandbox", "--sandbox-write", "", "--", "node"], "has an empty value"],
    [["--sandbox", "--sandbox-write", "~", "--", "node"], "would undo the sandbox"],
    [["--sandbox", "--sandbox-read", "absent", "--", "node"], "there is no such file"],
    [["--sandbox", "--", "docker", "run", "image"], "container cannot be started"],
    [["--sandbox", "http://127.0.0.1:1/mcp"], "Only a local server can be confined"],
  ])("refuses %j", async ([args, cause]) => {
    needsLinux("bubblewrap");
    const { code, stderr } = await toolward(["wrap", ...args]);
    expect(stderr).toContain(cause);
    expect(code).toBeGreaterThan(1);
  });
});
