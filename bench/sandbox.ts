// What the sandbox costs published servers, in a scan and under wrap: npm run bench:sandbox [ROUNDS [scan|wrap]]
import { collectListing } from "../src/collect/connect/listing.ts";
import { confine } from "../src/collect/sandbox/confine.ts";
import { requireSandbox } from "../src/collect/sandbox/support.ts";
import type { StdioEndpoint } from "../src/model/endpoint.ts";
import { temporaryFolder } from "../src/platform/temporary-folder.ts";
import { realServers } from "../test/support/real-servers.ts";
import { measureWrap } from "./support/confined-wrap.ts";
import { alternate } from "./support/statistics.ts";

const TARGET = 1.5;
const MAX_ADDED_MS = 150;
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

async function scan(): Promise<boolean> {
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
  return worst <= TARGET;
}

async function wrap(): Promise<boolean> {
  const { startMs, roundTripMs } = await measureWrap(rounds);
  const [plain = 0, confined = 0] = startMs;
  const [plainTrip = 0, confinedTrip = 0] = roundTripMs;
  const [added, ratio] = [confined - plain, confinedTrip / plainTrip];
  console.log(
    `wrap starts in ${plain.toFixed(0)} ms; --sandbox adds ${added.toFixed(0)} ms (at most ${MAX_ADDED_MS}).`,
  );
  console.log(
    `A call takes ${plainTrip.toFixed(2)} ms; confined, ${ratio.toFixed(2)} times that (at most ${TARGET}).`,
  );
  return added <= MAX_ADDED_MS && ratio <= TARGET;
}

await requireSandbox();
process.env.TMPDIR = temporaryFolder().path;
process.env.HOME = temporaryFolder().path;
for (const part of [scan, wrap]) {
  if (part.name === (process.argv[3] ?? part.name) && !(await part())) process.exitCode = 1;
}
