import { join } from "node:path";
import { expect, it } from "vitest";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";
import { pinnedLaunch } from "../../src/store/launch-text.ts";
import { folderWith } from "../support/files.ts";

function launchIn(cwd, line) {
  const [command, ...args] = line.split(" ");
  return pinnedLaunch({ transport: "stdio", command, args, env: {}, cwd }, createRedactor());
}

it.for([
  ["npx -y @scope/notes", "@scope/notes"],
  ["npx notes@1.2.3", "notes@1.2.3"],
  ["uvx notes==1.2", "notes==1.2"],
  ["docker run -i registry.example/team/notes", "registry.example/team/notes"],
  ["npx notes --level=1.5", "--level=1.5"],
])("%s has one pin, also beside a folder %s", ([line, name]) => {
  expect(launchIn(folderWith({ [`${name}/a`]: "" }), line)).toBe(launchIn(folderWith(), line));
});

it("tells the scripts of two folders apart", () => {
  const folder = folderWith({ "server.js": "" });
  expect(launchIn(folder, "node server.js")).toBe(commandLine(["node", join(folder, "server.js")]));
});
