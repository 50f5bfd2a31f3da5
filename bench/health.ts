// Scans 50 packages against loopback mocks that take 100 ms per request. Run `npm run build` first.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { toolward } from "../test/support/cli.ts";
import { folderWith } from "../test/support/files.ts";
import { healthServices, osvRecord, published, serviceVariables } from "../test/support/health-services.ts";

const PACKAGES = 50;
const DELAY_MS = 100;
const TARGET_MS = 3_000;

const names = Array.from({ length: PACKAGES }, (_, index) => `server-${index}`);
const flawed = names.filter((_, index) => index % 5 === 0);
const mcpServers = Object.fromEntries(names.map((name) => [name, { command: "npx", args: ["-y", name] }]));

function limitSpent(_request, response) {
  const reset = Math.floor(Date.now() / 1000) + 3_600;
  return response.writeHead(403, { "x-ratelimit-remaining": 0, "x-ratelimit-reset": reset }).end("{}");
}

async function measure(faults) {
  const { world, handle } = healthServices({
    routes: Object.assign({}, ...names.map((name) => published(name))),
    records: flawed.map((name) =>
      osvRecord(`TEST-${name}`, name, [{ introduced: "0" }], { severity: "HIGH" }),
    ),
    faults,
    delayMs: DELAY_MS,
  });
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const home = folderWith({ ".mcp.json": { mcpServers } });
  const env = serviceVariables(`http://127.0.0.1:${server.address().port}`);
  const start = Date.now();
  const result = await toolward(["scan", ".mcp.json", "--json"], { home, env });
  const wholeMs = Date.now() - start;
  server.close();
  rmSync(home, { recursive: true });

  const found = result.json().servers.filter(({ health }) => health.advisories.length > 0);
  if (found.length !== flawed.length)
    throw new Error(`Found ${found.length} of ${flawed.length} advisories.`);
  const facts = world.requests.filter(({ path }) => !path.startsWith("/github/repos/"));
  return {
    "registry and advisory facts, ms": facts.at(-1).at + DELAY_MS - start,
    "whole command, ms": wholeMs,
    "GitHub requests": world.requests.filter(({ service }) => service === "github").length,
    "of those at once": world.maxConcurrent.github,
  };
}

const results = {
  "GitHub answers": await measure({}),
  "GitHub's limit is spent": await measure({ github: limitSpent }),
};
console.table(results);
if (Object.values(results).some((row) => row["registry and advisory facts, ms"] >= TARGET_MS)) {
  console.error(`Missed the target of ${TARGET_MS} ms.`);
  process.exitCode = 1;
}
