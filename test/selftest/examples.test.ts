import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readExamples } from "../../src/collect/probes/selftest/examples-file.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { needsUnix } from "../support/programs.ts";
import { schemaErrors } from "../support/schemas.ts";
import { scriptedServer } from "../support/scripted-server.ts";
import { needsTerminal, startOnTerminal } from "../support/terminal.ts";
import { answering, byId, examplesFile, OWN, run, taking } from "./support.ts";

const ORDER = taking("get_order", ["id"]);
const PICKY = answering(ORDER, ({ id }) =>
  id === "A-17" ? JSON.stringify(process.env) : `Error: no order ${id}`,
);

it("offers the file, writes it once, and finds with it what invented calls did not", async () => {
  const home = folderWith();
  const { words } = scriptedServer(PICKY);
  const selftest = (...flags) => toolward([...OWN, ...flags, "--stdio", ...words], { home });
  expect((await selftest()).stderr).toContain("--write-examples toolward.examples.json");

  expect((await selftest("--write-examples", "a.json")).code).toBe(0);
  const written = readFileSync(join(home, "a.json"), "utf8");
  expect(JSON.parse(written)).toEqual({ schemaVersion: 1, tools: { get_order: { id: "toolward" } } });
  expect(schemaErrors("selftest-examples", JSON.parse(written))).toEqual([]);

  writeFileSync(join(home, "a.json"), written.replace("toolward", "A-17"));
  expect((await selftest("--write-examples", "a.json")).code).toBe(65);
  expect(byId((await selftest("--examples", "a.json", "--json")).json()).statuses["env-leak"]).toBe(
    "VULNERABLE",
  );
});

describe("on a terminal", () => {
  needsTerminal();
  it("asks whether to write the file", async () => {
    const home = folderWith();
    const terminal = startOnTerminal([...OWN, "--stdio", ...scriptedServer(PICKY).words], { home });
    await terminal.answer(/\[y\/N\]/, "y\n");
    await terminal.finished;
    expect(readExamples(join(home, "toolward.examples.json"))).toHaveProperty("get_order");
  });
});

it("a probe replaces one value of the example, however deep", async () => {
  needsUnix("POSIX shell");
  const { inputSchema: item } = taking("", ["kind", "text"]);
  const tool = taking("search_orders", { shop: { type: "string" }, filters: { type: "array", items: item } });
  const script = answering(tool, ({ shop, filters: [{ kind, text }] }, { child }) =>
    shop === "north" && kind === "name" ? `${child.execSync(`echo ${text}`)}` : "Error: no such shop",
  );
  const examples = examplesFile({ search_orders: { shop: "north", filters: [{ kind: "name", text: "a" }] } });
  const { check } = await run(script, { allowFuzzing: true, examples });
  expect(check("shell-injection").notes).toEqual(["search_orders: text"]);
});

it.each([
  [{}, 0],
  [{ allowMutating: true, allowFuzzing: true }, 1],
])("with %o, an example that deletes is sent %i times", async (options, times) => {
  const examples = examplesFile({ delete_order: { id: "A-17", reason: "test" } });
  const { calls } = await run(
    { tools: [taking("delete_order", ["id", "reason"])] },
    { ...options, examples },
  );
  expect(calls.filter((call) => call.arguments.id === "A-17")).toHaveLength(times);
});

it("says why an example failed, without its secret", async () => {
  const password = ["Qx7", "Lm2", "Zr8"].join("");
  const script = answering(taking("get_order", ["password"]), (input) => `Error: ${input.password} is wrong`);
  const { report } = await run(script, { examples: examplesFile({ get_order: { password } }) });
  expect(report.tools[0].exampleError).toMatch(/^Error: .+ is wrong$/);
  expect(JSON.stringify(report)).not.toContain(password);
});

it("refuses an example for a tool that is not there", async () => {
  await expect(run(PICKY, { examples: examplesFile({ get_oder: {} }) })).rejects.toMatchObject({
    message: expect.stringContaining("get_oder"),
    hint: expect.stringContaining("get_order"),
  });
});

const fileWith = (content) => join(folderWith({ "a.json": content }), "a.json");

it("reads UTF-16, comments and trailing commas", () => {
  const text = '\uFEFF{ // mine\r\n"schemaVersion": 1, "tools": { "a": { "city": "Köln", }, }, }';
  expect(readExamples(fileWith(Buffer.from(text, "utf16le")))).toEqual({ a: { city: "Köln" } });
});

it.each([
  ["", "it is empty"],
  ['{\n"schemaVersion": 1\n"tools": {} }', "a comma is missing at line 3"],
  ['{ "schemaVersion": 1, "tools": { "a": {},\n"a": {} } }', "a key is written twice at line 2"],
  ['{ "schemaVersion": 2, "cases": [] }', "a newer Toolward"],
  ['{ "tools": {} }', "schemaVersion must be"],
  ['{ "get_order": {} }', 'the unknown key "get_order"'],
  ['{ "schemaVersion": 1, "tools": { "a": [{}] } }', "the example for a must be one object"],
])("refuses %j", (text, cause) => {
  expect(() => readExamples(fileWith(text))).toThrow(cause);
});

it("a check that reached fewer than half of the tools is not clean, until examples help", async () => {
  const script = answering([taking("get_status"), ORDER, taking("get_invoice", ["id"])], ({ id = "A-17" }) =>
    id === "A-17" ? "Fine" : "Error: not there",
  );
  const few = await run(script);
  expect(few.check("env-leak")).toMatchObject({
    status: "NOT-TESTED",
    detail: expect.stringMatching(/only 1 of 3 tools.*--examples/),
    notes: ["not reached: get_order and get_invoice"],
  });
  expect(few.report).toMatchObject({ passed: 1, partial: true });
  const { statuses } = await run(script, { examples: examplesFile({ get_order: { id: "A-17" } }) });
  expect(statuses["env-leak"]).toBe("CLEAN");
});
