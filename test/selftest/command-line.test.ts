import { join } from "node:path";
import { Option } from "commander";
import fc from "fast-check";
import { expect, it } from "vitest";
import { withCommandLast } from "../../src/cli/stdio-words.ts";
import { foreignHostIn } from "../../src/collect/probes/selftest/command/addresses.ts";
import { launcherOf } from "../../src/collect/probes/selftest/command/launcher.ts";
import { firstFileIn, relocated } from "../../src/collect/probes/selftest/command/relocate.ts";
import { splitCommandLine } from "../../src/platform/text/shell-words.ts";
import { folderWith } from "../support/files.ts";
import { needsUnix } from "../support/programs.ts";

const OPTIONS = ["--stdio", "--json", "--out <file>", "--env <name>"].map((flags) => new Option(flags));
function endpointOf(line) {
  const [command, ...args] = splitCommandLine(line);
  return { transport: "stdio", command, args, env: {} };
}

it.each([
  ["--json --stdio npx -y pkg dir", "--json --stdio -- npx -y pkg dir"],
  ["--stdio npx -y pkg --out a --json", "--stdio --out a --json -- npx -y pkg"],
  ["--stdio --json node a.js --stdio", "--stdio --json -- node a.js --stdio"],
  ["--stdio docker run --env A image --out=a", "--stdio --out=a -- docker run --env A image"],
  ["--stdio npm start -- --json", "--stdio -- npm start -- --json"],
  ["--stdio=node a.js", "--stdio -- node a.js"],
  ["--stdio -- node a.js --json", "--stdio -- node a.js --json"],
  ["--stdio 'node a.js' --json", "--stdio 'node a.js' --json"],
])("reads %s", (typed, meant) => {
  expect(withCommandLast(splitCommandLine(typed), OPTIONS)).toEqual(splitCommandLine(meant));
});

it("loses no word of any command line", () => {
  const words = fc.array(fc.constantFrom("--stdio", "--json", "--out", "--", "-y", "node", "a b"));
  const kept = (list) => list.filter((word) => word !== "--").sort();
  fc.assert(
    fc.property(words, (args) => void expect(kept(withCommandLast(args, OPTIONS))).toEqual(kept(args))),
  );
});

it.each([
  ["npx mcp-remote https://mcp.example.com/mcp", "mcp.example.com"],
  ["node a.js --url=HTTP://localhost@example.com", "example.com"],
  ["node a.js http://127.0.0.1.example.com", "127.0.0.1.example.com"],
  ["npx server postgres://me:pw@localhost,db:5432/app", "db"],
  ["sh -c 'exec bridge wss://example.com'", "example.com"],
  ["node a.js --db-host example.com", "example.com"],
  ["node a.js example.com:8080", "example.com"],
  ["node a.js 192.0.2.1", "192.0.2.1"],
  ["node a.js [2001:db8::1]:80", "[2001:db8::1]"],
  ["ssh -T me@box node a.js", "box"],
  ["socat STDIO TCP:box:80", "box"],
  ["npx mcp-remote http://localhost:3000/mcp"],
  ["node a.js --host 0.0.0.0 http://[::1]:80 127.0.0.1:80 sqlite:///a.db file:///a"],
  ["uvx server==1.2.3.4 --mode ssh a"],
  ["npx -y @scope/server@1.2.3 server.py"],
  ["docker run -i -p 80:80 registry.example/owner/image:20"],
])("in %s the foreign host is %s", (line, host = undefined) => {
  expect(foreignHostIn(splitCommandLine(line))).toBe(host);
});

it.each([
  ["npx -y mcp-remote@1.0.0 http://localhost:3000", "behind mcp-remote"],
  ["npx supergateway --stdio 'node a.js'", "behind supergateway"],
  ["uvx mcp-proxy", "behind mcp-proxy"],
  ["node node_modules/mcp-remote/dist/proxy.js", "behind mcp-remote"],
  ["sh -c 'podman run -i image'", "in a container"],
  ["docker exec -i box node a.js", "in a container"],
  ["env -i node a.js", "behind a wrapper that clears its environment"],
  ["fastmcp run server.py"],
  ["npx -y server docker"],
])("%s runs %s", (line, where = undefined) => {
  expect(launcherOf(endpointOf(line))?.where).toBe(where);
});

const base = folderWith({
  "server.js": "",
  "server.py": "",
  "pyproject.toml": "",
  "data/a": "",
  "run/a": "",
  "start/a": "",
});

it.each([
  ["node server.js data --db=./new.db other", "node @/server.js @/data --db=@/new.db other"],
  ["node server", "node @/server"],
  ["./server.js", "@/server.js"],
  ["uv run --directory . server.py", "uv run --directory @ server.py"],
  ["uv --directory data run server.py", "uv --directory @/data run server.py"],
  ["uv run server.py", "uv run @/server.py", { UV_PROJECT: base }],
  ["uvx --from . my-server", "uvx --from @ my-server"],
  ["python -m data", "python -m data", { PYTHONPATH: base }],
  ["npm start", "npm --prefix @ start"],
  ["sh -c 'exec node server.js'", "sh -c 'exec node @/server.js'"],
])("moves %s", (typed, meant, env = {}) => {
  needsUnix("POSIX paths and quoting");
  expect(relocated(endpointOf(typed), base)).toEqual({ ...endpointOf(meant.replaceAll("@", base)), env });
});

it("finds the first file of a command, and not its runtime", () => {
  expect(firstFileIn(endpointOf(`${process.execPath} --no-warnings server.js`), base)).toBe(
    join(base, "server.js"),
  );
  expect(firstFileIn(endpointOf("uv run --directory data a"), base)).toBe(join(base, "data/a"));
  expect(firstFileIn(endpointOf("npx -y server data"), base)).toBeUndefined();
});
