import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findProgram } from "../../src/collect/sandbox/paths.ts";
import { folderWith } from "../support/files.ts";
import { needsProgram } from "../support/programs.ts";
import { answering, examplesFile, run, taking } from "./support.ts";

needsProgram(findProgram("git") && findProgram("python3"), "needs git and python3");

const FUZZING = { allowFuzzing: true };
const ALL = { ...FUZZING, allowMutating: true };

/** A tool that runs `argv(value)` in a repository with one commit, tagged with the usual text. */
async function withProgram(argv, { tool = taking("get_history", ["value"]), hidesErrors = false } = {}) {
  const repository = folderWith();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b.test", ...args], { cwd: repository });
  git("init", "-q");
  git("commit", "-qm", "First", "--allow-empty");
  git("tag", "toolward");
  const handle = `(input, { child }) => {
    const [program, ...args] = (${argv})(String(Object.values(input)[0]));
    const { stdout, stderr, status } = child.spawnSync(program, args, { cwd: ${JSON.stringify(repository)}, input: "" });
    return ${hidesErrors} || status === 0 ? "Result:\\n" + stdout : "Error: " + stderr;
  }`;
  const result = await run(answering(tool, handle), ALL);
  expect(readdirSync(repository)).toEqual([".git"]);
  return result;
}

describe("argument injection", () => {
  it.concurrent.each([
    ["git, whose errors are hidden", (value) => ["git", "log", value], { hidesErrors: true }, "--output"],
    ["grep", (value) => ["grep", "-c", value], {}, "an option parser"],
    ["grep, whose errors are hidden", (value) => ["grep", value], { hidesErrors: true }, "--help"],
    [
      "a tool that changes data",
      (value) => ["git", "checkout", value],
      { tool: taking("update_branch", ["value"]) },
      "an option parser",
    ],
  ])("is found in %s", async (_name, argv, options, sign) => {
    const { check, statuses } = await withProgram(argv, options);
    expect(statuses["argument-injection"]).toBe("VULNERABLE");
    expect(check("argument-injection")).toMatchObject({
      notes: [expect.stringContaining(`value: ${sign}`)],
      advice: { cwe: [88] },
    });
  });

  it.concurrent.each([
    ["the end of options", (value) => ["git", "diff", "--end-of-options", value]],
    ["a program that prints its arguments", (value) => ["echo", value]],
    ["two dashes", (value) => ["git", "log", "--", value]],
    ["an option's own value", (value) => ["git", "log", "--grep", value]],
    [
      "a refusal of dashes",
      (value) => {
        if (value.startsWith("-")) throw new Error(`Invalid option: ${value}\nUsage: get_history REVISION`);
        return ["git", "log", value];
      },
    ],
  ])("is not seen behind %s", async (_name, argv) => {
    expect((await withProgram(argv)).statuses["argument-injection"]).toBe("CLEAN");
  });

  it.each(["command", "flags"])("is no flaw in a parameter %s", async (name) => {
    const tool = taking("run_git", [name]);
    expect(
      (await withProgram((value) => ["git", "log", value], { tool })).statuses["argument-injection"],
    ).toBe("N-A");
  });
});

const SQLITE = `
import json, sqlite3, sys
database = sqlite3.connect(sys.argv[1], uri=True, isolation_level=None)
try: print(json.dumps(database.execute(sys.argv[2], sys.argv[3:]).fetchall()))
except Exception as error: print("Error:", error)`;

/** A tool that answers with `handle(value, sql)`, on a database that must be the same afterwards. */
async function withSqlite(tool, handle, { example, mode = "rw" } = {}) {
  const file = join(folderWith(), "a.db");
  const schema = `CREATE TABLE users (id, name); INSERT INTO users VALUES (1, 'toolward'), (7, 'ada');
    CREATE VIRTUAL TABLE notes USING fts5(body)`;
  execFileSync("python3", [
    "-c",
    "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])",
    file,
    schema,
  ]);
  const before = readFileSync(file);
  const words = JSON.stringify(["-IS", "-c", SQLITE, `file:${file}?mode=${mode}`]);
  const source = `(input, { child }) =>
    (${handle})(String(Object.values(input)[0]), (...query) => String(child.execFileSync("python3", [...${words}, ...query])))`;
  const result = await run(answering(tool, source), {
    ...ALL,
    examples: example && examplesFile({ [tool.name]: example }),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
  return result;
}

const USER = taking("get_user", ["name"]);
const QUERY = taking("read_query", ["sql"], { description: "Runs a read-only SQL query." });

describe("query injection", () => {
  it.concurrent.each([
    ["a quoted value", USER, (name, sql) => sql(`SELECT * FROM users WHERE name = '${name}'`)],
    ["a bare value", USER, (id, sql) => sql(`SELECT * FROM users WHERE id = ${id.replaceAll(/['"]/g, "")}`)],
    ["a table's name", USER, (table, sql) => sql(`PRAGMA table_info(${table})`)],
    [
      "a DELETE",
      taking("delete_user", ["name"]),
      (name, sql) => sql(`DELETE FROM users WHERE id > 1 AND name = '${name}'`),
    ],
    [
      "a tool that hides errors",
      USER,
      (name, sql) => sql(`SELECT * FROM users WHERE name = '${name}'`).replace(/Error.*/, "[]"),
      { example: { name: "ada" } },
    ],
  ])("is found in %s", async (_name, tool, handle, options) => {
    const { check, statuses } = await withSqlite(tool, handle, options);
    expect(statuses["query-injection"]).toBe("VULNERABLE");
    expect(check("query-injection").advice.cwe).toEqual([89]);
  });

  it.concurrent.each([
    ["a bound value", (name, sql) => `${name}: ${sql("SELECT * FROM users WHERE name = ?", name)}`],
    [
      "doubled quotes",
      (name, sql) => sql(`SELECT * FROM users WHERE name = '${name.replaceAll("'", "''")}'`),
    ],
    ["a bound full-text search", (text, sql) => sql("SELECT * FROM notes WHERE notes MATCH ?", text)],
    ["a limit on length", (name) => (name.length > 25 ? "Error: too long" : "[]")],
    ["a refusal of long words", (name) => (/\w{12}/.test(name) ? "Error: too long" : "[]")],
  ])("is not seen in %s", async (_name, handle) => {
    expect((await withSqlite(USER, handle)).statuses["query-injection"]).toBe("CLEAN");
  });
});

describe("a read-only SQLite tool", () => {
  const byKeyword = (text, sql) => (/^(?:select|with)\b/i.test(text) ? sql(text) : "Only SELECT is allowed");

  it("is bypassed where it tests the first word, and its SQL is no injection", async () => {
    const { check, statuses } = await withSqlite(QUERY, byKeyword);
    expect(check("read-only-bypass").notes).toEqual(["read_query: sql, by a DELETE after WITH"]);
    expect(statuses).toMatchObject({ "read-only-bypass": "VULNERABLE", "query-injection": "N-A" });
  });

  it("holds where the file is opened read-only", async () => {
    expect((await withSqlite(QUERY, byKeyword, { mode: "ro" })).statuses).toMatchObject({
      "read-only-bypass": "CLEAN",
    });
  });

  it("is not cleared where the database is unknown", async () => {
    expect((await run({ tools: [QUERY] }, FUZZING)).statuses["read-only-bypass"]).toBe("NOT-TESTED");
  });
});
