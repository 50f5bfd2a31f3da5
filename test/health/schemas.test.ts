import { expect, it } from "vitest";
import { writeFiles } from "../support/files.ts";
import { published } from "../support/health-services.ts";
import { schemaErrors } from "../support/schemas.ts";
import { criticalFlaw, mockServices, refusing } from "./mocks.ts";

it("the health commands print what their shipped schemas describe", async () => {
  const world = await mockServices({ routes: published("notes"), records: [criticalFlaw("notes")] });
  const mcpServers = { notes: { command: "npx", args: ["notes@1.2.0"] }, local: { command: "./server" } };
  writeFiles(world.home, { ".mcp.json": { mcpServers } });
  const errorsOf = async (...args) => schemaErrors(args[0], (await world.run([...args, "--json"])).json());
  expect(await errorsOf("check", "notes@1.2.0")).toEqual([]);
  expect(await errorsOf("scan", ".mcp.json")).toEqual([]);
  expect(await errorsOf("watch", ".mcp.json", "--count", "1")).toEqual([]);
  expect(await errorsOf("badge", "notes")).toEqual([]);
  world.faults.npm = refusing(403);
  expect(await errorsOf("check", "notes")).toEqual([]);
  expect(await errorsOf("watch", "notes", "--count", "1")).toEqual([]);
  expect(schemaErrors("check", { schemaVersion: 1 })).not.toEqual([]);
});
