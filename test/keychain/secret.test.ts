import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { parseSecretUse } from "../../src/secrets/references.ts";
import { runProgram } from "../../src/store/keychain/keychain.ts";
import { macosKeychain } from "../../src/store/keychain/macos.ts";
import { evaluator } from "../confine/support.ts";
import { token } from "../fix/support.ts";
import { needsSandbox } from "../sandbox/support.ts";
import { folderWith } from "../support/files.ts";
import { fileMode, needsUnix } from "../support/programs.ts";
import { needsTerminal, startOnTerminal } from "../support/terminal.ts";
import { machine, machineWithKeyring, needsKeyring } from "./support.ts";

// It has no shape that would give it away.
const VALUE = "correct horse 'battery' $staple é";
const wrapping = (...flags) => ["wrap", ...flags, "--", ...evaluator()];

function programIn(name, script) {
  const folder = folderWith({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
  return folder;
}

describe("with a Secret Service", () => {
  needsKeyring();

  it("stores, replaces, lists and removes a secret, which only the keychain holds", async () => {
    const { run, onBus, expectNowhere } = await machineWithKeyring();
    const items = () =>
      onBus(["secret-tool", "search", "--all", "application", "toolward"]).match(/^secret = .*/gm);
    await run(["secret", "set", "db"], "an earlier value");
    const set = await run(["secret", "set", "db"], `\uFEFF${VALUE}\r\n`);
    expect(set).toMatchObject({ code: 0, stdout: expect.stringContaining("Stored db in the keychain") });
    expect(items()).toEqual([`secret = ${VALUE}`]);
    expectNowhere(VALUE);
    expect((await run(["secret", "list", "--json"])).json().secrets).toMatchObject([
      { name: "db", place: "keychain" },
    ]);
    expect(await run(["secret", "set", "db"], "a".repeat(9000))).toMatchObject({ code: 65 });
    expect(await run(["secret", "remove", "db"])).toMatchObject({ code: 0 });
    expect(items()).toBeNull();
  });

  it("names a secret that is locked, gone from the keychain or never stored", async () => {
    const { run, lock, onBus } = await machineWithKeyring();
    const failureOf = async (name) => {
      const { code, stderr } = await run(wrapping("--secret", `KEY=${name}`));
      expect(code).toBe(69);
      return stderr;
    };
    await run(["secret", "set", "gone"], VALUE);
    onBus(["secret-tool", "clear", "application", "toolward"]);
    await run(["secret", "set", "db"], VALUE);
    expect(await failureOf("gone")).toContain("secret gone: the keychain no longer has it");
    expect(await failureOf("other")).toContain("toolward secret set other");
    lock();
    expect(await failureOf("db")).toContain("secret db: the keychain is locked");
    expect((await run(["report", "--json"])).stdout).toContain("secret db: the keychain is locked");
    expect((await run(["secret", "set", "new"], VALUE)).stderr).toContain(
      "secret new: the keychain is locked",
    );
    expect((await run(["secret", "remove", "db"])).stderr).toContain("secret db: the keychain is locked");
  });

  describe("in a sandbox", () => {
    needsSandbox();

    it("reaches a server without the bus's address, on no command line and in no trace", async () => {
      const { run, start, expectNowhere } = await machineWithKeyring();
      await run(["secret", "set", "db"], VALUE);
      const client = await start(wrapping("--sandbox", "--secret", "SETTING=db"));
      expect(await client.run("process.env.SETTING")).toBe(VALUE);
      const commandLineOf = (pid) => {
        try {
          return readFileSync(`/proc/${pid}/cmdline`, "utf8");
        } catch {
          return "";
        }
      };
      expect(readdirSync("/proc").filter((pid) => commandLineOf(pid).includes("battery"))).toEqual([]);
      await client.close();
      expectNowhere("battery");
    });
  });
});

describe("without a keychain", () => {
  it("offers a file, and uses it only when asked", async () => {
    const { run, start, home } = machine();
    const file = join(home, ".toolward/secrets.json");
    const refused = await run(["secret", "set", "db"], VALUE);
    expect(refused).toMatchObject({
      code: 69,
      stderr: expect.stringMatching(/--private-file[\s\S]*not\s+encrypted/),
    });
    expect(existsSync(file)).toBe(false);
    expect((await run(["secret", "set", "db", "--private-file"], VALUE)).stderr).toContain(
      "does not protect",
    );
    expect(statSync(file).mode & 0o777).toBe(fileMode(0o600));
    expect(await (await start(wrapping("--secret", "KEY=db"))).run("process.env.KEY")).toBe(VALUE);
  });

  describe("on a terminal", () => {
    needsTerminal();

    it("does not echo the value", async () => {
      const home = folderWith();
      const terminal = startOnTerminal(["secret", "set", "db", "--private-file"], { home });
      await terminal.answer(/not shown/, "typed value\r");
      const { code, screen } = await terminal.finished;
      expect([code, screen.includes("typed value")]).toEqual([0, false]);
      expect(readFileSync(join(home, ".toolward/secrets.json"), "utf8")).toContain('"typed value"');
    });
  });

  it.for([
    ["secret", "set", "db", token(1)],
    ["secret", "set", token(1)],
    ["wrap", "--secret", `KEY=${token(1)}`, "--", "node"],
  ])("refuses a value on the command line without repeating it: %#", async (args) => {
    const { code, stderr } = await machine().run(args);
    expect([code, stderr.includes(token(1))]).toEqual([64, false]);
  });
});

it("reads a 1Password reference with op, and passes on why it cannot", async () => {
  const folder = programIn(
    "op",
    `[ "$*" = "read --no-newline op://Work/My API/credential" ] && printf %s "from op" && exit
     echo "[ERROR] could not read secret '$3': no such item" >&2; exit 1`,
  );
  const { run, start, env } = machine();
  env.PATH = `${folder}:${process.env.PATH}`;
  const client = await start(wrapping("--secret", "KEY=op://Work/My API/credential"), env);
  expect(await client.run("process.env.KEY")).toBe("from op");
  const { code, stderr } = await run(wrapping("--secret", "KEY=op://Work/other/credential"));
  expect([code, stderr]).toEqual([
    69,
    expect.stringMatching(/secret op:\/\/Work\/other\/credential: .*no such item/),
  ]);
});

it("gives macOS's security the value on standard input only", async () => {
  needsUnix("shell scripts to stand in for a program");
  const folder = programIn(
    "security",
    `cd "$(dirname "$0")"; echo "$@" >> arguments
     case $1 in -i) sed 's/.* -w //' > item ;; find-*) cat item || exit 44 ;; delete-*) rm item ;; esac`,
  );
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  const item = await macosKeychain.write("id", "Toolward: db", VALUE);
  expect(await macosKeychain.read(item)).toBe(VALUE);
  await macosKeychain.remove(item);
  expect(await macosKeychain.read(item)).toBeUndefined();
  expect(readFileSync(join(folder, "arguments"), "utf8")).toMatch(
    /^-i\n(?:\S+ -s toolward -a id(?: -w)?\n){3}$/,
  );
  vi.unstubAllEnvs();
});

it("gives up on a keychain that never answers", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const reply = runProgram([process.execPath, "-e", "setInterval(() => {}, 1000)"]);
  vi.runAllTimers();
  vi.useRealTimers();
  await expect(reply).rejects.toThrow("no answer in 25 seconds");
});

it.for([
  ["GITHUB_TOKEN=github/GITHUB_TOKEN", { target: "GITHUB_TOKEN", name: "github/GITHUB_TOKEN" }],
  ["Authorization=Bearer api", { scheme: "Bearer", name: "api" }],
  ["KEY=op://My Vault/item/field", { name: "op://My Vault/item/field" }],
  ["KEY=op://vault", undefined],
  ["KEY", undefined],
  ["KEY=", undefined],
])("reads --secret %s", ([text, use]) => {
  expect(parseSecretUse(text)).toEqual(use && expect.objectContaining(use));
});
