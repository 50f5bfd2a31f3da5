import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fixCommandFor } from "../../src/cli/commands/audit.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";

const project = () =>
  folderWith({ "mcp.json": { mcpServers: { notes: { command: "npx", args: ["notes"] } } } });
const run = (line, cwd = project()) => toolward(line.split(" "), { cwd });

describe("a usual mistake", () => {
  it.for([
    ["inspect npx -y notes", "put -- before"],
    ["screen node server.js --port 3", "put -- before"],
    ["wrap npx -y notes", "put -- before"],
    ["inspect mcp.json", "toolward audit FILE"],
    ["screen ./mcp.json", "toolward audit FILE"],
    ["inspect .", "toolward audit FOLDER"],
    ["inspect @acme/notes", "npx -y NAME"],
    ["inspect localhost:9/mcp", "https://"],
    ["audit http://127.0.0.1:9/mcp", "toolward inspect URL"],
    ["audit -- npx -y notes", "toolward inspect -- COMMAND"],
    ["scan @acme/notes", "toolward check PACKAGE"],
    ["check mcp.json", "toolward scan FILE"],
    ["--json discover", "toolward discover [options]"],
  ])("%s is answered with the way to do it", async ([line, advice]) => {
    expect(await run(line)).toMatchObject({ code: 64, stdout: "", stderr: expect.stringContaining(advice) });
  });

  it("does not repeat the value of an unknown flag", async () => {
    const { stderr } = await run("inspect node server.js --password=open-sesame");
    expect(stderr).toContain("unknown option '--password'");
    expect(stderr).not.toContain("sesame");
  });

  it("says that --sandbox after -- went to the server", async () => {
    const { stderr } = await toolward(["inspect", "--", ...scriptedServer({}).words, "--sandbox"]);
    expect(stderr).toContain("--sandbox comes after --");
  });

  it.for([
    ["--out", "nowhere/report.json", "its folder does not exist"],
    ["--out", ".", "it is a folder"],
    ["--also", "sarif=nowhere/a.sarif", "its folder does not exist"],
    ["--save", "nowhere/a.json", "its folder does not exist"],
  ])("%s %s is refused before the server starts", async ([flag, file, cause]) => {
    const server = scriptedServer({ tools: [tool("add")] });
    const { code, stderr, home } = await toolward(["inspect", flag, file, "--", ...server.words]);
    expect({ code, stderr }).toEqual({ code: 65, stderr: expect.stringContaining(cause) });
    expect(server.received()).toEqual([]);
    expect(existsSync(join(home, ".toolward"))).toBe(false);
  });
});

describe("what goes without saying", () => {
  it("audits a config that is named without a command", async () => {
    expect((await run("mcp.json --json")).json().servers).toMatchObject([{ name: "notes" }]);
  });

  it.for([
    ["--out a.html", /^<!doctype html>/i],
    ["--out a.sarif", /"version": "2.1.0"/],
    ["--out a.txt", /^CAUTION/m],
    ["--out a.html --json", /"schemaVersion"/],
  ])("%s is written in the format that is meant", async ([flags, content]) => {
    const cwd = project();
    await run(`audit mcp.json ${flags}`, cwd);
    expect(readFileSync(join(cwd, flags.split(" ")[1]), "utf8")).toMatch(content);
  });
});

describe("an audit's report", () => {
  it("ends with the fix command for the same configs", async () => {
    expect((await run("audit mcp.json")).stdout).toMatch(
      /Do first\n.*\n {2}toolward fix mcp.json +Propose edits for 1 finding/s,
    );
  });

  it("keeps the sandbox in that command, also one that was chosen at the prompt", () => {
    const report = { findings: [{ flow: {} }], servers: [{ status: "examined", confinement: "sandbox" }] };
    expect(fixCommandFor(["my app"], {}, report)).toMatch(/^toolward fix (["'])my app\1 --spawn --sandbox$/);
  });

  it("tells the same server in two projects apart by its config", async () => {
    const config = { mcpServers: { notes: { command: "notes" } } };
    const { stdout } = await run("audit .", folderWith({ "a/.mcp.json": config, "b/.mcp.json": config }));
    expect(stdout).toMatch(/notes +a\/.mcp.json +unknown.*\n +notes +b\/.mcp.json/);
    expect(stdout).not.toContain("Next");
  });
});
