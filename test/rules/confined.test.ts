import { describe, expect, it } from "vitest";
import { describeEndpoint } from "../../src/collect/discover/declare.ts";
import { rule as unboundedCommand } from "../../src/rules/capability/unbounded-command.ts";
import { rule as unboundedPath } from "../../src/rules/capability/unbounded-path.ts";
import { rule as unboundedUrl } from "../../src/rules/capability/unbounded-url.ts";
import { rule as broadFileAccess } from "../../src/rules/config/broad-file-access.ts";
import { rule as toxicFlow } from "../../src/rules/cross-server/toxic-flow.ts";
import { serverWith, toolWith } from "../support/evidence.ts";
import { findingsOf } from "../support/rule-tester.ts";

const RULES = [unboundedCommand, unboundedPath, unboundedUrl, broadFileAccess, toxicFlow];
const tools = [
  toolWith("run_command", "Runs a shell command.", { command: { type: "string" } }),
  toolWith("read_file", "Reads a file.", { path: { type: "string" } }),
  toolWith("fetch", "Fetches a URL.", { url: { type: "string" } }),
];

function severitiesWith(flags, env = {}) {
  const args = ["wrap", ...flags.split(" "), "--", "node", "server.js", "/home/user"];
  const declared = describeEndpoint({ transport: "stdio", command: "toolward", args, env });
  return RULES.map((rule) => findingsOf(rule, serverWith({ tools, declared }))[0]?.severity ?? "-").join(" ");
}

describe("severities for a command, a path, a URL, the home as an argument, and a toxic flow", () => {
  const UNCONFINED = "low info info medium low";

  it.for([
    ["--guard", UNCONFINED],
    ["--name --sandbox", UNCONFINED],
    ["--sandbox", "info - - info -"],
    ["--sandbox --allow-host *.example.com", "info - - info low"],
    ["--sandbox --sandbox-write ~/code", "info - - info low"],
    ["--sandbox --allow-host=*:443", "low - info info low"],
    ["--sandbox --allow-host *.com", "low - info info low"],
    ["--sandbox --sandbox-read ~/.ssh", "low info - medium -"],
  ])("under wrap %s are %s", ([flags, expected]) => {
    expect(severitiesWith(flags)).toBe(expected);
  });

  it("are not lowered for an entry that loads code into the wrapper", () => {
    expect(severitiesWith("--sandbox", { NODE_OPTIONS: "--require ./x.js" })).toBe(UNCONFINED);
  });
});
