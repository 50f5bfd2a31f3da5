import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { machineWith, usual } from "./support.ts";

/** `links` maps each link to its target, both below the machine's root unless absolute. */
function cloned(files, links = {}) {
  const host = machineWith({ "home/.keep": "", ...files });
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(host.root, link)), { recursive: true });
    symlinkSync(target.startsWith("/") ? target : join(host.root, target), join(host.root, link));
  }
  return { ...host, run: (...args) => toolward(args, { home: host.home, cwd: host.cwd }) };
}

async function expectRefusal(running, cause) {
  const { code, stdout, stderr } = await running;
  expect([code, (stdout + stderr).replace(/\s+/g, " ")]).toEqual([65, expect.stringContaining(cause)]);
}

describe.for(["toolward.lock.json", "toolward.config.json"])("%s", (name) => {
  it("is refused as a pipe", async () => {
    const { cwd, run } = cloned({ "project/.mcp.json": usual() });
    execFileSync("mkfifo", [join(cwd, name)]);
    await expectRefusal(run("audit"), "no regular file");
  });

  it.for(["/dev/zero", "home/own.json"])("is refused as a link to %s", async (target) => {
    const { run } = cloned(
      { "project/.mcp.json": usual(), "home/own.json": {} },
      { [`project/${name}`]: target },
    );
    await expectRefusal(run("audit"), "out of the project");
  });

  it("is refused past the size limit", async () => {
    const { cwd, run } = cloned({ "project/.mcp.json": usual(), [`project/${name}`]: "" });
    truncateSync(join(cwd, name), 2 ** 30);
    await expectRefusal(run("audit"), "64 MiB");
  });
});

describe("a linked config", () => {
  const own = { "home/dotfiles/mcp.json": usual({ command: "demo" }, "private-name") };

  it.for([[[]], [["."]], [[".mcp.json"]]])(
    "is a gap when it leaves the project: audit %j",
    async ([paths]) => {
      const { run } = cloned(
        { ...own, "project/.git/HEAD": "" },
        { "project/.mcp.json": "home/dotfiles/mcp.json" },
      );
      const { stdout, stderr } = await run("audit", ...paths, "--json");
      expect(stdout + stderr).toContain("out of the project");
      expect(stdout + stderr).not.toContain("private-name");
    },
  );

  it("is read when it is the user's own", async () => {
    const { run, home } = cloned(own, { "home/.cursor/mcp.json": "home/dotfiles/mcp.json" });
    for (const paths of [[], [join(home, ".cursor/mcp.json")], [home]])
      expect((await run("discover", ...paths, "--json")).json()).toMatchObject({
        servers: [{ name: "private-name", client: "cursor" }],
        gaps: [],
      });
  });

  it("is read when it stays in the repository", async () => {
    const files = { "project/.git/HEAD": "", "project/shared.json": usual() };
    const { run } = cloned(files, { "project/app/.mcp.json": "project/shared.json" });
    expect((await run("discover", "app", "--json")).json()).toMatchObject({
      servers: [{ name: "s" }],
      gaps: [],
    });
  });
});
