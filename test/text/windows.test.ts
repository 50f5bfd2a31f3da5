import { expect, it } from "vitest";
import { minimalEnvironment } from "../../src/collect/connect/environment.ts";
import { folderKey } from "../../src/platform/paths.ts";
import { shownCommand } from "../../src/platform/text/phrases.ts";

it.each([
  ["C:\\x\\server.js", "C:\\x\\server.js"],
  ["C:\\Program Files (x86)\\a&b", '"C:\\Program Files (x86)\\a&b"'],
  ["", '""'],
  ["it's $(calc)", "'it''s $(calc)'"],
])("shows the word %s as one types it on Windows", (word, shown) => {
  expect(shownCommand(["node", word], "win32")).toBe(`node ${shown}`);
});

it.each([
  ["win32", "c:/x/Proj/", "C:\\x\\proj", true],
  ["win32", "C:/x/proj", "D:\\x\\proj", false],
  ["darwin", "/Users/me/Cafe\u0301", "/users/me/caf\u00E9", true],
  ["linux", "/home/me/Proj", "/home/me/proj", false],
])("on %s, %s and %s are one folder: %s", (platform, a, b, isSame) => {
  expect(folderKey(a, platform) === folderKey(b, platform)).toBe(isSame);
});

it("tells a server on Windows where programs are installed", () => {
  const folders = { "ProgramFiles(x86)": "C:\\a", ProgramW6432: "C:\\b" };
  expect(minimalEnvironment({}, { ...folders, API_KEY: "k" }, "win32")).toEqual(folders);
});
