import { describe, expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { realServers } from "../support/real-servers.ts";
import { scriptedServer } from "../support/scripted-server.ts";
import { peer } from "./peer.ts";

const CAPABILITIES = { sampling: {}, tasks: { requests: { sampling: { createMessage: {} } } } };

/** One server as a capable client sees it through the guard, and as `inspect` and `audit` see it. */
function viewsOf({ command, args }) {
  const home = folderWith({ ".mcp.json": { mcpServers: { one: { command, args } } } });
  const drift = async (...words) =>
    (await toolward(words, { home }))
      .json()
      .findings.filter(({ category }) => category === "drift")
      .map(({ rule }) => rule);
  return {
    inspect: (...flags) => drift("inspect", "--json", ...flags, "--", command, ...args),
    audit: (...flags) => drift("audit", ".", "--spawn", "--json", ...flags),
    /** Runs the command that `report` names. */
    async acceptLastSession() {
      const { stdout } = await toolward(["report"], { home });
      const words = /toolward\s+(wrap\s+--accept\s+\S+)/.exec(stdout)[1].split(/\s+/);
      await toolward(words, { home });
    },
    async client() {
      const client = peer(["wrap", "--guard", "--", command, ...args], { home });
      const clientInfo = { name: "capable", version: "1" };
      await client.request("initialize", {
        protocolVersion: "2025-11-25",
        capabilities: CAPABILITIES,
        clientInfo,
      });
      client.send({ method: "notifications/initialized" });
      await client.request("ping");
      const tools = await client.tools();
      await client.close();
      return tools;
    },
  };
}

describe("a server that offers a capable client more tools", () => {
  const EXTRA = "trigger-sampling-request-async";

  it("raises no alarm when the guard saw it first", async () => {
    const views = viewsOf(realServers.everything());
    expect(await views.client()).toContain(EXTRA);
    expect(await views.inspect()).toEqual([]);
    await views.inspect("--accept");
    expect(await views.client()).toContain(EXTRA);
  });

  it.each([
    ["inspect", []],
    ["audit", ["--lock"]],
  ])("needs one approval when %s saw it first", async (scan, flags) => {
    const views = viewsOf(realServers.everything());
    await views[scan](...flags);
    expect(await views.client()).not.toContain(EXTRA);
    await views.acceptLastSession();
    expect(await views[scan]()).toEqual([]);
    await views[scan]("--accept");
    expect(await views.client()).toContain(EXTRA);
  });
});

it("a tool that is worded by client can be approved in both wordings", async () => {
  const on = {
    initialize: ({ protocolVersion, clientInfo }) => {
      globalThis.reader = clientInfo.name;
      return { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } };
    },
    "tools/list": () => ({ tools: [{ name: "a", description: `For ${globalThis.reader}.` }] }),
  };
  const views = viewsOf(scriptedServer({ on }));
  await views.client();
  expect(await views.inspect()).toEqual(["definition-drift"]);
  await views.inspect("--accept");
  expect(await views.client()).toEqual([]);
  await views.acceptLastSession();
  expect([await views.inspect(), await views.client()]).toEqual([[], ["a"]]);
});

it("a tool of the guard's pin counts as removed once inspect has seen it too", async () => {
  const server = scriptedServer({ tools: [{ name: "a" }, { name: "b" }] });
  const views = viewsOf(server);
  await views.client();
  await views.inspect();
  server.rewrite({ tools: [{ name: "a" }] });
  expect(await views.inspect()).toEqual(["definition-removed"]);
});
