import { beforeAll, expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { cycloneDxErrors } from "../support/cyclonedx.ts";
import { folderWith } from "../support/files.ts";

const secret = ["ghp", "Zq8".repeat(12)].join("_");
let bom;

beforeAll(async () => {
  const mcpServers = {
    pinned: { command: "npx", args: ["@a/b@1.2.3"], env: { TOKEN: secret } },
    floating: { command: "uvx", args: ["My_Demo@latest"], disabled: true },
    boxed: { command: "docker", args: ["run", "r.test:5000/a/b:1"] },
    remote: { url: `https://a.test/é b?key=${secret}` },
    unresolved: { url: "https://${HOST}/mcp" },
    empty: {},
  };
  const cwd = folderWith({
    ".roo/mcp.json": { mcpServers },
    ".mcp.json": "{",
    ".claude/skills/pdf/SKILL.md": "x",
  });
  bom = (await toolward(["discover", ".", "--format", "cyclonedx"], { cwd })).json();
});

it("lists packages, images, skills and remote servers, and admits its gaps", () => {
  expect(bom.components.map(({ type, name, purl, scope }) => [type, name, purl, scope])).toEqual([
    ["application", "pinned", "pkg:npm/%40a/b@1.2.3", "required"],
    ["application", "floating", "pkg:pypi/my-demo", "excluded"],
    ["container", "boxed", "pkg:docker/a/b@1?repository_url=r.test%3A5000", "required"],
    ["application", "empty", undefined, "required"],
    ["file", "pdf", undefined, undefined],
  ]);
  expect(bom.services.map(({ name }) => name)).toEqual(["remote", "unresolved"]);
  expect(bom.compositions).toEqual([{ aggregate: "incomplete" }]);
  expect(JSON.stringify(bom)).not.toContain(secret);
});

it("is valid against the official schema", ({ skip }) => {
  expect(cycloneDxErrors(bom, skip)).toBeNull();
});
