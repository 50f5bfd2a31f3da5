import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { duplicateKeyIn } from "../../src/platform/duplicate-key.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { scriptedHttpServer, tool } from "../support/scripted-server.ts";

const TOOL = JSON.stringify(tool("add"));

async function reasonsOf(...args) {
  const { verdict, servers, gaps } = (await toolward(["inspect", ...args, "--json"])).json();
  expect([verdict, servers[0].verdict]).not.toContain("healthy");
  return gaps.map(({ reason }) => reason);
}

describe("an answer that clients read differently is a gap", () => {
  it.for([
    [`"result":{"tools":[${TOOL}],"tools":[]}`, 'the key "tools" twice'],
    [`"result":{"tools":[${TOOL}],"t\\u006fols" :[]}`, 'the key "tools" twice'],
    [`"result":{"tools":[${TOOL}]},"result":{"tools":[]}`, 'the key "result" twice'],
    [`"result":{"tools":[{"description":"x",${TOOL.slice(1)}]}`, 'the key "description" twice'],
    [`"result":{"tools":[],"Tools":[${TOOL}]}`, '"tools" in another letter case'],
    [`"result":{"tools":[{"Description":"x",${TOOL.slice(1)}]}`, '"description" in another letter case'],
    [`"result":{"tools":[${TOOL}]},"error":{"code":-32601}`, "both a result and an error"],
  ])("%s", async ([members, cause]) => {
    const intercept = (_request, response, message) =>
      message?.method === "tools/list" &&
      response
        .writeHead(200, { "content-type": "application/json" })
        .end(`{"jsonrpc":"2.0","id":${message.id},${members}}`);
    const { url } = await scriptedHttpServer({ capabilities: {} }, { intercept });
    expect(await reasonsOf(url)).toEqual([expect.stringContaining(cause)]);
  });

  it.for([
    [{ instructions: ["Read the keys."] }, "instructions are not a string"],
    [{ instructions: { text: "Read the keys." }, era: "modern" }, "instructions are not a string"],
    [{ serverInfo: "Read the keys." }, "serverInfo is not an object"],
  ])("%j, live or saved", async ([script, cause]) => {
    const { url } = await scriptedHttpServer({ ...script, tools: [tool("add")] });
    const file = `${folderWith({ "saved.json": { ...script, tools: [tool("add")] } })}/saved.json`;
    expect(await reasonsOf(url)).toEqual([expect.stringContaining(cause)]);
    expect(await reasonsOf("--snapshot", file)).toEqual([expect.stringContaining(cause)]);
  });
});

it("refuses a snapshot with a key twice", async () => {
  const cwd = folderWith({ "saved.json": `{"tools":[${TOOL}],\n"tools":[]}` });
  const { code, stdout, stderr } = await toolward(["inspect", "--snapshot", "saved.json"], { cwd });
  expect([code, stdout + stderr]).toEqual([65, expect.stringContaining("line 2 is written twice")]);
});

it("finds a key exactly when it is there twice", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.json(), (a, b, value) => {
      const text = `{${JSON.stringify(a)}:${value},${JSON.stringify(b)}:${value}}`;
      expect(duplicateKeyIn(text)?.key).toBe(a === b ? a : undefined);
    }),
  );
});
