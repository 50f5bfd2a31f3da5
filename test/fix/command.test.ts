import { spawn } from "node:child_process";
import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { findProgram } from "../../src/collect/sandbox/paths.ts";
import { CLI } from "../support/cli.ts";
import { ROOT, writeFiles } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { fileMode, needsProgram, needsUnix, symlinkOrSkip } from "../support/programs.ts";
import { schemaErrors } from "../support/schemas.ts";
import { installed, site, token } from "./support.ts";

const SECRET = token("a");
const FILE = ".roo/mcp.json";
const jsonc = (spec, secret, approved) => `{
\t// Our servers, café included
\t"mcpServers": {
\t\t"notes": {
\t\t\t"command": "npx",
\t\t\t"args": ["-y", /* why */ "${spec}"],
\t\t\t"env": { "NOTES_TOKEN": "${secret}" }, // rotate
\t\t\t"alwaysAllow": [${approved}],
\t\t},
\t},
}
`;
const BEFORE = jsonc("notes", SECRET, '"*", "read"');
const AFTER = jsonc("notes@1.2.3", "${env:NOTES_TOKEN}", '"read"');
const FIXABLE = ["secret-in-config", "secret-file-readable", "unpinned-package", "blanket-auto-approval"];

function careless(content = BEFORE, files = {}) {
  const place = site({ [FILE]: content, ...installed("notes", "1.2.3"), ...files });
  chmodSync(join(place.cwd, FILE), 0o664);
  return place;
}

describe("fix", () => {
  it("shows a masked diff and writes nothing without a terminal", async () => {
    const { run, text, mode, home } = careless();
    const { code, stdout } = await run("fix");
    expect(stdout).toContain('-      "env": { "NOTES_TOKEN": "[redacted]" }, // rotate');
    expect(stdout).toContain('+      "env": { "NOTES_TOKEN": "${env:NOTES_TOKEN}" }, // rotate');
    expect(stdout).toContain("Nothing was written. Add --write");
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect([code, text(FILE), mode(FILE), existsSync(join(home, ".toolward"))]).toEqual([
      0,
      BEFORE,
      fileMode(0o664),
      false,
    ]);
  });

  it.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["a BOM and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16 LE", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["UTF-16 BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ])("fixes, rests and undoes a file in %s", async (_, encode) => {
    needsUnix("file modes");
    const { fix, bytes, mode, rules } = careless(encode(BEFORE));
    expect(await rules()).toEqual(expect.arrayContaining(FIXABLE));
    const report = await fix("--write");
    expect(schemaErrors("fix", report)).toEqual([]);
    expect(JSON.stringify(report)).not.toContain(SECRET);
    expect([bytes(FILE), mode(FILE), await rules()]).toEqual([encode(AFTER), 0o600, []]);
    const { backup } = report.files[0];
    expect([readFileSync(backup), statSync(backup).mode & 0o777]).toEqual([encode(BEFORE), 0o600]);
    expect(report.variables).toMatchObject([{ name: "NOTES_TOKEN", location: { file: FILE, line: 7 } }]);

    expect(await fix("--write")).toMatchObject({ written: false, files: [], manual: [] });
    const undone = await fix("--undo");
    expect(schemaErrors("fix-undo", undone)).toEqual([]);
    expect([undone.files[0].status, bytes(FILE), mode(FILE)]).toEqual(["restored", encode(BEFORE), 0o664]);
    expect((await fix("--undo")).files).toEqual([]);
  });

  it("leaves alone what the policy ignores, and what --only leaves out", async () => {
    const ignore = [{ rule: "unpinned-package", reason: "We follow the latest." }];
    const { fix, text, mode } = careless(BEFORE, { "toolward.config.json": { ignore } });
    const { manual } = await fix("--write", "--only", "pins,approvals");
    expect([text(FILE), mode(FILE), manual]).toEqual([jsonc("notes", SECRET, '"read"'), fileMode(0o664), []]);
  });

  it("lists the findings that it has no edit for", async () => {
    const { fix } = site({
      ".mcp.json": { mcpServers: { far: { type: "http", url: "http://mcp.example.test/" } } },
    });
    expect((await fix()).manual).toMatchObject([
      { rule: "plain-http", server: "far", step: expect.stringMatching(/https/i) },
    ]);
  });

  it.each([
    [["missing.json"], 65],
    [["--only", "everything"], 64],
    [["--write", "--dry-run"], 64],
  ])("refuses %j", async (flags, code) => {
    expect((await careless().run("fix", ...flags)).code).toBe(code);
  });
});

describe("the files", () => {
  it("are written through a link, which stays", async () => {
    const { cwd, fix, text, mode } = site({ "dotfiles/roo": BEFORE, ...installed("notes", "1.2.3") });
    mkdirSync(join(cwd, ".roo"));
    symlinkOrSkip("../dotfiles/roo", join(cwd, FILE));
    expect((await fix("--write")).files).toMatchObject([{ file: FILE, linksTo: "dotfiles/roo" }]);
    expect([text("dotfiles/roo"), mode("dotfiles/roo")]).toEqual([AFTER, fileMode(0o600)]);
    await fix("--undo", FILE);
    expect([text("dotfiles/roo"), lstatSync(join(cwd, FILE)).isSymbolicLink()]).toEqual([BEFORE, true]);
  });

  it("keep their owner", async ({ skip }) => {
    skip(process.getuid?.() !== 0, "only root can give a file to another user");
    const { cwd, fix } = careless();
    chownSync(join(cwd, FILE), 1234, 4321);
    for (const flag of ["--write", "--undo"]) {
      expect((await fix(flag)).files).toHaveLength(1);
      expect(statSync(join(cwd, FILE))).toMatchObject({ uid: 1234, gid: 4321 });
    }
  });

  it.each([
    ["read-only", (file) => chmodSync(file, 0o444)],
    ["hard links", (file) => linkSync(file, `${file}.twin`)],
  ])("are not edited with %s", async (cause, prepare) => {
    const { cwd, fix, text, mode } = careless();
    prepare(join(cwd, FILE));
    const { manual } = await fix("--write");
    expect(manual.map(({ reason }) => reason)).toEqual(Array(3).fill(expect.stringContaining(cause)));
    expect([text(FILE), mode(FILE) & 0o077]).toEqual([BEFORE, fileMode(0)]);
  });
});

describe("fix --undo", () => {
  it("takes its edits back, and keeps what was written since", async () => {
    const { cwd, run, text, mode } = careless();
    const theirs = (config) =>
      `${config.replace('"notes": {', '"new": { "command": "new" },\n\t\t$&')}// mine\n`;
    await run("fix", "--write");
    writeFileSync(join(cwd, FILE), theirs(AFTER));
    expect([(await run("fix", "--undo")).code, text(FILE), mode(FILE)]).toEqual([
      0,
      theirs(BEFORE),
      fileMode(0o664),
    ]);
  });

  it("names a value that was changed again, and keeps it", async () => {
    const { cwd, run, text } = careless();
    await run("fix", "--write");
    writeFileSync(join(cwd, FILE), AFTER.replace("1.2.3", "2.0.0"));
    expect((await run("fix", "--undo")).stdout).toContain("Kept mcpServers.notes.args[1]");
    expect(text(FILE)).toBe(jsonc("notes@2.0.0", SECRET, '"*", "read"'));
  });

  it("points to the backup where an earlier release kept no copy of its result", async () => {
    const { cwd, home, run, fix, text } = careless();
    const [{ backup }] = (await fix("--write")).files;
    const [{ hashAfter }] = JSON.parse(readFileSync(join(home, ".toolward/fixes.json"), "utf8")).entries;
    rmSync(join(dirname(backup), `${hashAfter.slice(0, 16)}.bak`));
    writeFileSync(join(cwd, FILE), `${AFTER}// mine\n`);
    const { code, stdout } = await run("fix", "--undo");
    expect([code, text(FILE)]).toEqual([1, `${AFTER}// mine\n`]);
    expect(stdout.replace(/\s+/g, " ")).toContain(`by hand what you need. Backup: ${backup}`);
    expect(readFileSync(backup, "utf8")).toBe(BEFORE);
  });

  it("leaves a file that cannot be parsed, until it is mended", async () => {
    const { cwd, run, text, mode } = careless();
    await run("fix", "--write");
    writeFileSync(join(cwd, FILE), "{ half");
    const { code, stdout } = await run("fix", "--undo");
    expect(stdout).toMatch(/Cannot\s+edit.*Backup: \S+\.bak/s);
    expect([code, text(FILE), mode(FILE)]).toEqual([1, "{ half", fileMode(0o600)]);
    writeFileSync(join(cwd, FILE), AFTER);
    expect([(await run("fix", "--undo")).code, text(FILE)]).toEqual([0, BEFORE]);
  });

  it("goes back one fix at a time, and keeps to a path", async () => {
    const { fix, text, mode } = careless(BEFORE, { [`other/${FILE}`]: BEFORE });
    await fix(FILE, "--write", "--only", "permissions");
    await fix(FILE, "--write");
    await fix("other", "--write");
    await fix(FILE, "--undo");
    expect([text(FILE), mode(FILE), text(`other/${FILE}`) === BEFORE]).toEqual([
      BEFORE,
      fileMode(0o600),
      false,
    ]);
    await fix("--undo");
    await fix("--undo");
    expect([text(`other/${FILE}`), mode(FILE)]).toEqual([BEFORE, fileMode(0o664)]);
  });

  it("opens a record of version 1", async () => {
    needsUnix("file modes");
    const { cwd, home, fix, mode } = site({ "mcp.json": "old" });
    chmodSync(join(cwd, "mcp.json"), 0o600);
    const sample = readFileSync(join(ROOT, "test/fixtures/formats/fixes-1.json"), "utf8");
    writeFiles(home, { ".toolward/fixes.json": sample.replaceAll("/project", cwd) });
    expect([(await fix("--undo")).fixedAt, mode("mcp.json")]).toEqual(["2026-09-01T12:00:00.000Z", 0o644]);
  });

  it("and fix change nothing when the record is damaged", async () => {
    const { home, run, text } = careless();
    writeFiles(home, { ".toolward/fixes.json": "{" });
    for (const flag of ["--write", "--undo"])
      expect(await run("fix", flag)).toMatchObject({
        code: 65,
        stderr: expect.stringContaining("is damaged"),
      });
    expect(text(FILE)).toBe(BEFORE);
  });
});

describe("on a terminal", () => {
  needsProgram(
    process.platform === "linux" && findProgram("script"),
    "needs the script command of util-linux",
  );

  async function answer({ cwd, home }, keys, meanwhile = () => {}) {
    const line = `stty cols 100 rows 60; "${process.execPath}" "${CLI}" fix`;
    const terminal = spawn("script", ["-qec", line, "/dev/null"], {
      cwd,
      env: { PATH: process.env.PATH, ...homeVariables(home) },
    });
    onTestFinished(() => terminal.kill());
    const closed = new Promise((resolve) => terminal.on("close", resolve));
    let screen = "";
    terminal.stdout.on("data", (text) => {
      screen += text;
    });
    await vi.waitFor(() => expect(screen).toMatch(/notes@1\.2\.3.*Write these changes.*\[y\/N\]/s), {
      timeout: 60_000,
    });
    meanwhile();
    for (const [at, line] of [keys].flat().entries()) {
      await vi.waitFor(() => expect(screen.split("[y/N]").length).toBeGreaterThan(at + 1), {
        timeout: 60_000,
      });
      terminal.stdin.write(line);
    }
    return { code: await closed, screen };
  }

  it.each([
    ["yes", "y\r", AFTER],
    ["no", "n\r", BEFORE],
    ["Enter", "\r", BEFORE],
    ["Ctrl-C", "\x03", BEFORE],
  ])("asks after the diff, and takes %s", async (_, keys, expected) => {
    const place = careless();
    const { screen } = await answer(place, keys);
    expect([place.text(FILE), screen.includes(SECRET)]).toEqual([expected, false]);
  });

  it("lets the user choose change by change, as --change does", async () => {
    const [asked, flagged] = [careless(), careless()];
    const { changes } = (await flagged.fix()).files[0];
    await answer(asked, ["c\r", ...changes.map(({ kind }) => (kind === "pins" ? "y\r" : "n\r"))]);
    await flagged.fix("--change", changes.find(({ kind }) => kind === "pins").id, "--write");
    expect(asked.text(FILE)).toBe(flagged.text(FILE));
    expect([asked.text(FILE).includes("notes@1.2.3"), asked.text(FILE).includes(SECRET)]).toEqual([
      true,
      true,
    ]);
    expect((await flagged.run("fix", "--change", "nope")).stderr).toContain('No change has the id "nope"');
  });

  it("leaves a file that changed before the yes", async () => {
    const place = careless();
    const theirs = `${BEFORE}// theirs\n`;
    const { code, screen } = await answer(place, "y\r", () => writeFileSync(join(place.cwd, FILE), theirs));
    expect(screen).toMatch(/changed\s+after\s+it\s+was\s+read/);
    expect([code, place.text(FILE), place.mode(FILE)]).toEqual([1, theirs, 0o664]);
  });
});
