import { run } from "../../src/cli/run.ts";
import { loopbackNetwork } from "./internet.ts";

// src/main.ts, with the mock of the internet.
process.exitCode = await run(
  process.argv.slice(2),
  process.env,
  loopbackNetwork(JSON.parse(process.env.DOOR)),
);
