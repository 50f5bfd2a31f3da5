import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith } from "../support/files.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";
import { needsTerminal, startOnTerminal } from "../support/terminal.ts";

/** Runs `audit` on a pseudo-terminal without a size, and types one answer for each question. */
async function auditAnswering(...answers: string[]) {
  const server = scriptedServer({ tools: [tool("ping", "Answers.")] });
  const mcpServers = {
    local: { command: server.command, args: server.args },
    remote: { url: "http://127.0.0.1:9/" },
  };
  const cwd = folderWith({ ".mcp.json": { mcpServers } });
  const terminal = startOnTerminal(["audit", ".", "--json", "--out", "report.json"], { cwd });
  for (const [asked, answer] of answers.entries()) {
    await terminal.answer(new RegExp(`(/N\\].*){${asked + 1}}`, "s"), answer);
  }
  const { code, screen } = await terminal.finished;
  const statuses = () =>
    JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")).servers.map(({ status }) => status);
  return { code, screen, statuses };
}

describe("the question on a terminal", () => {
  needsTerminal();

  needsTerminal();

  it.for(["n\r", "\r", "no\r", "maybe\r"])("starts nothing for %j", async (answer) => {
    const { screen, statuses } = await auditAnswering(answer, answer);
    expect(screen).toContain("Start 1 local server, without your credentials?");
    expect(statuses()).toEqual(["not-started", "not-started"]);
  });

  it("starts nothing at the end of input, which answers the later question too", async () => {
    const { screen, statuses } = await auditAnswering("\u0004");
    expect(screen).toMatch(/Start 1 local server, without your credentials\?.*Contact 1 remote server\?/s);
    expect(statuses()).toEqual(["not-started", "not-started"]);
  });

  it("takes each answer for its own question", async () => {
    const { statuses } = await auditAnswering("n\r", "Yes\r");
    expect(statuses()).toEqual(["not-started", "unreachable"]);
  });

  it("ends the command on Ctrl-C", async () => {
    const { code, screen } = await auditAnswering("\u0003");
    expect(code).toBe(130);
    expect(screen).not.toContain("Contact 1 remote server?");
  });
});
