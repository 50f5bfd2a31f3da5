import { Client as NewClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CreateMessageRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, it } from "vitest";
import { CLI } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { realServers } from "../support/real-servers.ts";
import { calls, records, wrapped } from "./peer.ts";

const SDKS = {
  old: {
    Client: OldClient,
    Transport: OldTransport,
    sampling: CreateMessageRequestSchema,
    call: (client, params, options) => client.callTool(params, undefined, options),
  },
  new: {
    Client: NewClient,
    Transport: NewTransport,
    sampling: "sampling/createMessage",
    call: (client, params, options) => client.callTool(params, options),
  },
};

describe.each(Object.keys(SDKS))("the %s SDK's client", (age) => {
  it.each([[[]], [["--guard"]]])("works with server-everything through wrap %j", async (flags) => {
    const { Client, Transport, sampling, call } = SDKS[age];
    const home = folderWith();
    const { command, args } = realServers.everything();
    const client = new Client({ name: "test", version: "1" }, { capabilities: { sampling: {} } });
    client.setRequestHandler(sampling, () => ({
      model: "m",
      role: "assistant",
      content: { type: "text", text: "sampled" },
    }));
    const words = [CLI, "wrap", ...flags, "--", command, ...args];
    await client.connect(
      new Transport({ command, args: words, env: homeVariables(home), cwd: home, stderr: "ignore" }),
    );

    expect(client.getInstructions()).toContain("Everything");
    const echoed = await call(client, { name: "echo", arguments: { message: "hé" } });
    expect(echoed.content[0].text).toBe("Echo: hé");
    expect((await client.listTools()).tools.length).toBeGreaterThan(12);
    const sampled = await call(client, { name: "trigger-sampling-request", arguments: { prompt: "hi" } });
    expect(sampled.content[0].text).toContain("sampled");

    const stop = new AbortController();
    const slow = { name: "trigger-long-running-operation", arguments: { duration: 100, steps: 1_000 } };
    const onprogress = ({ progress }) => progress >= 2 && stop.abort();
    await expect(call(client, slow, { signal: stop.signal, onprogress })).rejects.toThrow();
    await client.ping();
    await client.close();

    expect(calls(home).map(({ outcome }) => outcome)).toEqual(["ok", "ok", "cancelled"]);
    expect(records(home, "request").filter(({ from }) => from === "server")).toMatchObject([
      { method: "sampling/createMessage", outcome: "ok" },
    ]);
    expect(records(home, "guard").filter(({ action }) => action !== "pinned")).toEqual([]);
  });
});

it.each(["filesystem", "memory", "sequential-thinking", "context7"])(
  "the guard withholds nothing of %s",
  async (name) => {
    const { command, args } = realServers[name]();
    const client = await wrapped({ words: [command, ...args] }, ["--guard"]);
    expect(await client.tools()).not.toEqual([]);
    await client.close();
    expect(records(client.home, "guard").filter(({ action }) => action !== "pinned")).toEqual([]);
  },
);
