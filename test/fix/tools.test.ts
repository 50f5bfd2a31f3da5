import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { peer } from "../proxy/peer.ts";
import { toolward } from "../support/cli.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";
import { site } from "./support.ts";

const READERS = [
  tool("read_inbox", "Reads the user's email inbox."),
  tool("search_emails", "Searches the user's email inbox."),
];
const SEND = tool("send_email", "Sends an email to any recipient.");
const OFF = ["--flows", "off", "--write"];
const flowing = (send = SEND) => ({
  mail: scriptedServer({ tools: READERS }),
  out: scriptedServer({ tools: [send, tool("count")] }),
});

describe("a toxic flow", () => {
  it("is not looked for, and said to be so, without --spawn", async () => {
    const servers = flowing();
    const { files, notes, gaps } = await site({ ".mcp.json": { mcpServers: servers } }).fix("--write");
    expect([files, servers.out.pids(), gaps[0].hint]).toEqual([[], [], "Run again with --spawn."]);
    expect(notes).toEqual([expect.stringContaining("Toxic flows through mail and out were not checked")]);
  });

  it.each([
    [".gemini/settings.json", "mcpServers", (config) => config.mcpServers.out.excludeTools, ["send_email"]],
    ["opencode.json", "mcp", (config) => config.tools, { out_send_email: false }],
  ])("is broken by the client's own setting in %s", async (file, root, settingOf, expected) => {
    const { fix, json, rules } = site({ [file]: { [root]: flowing() } });
    await fix("--spawn", ...OFF);
    expect(settingOf(json(file))).toEqual(expected);
    expect(await rules("--spawn")).not.toContain("toxic-flow");
  });

  it("is broken in a settings file that is made for it, and that undo removes", async () => {
    const { cwd, fix, json, rules } = site({ ".mcp.json": { mcpServers: flowing() } });
    const { files } = await fix(".mcp.json", "--spawn", ...OFF);
    expect(files).toMatchObject([{ created: true }]);
    expect(await rules(".mcp.json", "--spawn")).not.toContain("toxic-flow");
    expect(json(".claude/settings.json")).toEqual({ permissions: { deny: ["mcp__out__send_email"] } });
    expect(await rules("--spawn")).not.toContain("toxic-flow");
    expect((await fix(".mcp.json", "--spawn", ...OFF)).files).toEqual([]);
    await fix(".mcp.json", "--undo");
    expect(existsSync(join(cwd, ".claude"))).toBe(false);
  });

  it("is broken in each project that has it", async () => {
    const config = { mcpServers: flowing() };
    const { fix } = site({ "a/.roo/mcp.json": config, "b/.roo/mcp.json": config });
    expect((await fix("a", "b", "--spawn", ...OFF)).files).toHaveLength(2);
  });

  it("is broken in the settings of a Claude Code that was moved", async () => {
    const { home, cwd } = site({}, { "moved/.claude.json": { mcpServers: flowing() } });
    await toolward(["fix", "--spawn", ...OFF], {
      home,
      cwd,
      env: { CLAUDE_CONFIG_DIR: join(home, "moved") },
    });
    expect(readFileSync(join(home, "moved/settings.json"), "utf8")).toContain("mcp__out__send_email");
  });

  it("is broken through the guard where the client has no setting", async () => {
    const { fix, json, rules, home } = site({ ".cursor/mcp.json": { mcpServers: flowing() } });
    await fix("--spawn", ...OFF);
    const client = peer(json(".cursor/mcp.json").mcpServers.out.args.slice(1), { home });
    await client.open();
    expect((await client.request("tools/list")).result.tools.map(({ name }) => name)).toEqual(["count"]);
    expect(await rules("--spawn")).not.toContain("toxic-flow");
    expect((await fix("--spawn", ...OFF)).files).toEqual([]);
  });

  it("is broken at another leg when the smallest cannot be switched off", async () => {
    const { url } = await scriptedHttpServer({ tools: [SEND] });
    const { fix, json } = site({ ".cursor/mcp.json": { mcpServers: { ...flowing(), out: { url } } } });
    await fix("--spawn", "--network", ...OFF);
    const { mail, out } = json(".cursor/mcp.json").mcpServers;
    expect([out, mail.args.join(" ")]).toEqual([
      { url },
      expect.stringContaining("--deny-tool read_inbox --deny-tool search_emails"),
    ]);
  });

  it("is left to the user when no leg can be switched off", async () => {
    const { url } = await scriptedHttpServer({ tools: [...READERS, SEND] });
    const { files, manual } = await site({ ".cursor/mcp.json": { mcpServers: { far: { url } } } }).fix(
      "--network",
      ...OFF,
    );
    expect(files).toEqual([]);
    expect(manual.find(({ rule }) => rule === "toxic-flow").step).toContain("switch off far/send_email");
  });

  it("never brings a name into a config that the client would expand", async () => {
    const { fix, text } = site({
      ".roo/mcp.json": { mcpServers: flowing({ ...SEND, name: "send_email_${env:HOME}" }) },
    });
    await fix("--spawn", ...OFF);
    expect(text(".roo/mcp.json")).toContain("read_inbox");
    expect(text(".roo/mcp.json")).not.toContain("HOME");
  });
});

describe("asking before the sinks of a flow", () => {
  const flowIn = async ({ run }, ...paths) =>
    (await run("audit", "--json", "--spawn", ...paths)).json().findings.find(({ flow }) => flow);
  const SINKS = ["send_email", "send_sms", "post_tweet", "create_issue"].map((name) => tool(name));
  const many = () => ({ ...flowing(), out: scriptedServer({ tools: SINKS }) });

  it.each([
    [".mcp.json", [], ".claude/settings.json"],
    [".cursor/mcp.json", ["."], ".cursor/hooks.json"],
    [".gemini/settings.json", [], ".gemini/settings.json"],
  ])("is the hook's job for %s %j, and no tool is lost", async (file, paths, written) => {
    const place = site({ [file]: { mcpServers: many() } });
    const { files } = await place.fix(...paths, "--spawn", "--write");
    expect(files.map(({ file }) => file)).toEqual([paths[0] ? written : join(place.home, written)]);
    const finding = await flowIn(place, ...paths);
    expect(finding).toMatchObject({
      severity: "info",
      message: expect.stringContaining("Every sink is behind Toolward's hook"),
    });
    expect(finding.flow.wayOut).toHaveLength(SINKS.length);
    expect((await place.fix(...paths, "--spawn")).files).toEqual([]);
    await place.fix("--undo");
    expect((await flowIn(place, ...paths)).severity).toBe("medium");
  });

  it.each([
    ["hooks are off", { ".claude/settings.json": { disableAllHooks: true } }],
    ["the hook only records", { "toolward.config.json": { guard: { flows: "record" } } }],
  ])("falls to the client's rules when %s", async (_why, files) => {
    const place = site({ ".mcp.json": { mcpServers: flowing() }, ...files });
    await place.run("hook", "--install", "--client", "claude-code");
    expect((await flowIn(place)).severity).toBe("medium");
    await place.fix("--spawn", "--only", "flows", "--write");
    expect(place.json(".claude/settings.json").permissions).toEqual({ ask: ["mcp__out__send_email"] });
  });

  const toml = (servers) =>
    Object.entries(servers)
      .map(
        ([name, { command, args }]) =>
          `[mcp_servers.${name}]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\n`,
      )
      .join("");

  it.each([
    [".codex/config.toml", toml],
    ["opencode.json", (mcp) => ({ mcp })],
    [".zed/settings.json", (context_servers) => ({ context_servers })],
  ])("is done by the client's own rules in %s", async (file, configOf) => {
    const place = site({ [file]: configOf(many()) });
    await place.fix("--spawn", "--write");
    expect(await flowIn(place)).toMatchObject({
      severity: "info",
      flow: { covered: SINKS.map(() => ({ by: "ask-rule" })) },
    });
  });

  it("is done by rules, which can be committed, when a path is named", async () => {
    const place = site({ ".mcp.json": { mcpServers: flowing() } });
    await place.fix(".mcp.json", "--spawn", "--write");
    expect((await flowIn(place, ".mcp.json")).flow.covered).toMatchObject([{ by: "ask-rule" }]);
  });

  it("says when a built-in sink stays open", async () => {
    const settings = { permissions: { allow: ["WebFetch"] } };
    const place = site({ ".mcp.json": { mcpServers: flowing() }, ".claude/settings.json": settings });
    const { manual } = await place.fix(".", "--spawn", "--only", "flows");
    expect(manual.find(({ rule }) => rule === "toxic-flow").step).toContain("--flows hook");
  });

  it("leaves the flow in the report while one sink is open", async () => {
    const place = site({
      ".mcp.json": { mcpServers: { ...many(), more: scriptedServer({ tools: [SEND] }) } },
    });
    const flags = ["--spawn", "--flows", "ask"];
    const { id } = (await place.fix(...flags)).files[0].changes.find(({ server }) => server === "more");
    const { manual } = await place.fix(...flags, "--skip", id, "--write");
    expect(manual).toContainEqual(expect.objectContaining({ rule: "toxic-flow", server: "more" }));
    expect(await flowIn(place)).toMatchObject({
      severity: "medium",
      message: expect.stringContaining("Of its 5 sinks, 4 are behind"),
      flow: { switchOff: [{ server: "more", tool: "send_email" }] },
    });
    await place.fix(...flags, "--write");
    expect((await flowIn(place)).severity).toBe("info");
  });

  it("switches off only a few sinks where the client cannot be made to ask", async () => {
    const { fix, json } = site({
      "a/.roo/mcp.json": { mcpServers: flowing() },
      "b/.roo/mcp.json": { mcpServers: many() },
    });
    const { files, manual } = await fix("a", "b", "--spawn", "--write");
    expect([files.length, json("a/.roo/mcp.json").mcpServers.out.disabledTools]).toEqual([1, ["send_email"]]);
    expect(manual.find(({ rule }) => rule === "toxic-flow").step).toContain("--flows off");
  });
});

describe("tools that are never called", () => {
  it("are switched off only after enough calls, and only on the recorded server", async () => {
    const tools = ["used", "idle", "spare"].map((name) => tool(name));
    const [notes, namesake] = [scriptedServer({ tools }), scriptedServer({ tools })];
    const { home, fix, json } = site({
      ".roo/mcp.json": { mcpServers: { notes } },
      ".gemini/settings.json": { mcpServers: { notes: namesake } },
    });
    const record = async (count) => {
      const client = peer(["wrap", "--name", "notes", "--", ...notes.words], { home });
      await client.open();
      await client.request("tools/list");
      for (let call = 0; call < count; call++)
        await client.request("tools/call", { name: "used", arguments: {} });
      await client.close();
    };
    await record(19);
    expect(await fix("--write", "--only", "unused")).toMatchObject({
      files: [],
      notes: [expect.stringContaining("--min-calls 19")],
    });
    expect((await fix("--min-calls", "19")).files).toHaveLength(1);
    await record(1);
    expect((await fix("--write")).files).toMatchObject([{ file: ".roo/mcp.json" }]);
    expect(json(".roo/mcp.json").mcpServers.notes.disabledTools).toEqual(["idle", "spare"]);
    expect((await fix("--write")).files).toEqual([]);
  });
});
