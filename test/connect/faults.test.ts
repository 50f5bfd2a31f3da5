import { expect, test } from "vitest";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { faultyServers } from "../support/faulty-servers.ts";
import { stillRunning } from "../support/processes.ts";

test.each(faultyServers)("a server that $name gets a clear row and leaves no process", async (fault) => {
  const server = await fault.start();
  const listing = await collectListing(server.endpoint, { connectTimeoutMs: fault.hangs ? 1_200 : 60_000 });

  expect(listing.status, listing.reason).toBe(fault.status);
  expect(listing.surface?.tools.map(({ name }) => name)).toEqual(fault.tools);
  expect(listing.reason ?? listing.session.incomplete[0]?.reason ?? "").toMatch(fault.reason ?? /^$/);
  expect(stillRunning(server.pids())).toEqual([]);
  expect({}.polluted).toBeUndefined();
});
