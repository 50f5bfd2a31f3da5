import { expect, it } from "vitest";
import { noise } from "../support/fake-secrets.ts";
import { site } from "./support.ts";

it("leaves a secret with a $ that Gemini CLI would cut, and says what to do", async () => {
  const env = { API_TOKEN: `${noise(12)}$x${noise(13)}` };
  const project = site({ ".gemini/settings.json": { mcpServers: { s: { command: "demo", env } } } });
  const { manual } = await project.fix("--write");
  expect(project.json(".gemini/settings.json").mcpServers.s.env).toEqual(env);
  expect(manual).toContainEqual(expect.objectContaining({ reason: expect.stringContaining("twice") }));
  expect(
    JSON.stringify([
      manual,
      (await project.run("discover")).stdout,
      (await project.run("audit", "--spawn", "--forward-env")).stdout,
    ]),
  ).not.toContain(noise(13));
});

it("does not wrap a command that a policy names", async () => {
  const project = site({
    ".mcp.json": { mcpServers: { denied: { command: "a" }, other: { command: "b" } } },
    ".claude/settings.json": { deniedMcpServers: [{ serverCommand: ["a"] }] },
  });
  expect((await project.run("wrap", "--install", "--json")).json()).toMatchObject({
    files: [{ servers: ["other"] }],
    skipped: [{ server: "denied", reason: expect.stringContaining("policy") }],
  });
});
