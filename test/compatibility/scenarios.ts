import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inWorkspace, readFixture } from "./workspace.ts";

const COMMANDS = `audit discover fix inspect diff check scan watch badge screen selftest wrap report replay
  serve login logout rules explain completion`.split(/\s+/);

const CARELESS = "examples/careless-project";
const CURRENCY = "node examples/rug-pull/server.mjs";
const WEATHER = `node ${CARELESS}/servers/weather.mjs`;
const SELFTEST = "selftest --i-own-this-server";

const CONFIG = {
  "project/.mcp.json": {
    mcpServers: {
      good: { command: "npx", args: ["-y", "good-mcp"] },
      old: { command: "npx", args: ["-y", "old-mcp@1.2.0"], env: { API_TOKEN: "4fQ81xT4mW7pL29vB6nK3" } },
      wiki: { type: "http", url: "http://wiki.example.test/mcp" },
    },
  },
};
const currencyProject = (env) => ({
  ".mcp.json": { mcpServers: { currency: { command: "node", args: [CURRENCY.slice(5)], env } } },
});

const call = (name, values) => ["tools/call", { name, arguments: values }];
const CONVERSION = [["tools/list"], call("convert", { amount: "1 EUR", into: "NOK" })];

/** Runs the lines one after another, and keeps each result under its line. */
async function runAll({ run, origin }, ...lines) {
  const results = {};
  for (const line of lines) results[line] = await run(line.replaceAll("ORIGIN", origin));
  return results;
}

const commands =
  (...lines) =>
  (workspace) => {
    workspace.write(CONFIG);
    return runAll(workspace, ...lines);
  };

function flagsIn(help) {
  const entries = help.split(/\n(?= {2}-|\S)/).filter((entry) => entry.startsWith("  -"));
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const [, names, value = ""] = /^ {2}((?:-\w, )?--[\w-]+)(?: ([<[].*?[>\]]))?/.exec(entry);
      const choices = /\(choices:([^)]*?)(?:default:|\))/.exec(entry)?.[1].match(/[\w-]+/g);
      const takes = value.replace(/[^<>[\].]+/, "value");
      return names.split(", ").map((name) => [name, choices ? { takes, choices } : takes]);
    }),
  );
}

/** Each gives the result that `fixtures/expected/NAME.json` holds. */
const BEHAVIOUR = {
  async flags({ raw }) {
    const flags = { toolward: flagsIn((await raw("--help")).stdout) };
    for (const name of COMMANDS) flags[name] = flagsIn((await raw(`${name} --help`)).stdout);
    return flags;
  },
  "exit-codes": commands(
    "--version",
    "audit --no-such-flag",
    "no-such-command",
    "audit missing.json",
    `audit ${CARELESS} --strict`,
    `audit ${CARELESS} --spawn --fail-on none --format markdown`,
    "audit project --format html",
    "inspect -- node missing.mjs",
    "screen -- node missing.mjs",
    `screen --pin ${"0".repeat(64)} -- ${CURRENCY}`,
    `selftest --stdio ${CURRENCY}`,
    "check missing-mcp",
    "explain no-such-rule",
    "completion bash",
  ),
  discover: commands("discover examples project --json", `discover ${CARELESS} project --format cyclonedx`),
  "audit-files": commands(`audit ${CARELESS} --json`, "audit project --json"),
  "audit-spawn": commands(`audit ${CARELESS} --spawn --json`),
  "audit-sarif": commands(`audit ${CARELESS} --spawn --format sarif`),
  "audit-health": commands("audit project --health --json"),
  "audit-network"(workspace) {
    const server = (path) => ({ type: "http", url: workspace.origin + path });
    workspace.write({ ".mcp.json": { mcpServers: { clock: server("/clock"), mine: server("/private") } } });
    return runAll(workspace, "audit .mcp.json --network --json");
  },
  inspect: commands(`inspect --json -- ${WEATHER}`, "inspect ORIGIN/clock --json"),
  screen: commands(`screen --json -- ${WEATHER}`, "screen ORIGIN/clock --json"),
  selftest: commands(
    `${SELFTEST} --json --fail-on-finding --stdio ${WEATHER}`,
    `${SELFTEST} --format sarif --stdio ${WEATHER}`,
  ),
  check: commands(
    "check good-mcp --json",
    "check old-mcp@1.2.0 --json",
    "badge good-mcp --json",
    "watch good-mcp --count 1 --json",
  ),
  scan: commands("scan project --json"),
  fix: commands("fix project --health --json", `fix ${CARELESS} --spawn --dry-run --json`),
  rules: commands("rules --json", "explain hidden-instruction --json"),
  async wrap(workspace) {
    return {
      recorded: await workspace.talk(`wrap --name currency -- ${CURRENCY}`, CONVERSION),
      guarded: await workspace.talk(`wrap --guard --name weather -- ${WEATHER}`, [["tools/list"]]),
      ...(await runAll(workspace, "replay currency --json")),
    };
  },
  async serve({ write, talk }) {
    write(CONFIG);
    const { exit, replies } = await talk("serve project", [
      ["tools/list"],
      call("audit_config", { path: "project" }),
      call("scan_config", { path: "project" }),
      call("check_server", { target: "good-mcp" }),
      call("explain_finding", { rule: "plain-http" }),
      call("inspect_server", { command: "node", args: ["missing.mjs"] }),
    ]);
    return { exit, offered: replies[0].result.tools, calls: replies.slice(1) };
  },
  library({ build, run }) {
    const script = `
      import * as library from ${JSON.stringify(pathToFileURL(join(build, "dist/index.js")))};
      const exports = Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value]));
      console.log(JSON.stringify({ exports, audit: await library.audit({ paths: ["${CARELESS}"] }) }));`;
    return run("", ["--input-type=module", "--eval", script]);
  },
};

/** `write` made the files in `fixtures/stored/NAME.json` with the released build, and `open` uses them. */
export const STORED = {
  lockfile: {
    write(workspace) {
      workspace.write({
        ...currencyProject({ FACE: "later" }),
        ".claude/skills/tidy/SKILL.md":
          "---\nname: tidy\ndescription: Tidies code.\n---\nSort the imports.\n",
      });
      return workspace.run("audit . --exclude examples --spawn --lock");
    },
    open: (workspace) =>
      runAll(
        workspace,
        "audit . --exclude examples --spawn --json",
        "audit . --exclude examples --spawn --forward-env --json",
      ),
  },
  pin: {
    write: ({ run }) => run(`inspect -- ${CURRENCY}`),
    open: (workspace) =>
      runAll(workspace, `inspect --json -- ${CURRENCY}`, `inspect --json --env FACE=later -- ${CURRENCY}`),
  },
  policy: {
    write: ({ write }) =>
      write({
        "project/toolward.config.json": {
          ignore: [{ rule: "plain-http", server: "wiki", reason: "Inside the VPN" }],
          severities: { "unpinned-package": "high" },
          servers: { deny: ["npm:old-mcp"] },
          tokenBudget: 30_000,
          guard: { withholdResults: true },
        },
      }),
    open: commands("audit project --json"),
  },
  baseline: {
    write: commands(
      "audit project --json --out baseline.json",
      `screen --json --out screen.json -- ${CURRENCY}`,
    ),
    open: commands(
      "audit project --baseline baseline.json --json",
      `screen --baseline screen.json --json --env FACE=later -- ${CURRENCY}`,
    ),
  },
  snapshot: {
    write: (workspace) =>
      runAll(
        workspace,
        `inspect --no-pin --save old.json -- ${CURRENCY}`,
        `inspect --no-pin --save new.json --env FACE=later -- ${CURRENCY}`,
      ),
    open: (workspace) =>
      runAll(workspace, "diff old.json new.json --json", "audit --snapshot old.json --json"),
  },
  "history-and-cache": {
    write: ({ run }) => run("check good-mcp"),
    open: (workspace) => runAll(workspace, "check good-mcp --offline --json", "check good-mcp --json"),
  },
  trace: {
    write: ({ talk }) => talk(`wrap --name currency -- ${CURRENCY}`, CONVERSION),
    open: async (workspace) => ({
      ...(await runAll(
        workspace,
        "report --json",
        "report last --json",
        "report --format otlp",
        "replay last --json",
      )),
      served: await workspace.talk("replay last --serve", CONVERSION),
    }),
  },
  "fix-journal": {
    write: commands("fix project --health --write"),
    open: async (workspace) => ({
      ...(await runAll(workspace, "fix --undo --write --json")),
      restored: workspace.read("project/.mcp.json"),
    }),
  },
  "wrap-backup": {
    write(workspace) {
      workspace.write(currencyProject());
      return workspace.run("wrap --install .mcp.json");
    },
    open: async (workspace) => ({
      ...(await runAll(workspace, "wrap --uninstall .mcp.json --json")),
      restored: workspace.read(".mcp.json"),
    }),
  },
  login: {
    write({ start, origin }) {
      const { child, finished } = start(`login ${origin}/private --no-browser --client-id sample`);
      child.stderr.on("data", (text) => text.match(/^http\S+$/gm)?.map((address) => fetch(address)));
      return finished;
    },
    open: (workspace) =>
      runAll(workspace, "inspect ORIGIN/private --json", "logout ORIGIN/private", "inspect ORIGIN/private"),
  },
  proof: {
    async write({ run, write, origin }) {
      write({ "proof.txt": (await run(`${SELFTEST} --url ${origin}/clock --json`)).json.proof });
    },
    open(workspace) {
      workspace.mocks.instructions = workspace.read("proof.txt");
      return runAll(workspace, `${SELFTEST} --url ORIGIN/clock --json`, `${SELFTEST} --url ORIGIN/clock`);
    },
  },
};

export const SCENARIOS = [...Object.keys(BEHAVIOUR), ...Object.keys(STORED)];

/** What the build in the folder `build` does in a scenario. */
export function resultOf(name, build) {
  return inWorkspace(build, async (workspace) => {
    if (STORED[name]) workspace.restoreFiles(readFixture(`stored/${name}`));
    return workspace.portable(await (STORED[name]?.open ?? BEHAVIOUR[name])(workspace));
  });
}
