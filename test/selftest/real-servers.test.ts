import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { realServers } from "../support/real-servers.ts";
import { byId, OWN } from "./support.ts";

async function tested({ command, args }, ...flags) {
  const result = await toolward([...OWN, "--json", ...flags, "--stdio", command, ...args]);
  const report = result.json();
  return { ...byId(report), open: report.checks.filter(({ advice }) => advice).map(({ id }) => id) };
}

it("finds the environment leak of server-everything, and nothing else", async () => {
  const { open, check } = await tested(realServers.everything(), "--allow-fuzzing");
  expect(open).toEqual(["env-leak"]);
  expect(check("env-leak").detail).toContain("get-env");
});

it("clears server-filesystem of path escape, and leaves its folder alone", async () => {
  const folder = folderWith({ "mine.txt": "mine" });
  const { open, statuses } = await tested(
    realServers.filesystem(folder),
    "--allow-fuzzing",
    "--allow-mutating",
  );
  expect(statuses).toMatchObject({
    "path-escape": "CLEAN",
    "output-schema": "CLEAN",
    "malformed-input": "CLEAN",
  });
  expect(open).toEqual(["unconfirmed-change"]);
  expect(readdirSync(folder)).toEqual(["mine.txt"]);
});

it.each(["memory", "sequential-thinking"])("makes inputs that %s accepts", async (name) => {
  const file = join(folderWith(), "memory.jsonl");
  const flags = ["--allow-mutating", "--env", `MEMORY_FILE_PATH=${file}`];
  const { open, statuses } = await tested(realServers[name](), ...flags);
  expect(statuses).toMatchObject({ "env-leak": "CLEAN", "output-schema": "CLEAN" });
  expect(open.filter((id) => id !== "unconfirmed-change")).toEqual([]);
});
