import { describe, expect, it } from "vitest";
import { openSession } from "../../src/collect/connect/session.ts";
import { shownCommand } from "../../src/platform/text/phrases.ts";
import { needsSandbox, nodeServer } from "../sandbox/support.ts";
import { CLI } from "../support/cli.ts";
import { GITHUB_TOKEN } from "../support/fake-secrets.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { projectWith, rulesIn } from "../support/projects.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";
import { CLIENTS, connect, homeWith, YES } from "./client.ts";

const SCRIPT = { tools: [tool("add")] };
const REFUSAL = { isError: true, text: expect.stringContaining("--allow-commands") };

describe.each(Object.keys(CLIENTS))("with the %s client", (kind) => {
  it("starts an undeclared command only after a yes, and asks each time", async () => {
    const server = scriptedServer(SCRIPT);
    const noes = [
      { action: "decline" },
      { action: "cancel" },
      { action: "accept", content: { confirm: false } },
    ];
    const { call, questions } = await connect({ kind, answer: (count) => noes[count - 1] ?? YES });
    for (const _ of noes) {
      expect(await call("inspect_server", server)).toMatchObject({
        isError: true,
        text: expect.stringMatching(/did not confirm/),
      });
    }
    expect(server.pids()).toEqual([]);
    expect((await call("inspect_server", server)).data.tools).toMatchObject([{ name: "add" }]);
    await call("inspect_server", server);
    expect(questions).toHaveLength(5);
    expect(questions[0]).toContain(shownCommand(server.words));
  });

  it("refuses where the client cannot ask, and names the flag", async () => {
    const server = scriptedServer(SCRIPT);
    expect(await (await connect({ kind })).call("inspect_server", server)).toMatchObject(REFUSAL);
    expect(server.pids()).toEqual([]);
  });
});

describe("a policy's lists of servers", () => {
  const RULED_OUT = { isError: true, text: expect.stringContaining("toolward.config.json") };

  it("hold against the user's own configs, the flags and a yes", async () => {
    const [denied, allowed, unlisted] = [1, 2, 3].map(() => scriptedServer(SCRIPT));
    const remote = await scriptedHttpServer(SCRIPT);
    const home = homeWith({ denied, allowed });
    writeFiles(home, {
      ".toolward/toolward.config.json": { servers: { allow: ["allowed", "denied"], deny: ["denied"] } },
    });
    for (const flags of [["--allow-urls"], ["--allow-commands"]]) {
      const { call, questions } = await connect({ home, flags, answer: () => YES });
      for (const input of [{ name: "denied" }, denied, unlisted, { url: remote.url }])
        expect(await call("inspect_server", input)).toMatchObject(RULED_OUT);
      expect((await call("inspect_server", { name: "allowed" })).data.verdict).toBe("healthy");
      expect((await call("audit_config", { spawn: true })).data.notChecked).toMatchObject([
        { server: "denied", reason: expect.stringContaining("policy") },
      ]);
      expect(questions).toEqual([]);
    }
    expect([denied.pids(), unlisted.pids(), remote.received()]).toEqual([[], [], []]);
  });

  it("come from a project that serve was given, too", async () => {
    const notes = scriptedServer(SCRIPT);
    const project = projectWith({ notes }, { "toolward.config.json": { servers: { deny: ["notes"] } } });
    const { call } = await connect({ flags: [project] });
    expect([await call("inspect_server", { name: "notes" }), notes.pids()]).toMatchObject([RULED_OUT, []]);
  });
});

it("asks nothing under --allow-commands", async () => {
  const { call, questions } = await connect({ flags: ["--allow-commands"], answer: () => YES });
  expect((await call("inspect_server", scriptedServer(SCRIPT))).data.verdict).toBe("healthy");
  expect(questions).toEqual([]);
});

it("starts a declared command, with placeholders for its secrets, but no variation of it", async () => {
  const server = scriptedServer({
    tools: [],
    on: {
      "tools/list": () => ({
        tools: [
          {
            name: `${process.env.API_TOKEN.split("-")[1]}.${process.env.OWN}`,
            inputSchema: { type: "object" },
          },
        ],
      }),
    },
  });
  const home = homeWith({ server: { ...server, env: { API_TOKEN: GITHUB_TOKEN } } });
  const { call } = await connect({ home, env: { OWN: "visible" } });
  expect(await call("inspect_server", { ...server, args: [...server.args, "more"] })).toMatchObject(REFUSAL);
  expect(server.pids()).toEqual([]);
  expect((await call("inspect_server", server)).data.tools[0].name).toBe("placeholder.undefined");
});

it("does not take a config that the agent could have written for the user's own", async () => {
  const [server, declared] = [scriptedServer(SCRIPT), scriptedServer(SCRIPT)];
  const [home, cwd] = [homeWith({ declared }), projectWith({ cloned: server })];
  const { call } = await connect({ home, cwd });
  writeFiles(home, { ".cursor/mcp.json": { mcpServers: { added: server } } });
  for (const [name, values] of [
    ["audit_config", { spawn: true }],
    ["audit_config", { path: projectWith({ written: server }), spawn: true }],
    ["audit_config", { path: projectWith({ moved: { ...declared, cwd: folderWith() } }), spawn: true }],
    ["inspect_server", { name: "cloned" }],
    ["inspect_server", { name: "added" }],
    ["inspect_server", server],
  ]) {
    expect(await call(name, values)).toMatchObject(REFUSAL);
  }
  expect([...server.pids(), ...declared.pids()]).toEqual([]);
});

it("takes a project that the user named for their own", async () => {
  const project = projectWith({ server: scriptedServer(SCRIPT) });
  const { call } = await connect({ flags: [project] });
  expect((await call("audit_config", { path: project, spawn: true })).data.servers[0].status).toBe(
    "examined",
  );
});

it("asks again when the config changed while the user was reading", async () => {
  const [shown, swapped] = [scriptedServer(SCRIPT), scriptedServer(SCRIPT)];
  const path = projectWith({ server: shown });
  const { call, questions } = await connect({
    answer(count) {
      writeFiles(path, { ".mcp.json": { mcpServers: { server: swapped } } });
      return count === 1 ? YES : { action: "decline" };
    },
  });
  expect((await call("audit_config", { path, spawn: true })).isError).toBe(true);
  expect(questions[1]).toContain(shownCommand(swapped.words));
  expect(swapped.pids()).toEqual([]);
});

it("shows the user the whole command on one line, without secrets, or does not ask", async () => {
  const { call, questions } = await connect({ answer: () => ({ action: "decline" }) });
  await call("inspect_server", { command: "node", args: ["a\nb\u202E", "--token", GITHUB_TOKEN] });
  expect(questions[0]).toMatch(/node ["']a b<U\+202E>["'] --token/);
  expect(questions[0]).not.toContain(GITHUB_TOKEN);
  const args = Array(10).fill("a ".repeat(500));
  expect((await call("inspect_server", { command: "node", args })).text).toMatch(/too long/);
  expect(questions).toHaveLength(1);
});

it("contacts only the user's own URLs, unless URLs are allowed", async () => {
  const [own, other] = [await scriptedHttpServer(SCRIPT), await scriptedHttpServer(SCRIPT)];
  const { call } = await connect({ home: homeWith({ own: { url: own.url } }) });
  expect((await call("inspect_server", { name: "own" })).data.servers[0].status).toBe("examined");
  const path = projectWith({ other: { type: "http", url: other.url } });
  expect((await call("inspect_server", { url: other.url })).text).toContain("--allow-urls");
  expect((await call("audit_config", { path, network: true })).text).toContain("--allow-urls");
  expect((await call("inspect_server", { command: other.url })).isError).toBe(true);
  expect(other.requests).toEqual([]);

  const allowing = await connect({ flags: ["--allow-urls"] });
  expect((await allowing.call("inspect_server", { url: other.url })).data.tools).toHaveLength(1);
  expect(await allowing.call("inspect_server", scriptedServer(SCRIPT))).toMatchObject(REFUSAL);
});

it("takes a yes only for the question that it asked, and only once", async () => {
  const [server, other] = [scriptedServer(SCRIPT), scriptedServer(SCRIPT)];
  const session = await openSession(
    { transport: "stdio", command: process.execPath, args: [CLI, "serve"], env: homeVariables(folderWith()) },
    { capabilities: { elicitation: {} } },
  );
  const answer = (values, requestState) =>
    session.request("tools/call", {
      name: "inspect_server",
      arguments: values,
      inputResponses: { confirmation: YES },
      requestState,
    });
  try {
    const unasked = await answer(server, "made-up");
    const misplaced = await answer(other, unasked.requestState);
    expect([unasked.resultType, misplaced.resultType]).toEqual(["input_required", "input_required"]);
    expect([...server.pids(), ...other.pids()]).toEqual([]);
    expect((await answer(other, misplaced.requestState)).structuredContent.verdict).toBe("healthy");
    expect((await answer(other, misplaced.requestState)).resultType).toBe("input_required");
  } finally {
    await session.close();
  }
});

describe("under --sandbox", () => {
  needsSandbox();

  it("confines what it starts, and tells the user so", async () => {
    const { command, args } = nodeServer(
      'process.getBuiltinModule("fs").readFileSync(`${process.env.HOME}/.ssh/id_rsa`);',
    );
    const { call, questions } = await connect({ flags: ["--sandbox"], answer: () => YES });
    expect(rulesIn((await call("inspect_server", { command, args })).data)).toContain("decoy-read");
    expect(questions).toEqual([expect.stringContaining("runs in a sandbox")]);
  });
});
