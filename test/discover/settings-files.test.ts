import { describe, expect, it } from "vitest";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { writeFiles } from "../support/files.ts";
import { discoverOn, machineWith, namesOf, usual } from "./support.ts";

const DENY = { permissions: { deny: ["mcp__s__send"] }, ...usual(undefined, "unnamed") };
const DENIED = { disabledTools: ["send"] };
const APPROVED = { autoApprovals: [{ tools: "all" }] };

describe("a named file is judged with its client's settings", () => {
  it.for([
    ["project/.mcp.json", "project/.claude/settings.json", DENY, DENIED],
    ["project/.mcp.json", "project/.claude/settings.local.json", DENY, DENIED],
    ["home/.claude.json", "home/.claude/settings.json", DENY, DENIED],
    ["project/.cursor/mcp.json", "project/.cursor/permissions.json", { mcpAllowlist: ["s:*"] }, APPROVED],
    [
      "project/.vscode/mcp.json",
      "project/.vscode/settings.json",
      { "chat.tools.autoApprove": true },
      APPROVED,
    ],
  ])("%s with %s", async ([named, beside, settings, effect]) => {
    const found = await discoverOn({ [named]: usual(), [beside]: settings }, { paths: [`../${named}`] });
    expect(found.servers).toMatchObject([{ name: "s", ...effect }]);
  });

  it("also for a server that a user-level file declares for another project", async () => {
    const host = machineWith({ "other/.claude/settings.local.json": DENY });
    writeFiles(host.home, { ".claude.json": { projects: { [`${host.root}/other`]: usual() } } });
    expect((await discoverConfigs({ host })).servers).toMatchObject([DENIED]);
  });

  it("and says so when they cannot be read", async () => {
    const files = { "project/.mcp.json": usual(), "project/.claude/settings.json": "{ broken" };
    const found = await discoverOn(files, { paths: [".mcp.json"] });
    expect(namesOf(found)).toEqual(["s"]);
    expect(found.gaps).toMatchObject([
      { reason: expect.stringContaining("settings.json"), named: undefined },
    ]);
  });

  it("but not with those of a file that merely lies beside it", async () => {
    const files = {
      "project/saved.json": usual({ httpUrl: "https://a.test" }),
      "project/.gemini/settings.json": { mcp: { excluded: ["s"] } },
    };
    expect((await discoverOn(files, { paths: ["saved.json"] })).servers[0].disabled).toBeUndefined();
  });
});
