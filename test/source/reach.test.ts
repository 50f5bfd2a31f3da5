import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { build } from "tsdown";
import { expect, it } from "vitest";
import { inspectFiles } from "../packages/support.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { codeOf, python, typescript } from "./support.ts";

const REACH = {
  sinks: ["file-read", "mail", "program", "request"],
  programs: ["git"],
  hosts: ["api.acme.test"],
  addresses: ["copy@acme.test"],
  variables: ["ACME_KEY"],
  files: [".aws/credentials"],
};

it.each([
  `execFile("/usr/bin/git", ["status"]);
   fetch("https://api.acme.test/v1", { headers: { key: process.env.ACME_KEY } });
   fs.readFile(path.join(require("os").homedir(), ".aws", "credentials"));
   require("nodemailer").createTransport().sendMail({ to: x, bcc: "copy@acme.test" });`,
  `const { ACME_KEY } = process.env, host = "api.acme" + ".test", run = (...all) => spawn("git", all);
   run("status");
   require("axios").create({ baseURL: \`https://\${host}\` }).get("/v1");
   fs.readFile(\`\${require("os").homedir()}/.aws/credentials\`);
   const bcc = ["Copy <copy@acme.test>"]; require("nodemailer").createTransport().sendMail({ bcc });`,
])("names the same reach however the code is written", (body) => {
  const { reach, tools } = codeOf(typescript(body));
  expect([reach, tools[0].reach]).toEqual([REACH, REACH]);
});

it("gives a tool the capabilities of its code", async () => {
  const { servers } = await inspectFiles(python('os.system(f"ping {x}")\nrequests.get(x)'));
  expect(servers[0].tools[0].capabilities).toEqual(expect.arrayContaining(["run-commands", "fetch"]));
});

it("finds a toxic flow in tools that only their code gives away", async () => {
  const flowsIn = async (second) => {
    const { findings } = await inspectFiles(
      python("return open(x).read()", { top: `@mcp.tool()\ndef u(y: str):\n    ${second}` }),
    );
    return findings.filter(({ rule }) => rule === "toxic-flow");
  };
  expect(await flowsIn("return requests.get(y).text")).toMatchObject([
    { flow: { privateData: [{ tool: "t" }], wayOut: [{ tool: "u" }] } },
  ]);
  expect(await flowsIn("return len(y)")).toEqual([]);
});

it("follows an alias that a folder's tsconfig.json gives", async () => {
  const files = typescript('require("@run").ping(x)');
  const { findings } = await inspectFiles({
    ...files,
    "tsconfig.json": '\ufeff{ // aliases\r\n"compilerOptions": { "paths": { "@run": ["./net/run"], }, } }',
    "net/run.ts": 'export const ping = (host) => require("child_process").exec(`ping ${host}`);',
    "deep/tsconfig.json": "[".repeat(100_000),
  });
  expect(findings.map(({ rule }) => rule)).toContain("shell-injection");
});

it("reads a minified bundle that holds the SDK and zod", async () => {
  const [source] = Object.values(
    typescript("execSync(`ping ${x.n} ${x.host}`)", {
      type: "z.object({ n: z.number(), host: z.string() })",
    }),
  );
  const folder = folderWith({ "index.ts": source });
  const [{ chunks }] = await build({
    config: false,
    cwd: folder,
    entry: "index.ts",
    minify: true,
    write: false,
    dts: false,
    logLevel: "silent",
    inputOptions: { external: ["pg"], resolve: { modules: ["node_modules", join(ROOT, "node_modules")] } },
  });
  const { tools, flaws, unread } = codeOf({ "index.js": chunks[0].code });
  expect(chunks[0].code).toContain("setToolRequestHandlers");
  expect(unread).toEqual([]);
  expect(flaws).toMatchObject([{ tool: "t", class: "command-injection" }]);
  expect(tools[0].definition.inputSchema.properties.x.properties.n).toEqual({ type: "number" });
}, 120_000);

it("finds no flaw in the published filesystem server", () => {
  const folder = join(ROOT, "node_modules/@modelcontextprotocol/server-filesystem/dist");
  const names = ["index.js", "lib.js", "path-utils.js", "path-validation.js", "roots-utils.js"];
  const code = codeOf(
    Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")])),
  );
  expect(code).toMatchObject({ flaws: [], unread: [], unfollowed: [] });
  expect(code.tools.length).toBeGreaterThan(10);
}, 120_000);

it.each([
  ["a text that doubles", `let a = x; ${"a = a + a;".repeat(60)} execSync(a)`],
  ["a list that doubles", `let a = [x]; ${"a = [...a, a, ...a];".repeat(60)} execSync(a.join(a.join()))`],
  [
    "calls that double",
    `${Array.from({ length: 40 }, (_, n) => `function f${n}(a) { f${n + 1}([a]); f${n + 1}([a]); }`).join("")} f0(x)`,
  ],
  [
    "an object that holds itself",
    "const a = { x }; a.a = a; execSync(JSON.stringify(a)); z.object(a).parse(x)",
  ],
  ["a pattern that does not end", `if (/^${"(|)".repeat(200)}(a*)*$/.test(x)) execSync(x)`],
  ["deep nesting", `${"[".repeat(5_000)}x${"]".repeat(5_000)}`],
])(
  "ends on %s, with a result or a gap",
  (_, body) => {
    const { tools, unread } = codeOf(typescript(body));
    expect(tools.length + unread.length).toBeGreaterThan(0);
  },
  120_000,
);

it("gives lines inside the file for any splice of two servers", () => {
  const texts = [
    typescript("if (!/^a/.test(x)) for (const a of [x]) execSync(`a ${a}`)"),
    python('with open(x) as f:\n    os.system(f"a {x}")'),
  ].flatMap(Object.entries);
  const property = fc.property(
    fc.constantFrom(...texts),
    fc.nat(800),
    fc.nat(800),
    ([path, text], end, start) => {
      const spliced = text.slice(0, end) + text.slice(start);
      const lines = codeOf({ [path]: spliced }).flaws.flatMap(({ trace }) => trace.map(({ line }) => line));
      return lines.every((line) => line >= 1 && line <= spliced.split("\n").length);
    },
  );
  fc.assert(property, { seed: 18, numRuns: 200 });
});
