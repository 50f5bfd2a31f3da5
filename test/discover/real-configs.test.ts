import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { folderWith, ROOT } from "../support/files.ts";

const COLLECTION = join(ROOT, "../shared/real-configs.json");
const configs = existsSync(COLLECTION) ? JSON.parse(readFileSync(COLLECTION, "utf8")) : [];

async function namesIn(path, text) {
  const cwd = folderWith({ [path]: text });
  const { servers, gaps } = await discoverConfigs({ paths: [path], host: { cwd, env: {} } });
  expect(gaps.filter(({ named }) => named)).toEqual([]);
  return servers.map(({ name }) => name).sort();
}

describe("configs from public repositories", () => {
  if (configs.length === 0)
    it("are in ../shared", ({ skip }) => skip("../shared/real-configs.json is absent"));

  it.for(configs)("$source gives its servers under any name", async ({ path, text, servers }) => {
    for (const name of [
      path,
      path.split("/").at(-1),
      "copy",
      "copy.json",
      "copy.txt",
      "copy.yaml",
      "copy.toml",
      "copy.md",
    ]) {
      expect(await namesIn(name, text), name).toEqual(servers.toSorted());
    }
  });
});
