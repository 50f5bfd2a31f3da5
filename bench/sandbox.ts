// Start inside the sandbox against the bare start, for published servers: npm run bench:sandbox [ROUNDS]
import { collectListing } from "../src/collect/connect/listing.ts";
import { confine } from "../src/collect/sandbox/confine.ts";
import { requireSandbox } from "../src/collect/sandbox/support.ts";
import type { StdioEndpoint } from "../src/model/endpoint.ts";
import { temporaryFolder } from "../src/platform/temporary-folder.ts";
import { realServers } from "../test/support/real-servers.ts";
import { alternate } from "./support/statistics.ts";

const TARGET = 1.5;
const rounds = Number(process.argv[2] ?? 7);

/** Milliseconds from `began` until the server has listed all that it offers. */
async function untilListed(endpoint: StdioEndpoint, began: number): Promise<number> {
  let took = 0;
  const listing = await collectListing(endpoint, {
    beforeClose: async () => {
      took = performance.now() - began;
    },
  });
  if (listing.status !== "examined") throw new Error(listing.reason);
  return took;
}

/** Building the sandbox and planting the decoys are part of the start. */
async function untilListedInside(endpoint: StdioEndpoint): Promise<number> {
  const began = performance.now();
  const sandbox = await confine(endpoint);
  return untilListed(sandbox.endpoint, began).finally(sandbox.dispose);
}

await requireSandbox();
const scratch = temporaryFolder();
process.env.TMPDIR = scratch.path;
process.env.HOME = temporaryFolder().path;
const rows: Record<string, Record<string, number>> = {};
for (const [name, commandOf] of Object.entries(realServers)) {
  const endpoint: StdioEndpoint = { transport: "stdio", ...commandOf(), env: {} };
  const ways = [() => untilListed(endpoint, performance.now()), () => untilListedInside(endpoint)];
  const [bare = 0, confined = 0] = await alternate(ways, rounds);
  rows[name] = {
    "bare ms": Math.round(bare),
    "confined ms": Math.round(confined),
    "confined / bare": Number((confined / bare).toFixed(2)),
  };
}
console.table(rows);
const worst = Math.max(...Object.values(rows).map((row) => row["confined / bare"] ?? 0));
console.log(`Median of ${rounds}. The worst ratio is ${worst}; the target is at most ${TARGET}.`);
process.exitCode = worst > TARGET ? 1 : 0;
