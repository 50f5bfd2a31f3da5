import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { openEditable } from "../../src/fix/edit/editable.ts";
import { maskedText } from "../../src/fix/mask.ts";
import { noise, privateKey } from "../support/fake-secrets.ts";
import { fileMode, IS_WINDOWS } from "../support/programs.ts";
import { site, token } from "./support.ts";

const [A, B, C] = ["a", "b", "c"].map(token);
const PASSWORD = `p${noise(9)}7`;
const local = (rest) => ({ command: "server", ...rest });
const remote = (rest) => ({ type: "http", url: "https://example.test/mcp", ...rest });

/** Each entry with `$(VALUE, NAME)` where a secret stands. */
const entries = ($) => ({
  env: local({ env: { GITHUB_TOKEN: $(A, "GITHUB_TOKEN"), LEVEL: "debug" } }),
  same: local({ env: { GITHUB_TOKEN: $(A, "GITHUB_TOKEN") } }),
  other: local({ env: { GITHUB_TOKEN: $(B, "OTHER_GITHUB_TOKEN") } }),
  db: local({ env: { DATABASE_URL: $(`postgres://app:${PASSWORD}@db.test/app`, "DATABASE_URL") } }),
  args: local({ args: ["--api-key", $(A, "ARGS_API_KEY"), `--token=${$(B, "ARGS_TOKEN")}`] }),
  pg: local({ args: [`postgres://app:${$(PASSWORD, "PG_PASSWORD")}@db.test/app`] }),
  box: { command: "docker", args: ["run", "-e", `API_TOKEN=${$(C, "BOX_API_TOKEN")}`, "image"] },
  line: { command: `server --token ${$(C, "LINE_TOKEN")} --quiet` },
  "2 far": remote({
    headers: { Authorization: `Bearer ${$(C, "MCP_2_FAR_TOKEN")}`, "X-Api-Key": $(A, "MCP_2_FAR_API_KEY") },
  }),
  url: remote({
    url: `https://example.test/mcp?api_key=${$(A, "URL_API_KEY")}&token=${$(B, "URL_TOKEN")}&v=2`,
  }),
});

describe("a written secret", () => {
  it.each([
    [".mcp.json", "mcpServers", (name) => `\${${name}}`],
    [".gemini/settings.json", "mcpServers", (name) => `\${${name}}`],
    [".cursor/mcp.json", "mcpServers", (name) => `\${env:${name}}`],
    [".vscode/mcp.json", "servers", (name) => `\${env:${name}}`],
    ["opencode.json", "mcp", (name) => `{env:${name}}`],
    [".continue/mcpServers/all.yaml", "mcpServers", (name) => `\${{ secrets.${name} }}`],
  ])("in %s becomes a reference that starts the same server", async (file, root, reference) => {
    const env = {};
    const written = entries((value, name) => (env[name] = value));
    const { cwd, home, fix, json, rules } = site({ [file]: { [root]: written } });
    const endpoints = async () =>
      (await discoverConfigs({ paths: [cwd], host: { home, env } })).servers
        .filter(({ name }) => name !== "line")
        .map(({ endpoint }) => endpoint);
    const before = await endpoints();
    const report = await fix("--write");
    expect(json(file)[root]).toEqual(entries((_, name) => reference(name)));
    expect(new Set(report.variables.map(({ name }) => name))).toEqual(new Set(Object.keys(env)));
    expect(await endpoints()).toEqual(before);
    expect(await rules()).not.toContain("secret-in-config");
    for (const secret of [A, B, C, PASSWORD]) expect(JSON.stringify(report)).not.toContain(secret);
  });

  it("gets no name that is set, referred to or given out already", async () => {
    const config = (value, rest) => ({ mcpServers: { s: local({ env: { API_KEY: value } }), ...rest } });
    const files = {
      "a/.mcp.json": config(A, { t: local({ args: ["${S_API_KEY}"] }) }),
      "b/.mcp.json": config(B),
      "c/.mcp.json": config(C),
      "d/.mcp.json": config("taken-elsewhere-1"),
    };
    const { fix } = site(files, {}, { API_KEY: "taken-elsewhere-1" });
    const names = [];
    for (const folder of "abcd") names.push((await fix(folder, "--write")).variables[0].name);
    expect(names).toEqual(["S_API_KEY_2", "S_API_KEY", "S_API_KEY_3", "API_KEY"]);
  });

  it("in a shell script leaves the rest of the script", async () => {
    const scripts = (value) => [
      `DB_PASSWORD=${value} server --quiet`,
      `DB_PASSWORD="${value}" server`,
      `DB_PASSWORD=${value}; exec server`,
      `export DB_PASSWORD=${value} && server`,
      `server --password ${value} --quiet`,
    ];
    const config = (value) => ({
      mcpServers: Object.fromEntries(
        scripts(value).map((script, at) => [`s${at}`, { command: "sh", args: ["-c", script] }]),
      ),
    });
    const { fix, text, rules } = site({ ".mcp.json": config(PASSWORD) });
    await fix("--write");
    expect(JSON.parse(text(".mcp.json").replace(/\$\{\w+\}/g, "REFERENCE"))).toEqual(config("REFERENCE"));
    expect(await rules()).not.toContain("secret-in-config");
  });

  it.each(["DB_PASSWORD=% server --quiet", "Password=%;Database=app"])(
    "whose end is in doubt stays: %s",
    async (shape) => {
      const config = { mcpServers: { s: local({ args: ["host", shape.replace("%", PASSWORD)] }) } };
      const { fix, json } = site({ ".mcp.json": config });
      expect(JSON.stringify((await fix("--write")).manual)).toContain("cannot be told apart");
      expect(json(".mcp.json")).toEqual(config);
    },
  );

  it("that is a default is dropped, and one in a list of variables keeps its name", async () => {
    const { fix, json } = site({
      ".mcp.json": {
        mcpServers: { s: local({ env: { TOKEN: `\${MINE:-${A}}` } }), t: local({ env: [`API_KEY=${B}`] }) },
      },
    });
    expect((await fix("--write")).variables.map(({ name }) => name)).toEqual(["MINE", "API_KEY"]);
    const { s, t } = json(".mcp.json").mcpServers;
    expect([s.env, t.env]).toEqual([{ TOKEN: "${MINE}" }, ["API_KEY=${API_KEY}"]]);
  });

  it("in TOML is passed by name, where the name is free", async () => {
    const toml = (...lines) => `${lines.join("\r\n")}\r\n`;
    const clash = ["[mcp_servers.b]", 'command = "b"', `env = { GH_TOKEN = "${B}" }`];
    const { fix, text } = site({
      ".codex/config.toml": toml(
        ...[
          "# mine",
          "[mcp_servers.a]",
          "command = 'a' # here",
          `env = { GH_TOKEN = "${A}", LEVEL = "2" }`,
          ...clash,
        ],
        ...[
          "[mcp_servers.far]",
          'url = "https://example.test"',
          `http_headers = { Authorization = "Bearer ${C}" }`,
        ],
      ),
    });
    const { manual } = await fix("--write");
    expect(text(".codex/config.toml")).toBe(
      toml(
        ...[
          "# mine",
          "[mcp_servers.a]",
          "command = 'a' # here",
          'env = { LEVEL = "2" }',
          'env_vars = ["GH_TOKEN"]',
          ...clash,
        ],
        ...[
          "[mcp_servers.far]",
          'url = "https://example.test"',
          "http_headers = {}",
          'bearer_token_env_var = "FAR_TOKEN"',
        ],
      ),
    );
    expect(manual).toMatchObject([
      { server: "b", reason: expect.stringContaining("GH_TOKEN already stands") },
    ]);
  });

  it("in YAML is passed by name", async () => {
    const file = `${IS_WINDOWS ? "AppData/Roaming/Block/goose/config" : ".config/goose"}/config.yaml`;
    const yaml = (mode, rest) =>
      `GOOSE_MODE: ${mode} # fast\nextensions:\n  s:\n    type: stdio\n    cmd: s\n    envs:\n${rest}`;
    const { home, fix } = site(
      {},
      { [file]: yaml("auto", `      API_KEY: ${A}\n      LEVEL: low # quiet\n`) },
    );
    await fix("--write");
    expect(readFileSync(join(home, file), "utf8")).toBe(
      yaml("smart_approve", '      LEVEL: low # quiet\n    env_keys: ["API_KEY"]\n'),
    );
  });

  it.each([
    ["claude_desktop_config.json", { mcpServers: { s: local({ env: { API_KEY: A } }) } }],
    [".zed/settings.json", { context_servers: { s: local({ env: { API_KEY: A } }) } }],
    ["servers.json", { mcpServers: { s: local({ env: { API_KEY: A } }) } }],
    [".mcp.json", { mcpServers: { s: remote({ oauth: { clientSecret: A } }) } }],
  ])("stays in %s, where a reference might not be expanded", async (file, config) => {
    const { fix, json, mode } = site({ [file]: config });
    const { manual, variables } = await fix(file, "--write");
    expect(manual).toMatchObject([
      { rule: "secret-in-config", reason: expect.stringContaining("not known") },
    ]);
    expect([json(file), mode(file), variables]).toEqual([config, fileMode(0o600), []]);
  });

  it.for([
    [".cursor/mcp.json", { mcpServers: { s: { command: "x", args: [`\${env:${A}}`] } } }],
    [".codex/config.toml", `[mcp_servers.s]\nurl = "https://a.test"\nbearer_token_env_var = "${A}"\n`],
    [".mcp.json", { mcpServers: { s: { command: "x", args: ["postgres://app:postgres@localhost/x"] } } }],
  ])("is left to the user as a variable's name or a stock password, in %s", async ([file, content]) => {
    const { files, manual } = await site({ [file]: content }).fix("--only", "secrets");
    expect([files, manual]).toMatchObject([[], [{ rule: "secret-in-config" }]]);
  });

  it.for([A, "only-plain-words"])("is pointed out once where it also stands in a comment", async (secret) => {
    const { fix } = site({
      ".cursor/mcp.json": `// was ${secret}\n${JSON.stringify({ mcpServers: { s: { command: "x", env: { API_KEY: secret } } } })}`,
    });
    expect((await fix()).manual).toMatchObject([
      { step: expect.stringContaining("Remove it"), location: { line: 1 } },
    ]);
  });
});

describe("the diff", () => {
  const hidden = noise(24, undefined, "hidden");
  const key = privateKey().split("\n");

  it("masks context lines, comments, other settings and disabled entries", async () => {
    const config = `{ "editor.apiKey": "tiny5", /* password=${PASSWORD} */
      "mcpServers": { "off": { "disabled": true, "command": "x", "env": { "THING": "plain-words-only" } },
      "s": { "command": "s", "env": { "API_KEY": "${A.replace("n", "\\u006e")}" } }
      // "old": { "args": ["--token", "shortone"], "env": { "X": "${hidden}" } }, ${B}
      } }`;
    const { run } = site({ ".cursor/mcp.json": config });
    for (const flags of [[], ["--json"]]) {
      const { stdout } = await run("fix", ...flags);
      expect(stdout).toMatch(/editor\.apiKey.*THING.*--token/s);
      for (const secret of ["tiny5", PASSWORD, "plain-words-only", A.slice(4), "shortone", hidden, B])
        expect(stdout).not.toContain(secret);
    }
  });

  it.each([
    ["a.yaml", `note: |\n  ${key.join("\n  ")}\nnext: 1\n`, key[2]],
    ["a.yaml", `# ${key.join("\n# ")}\nnext: 1\n`, key[2]],
    ["a.yaml", "password: >\n  correct horse\n  battery staple\nnext: 1\n", "battery"],
    ["a.yaml", "# args:\n#   - --password\n#   - letmein\nnext: 1\n", "letmein"],
    ["a.yaml", "# password: correct horse\nnext: 1\n", "horse"],
    ["a.toml", 'secret = """\nopen\nsesame"""\nnext = 1\n', "sesame"],
  ])("masks what runs over lines or words in %s, and keeps the lines", async (file, content, secret) => {
    const { text } = maskedText(await openEditable(file, Buffer.from(content)));
    expect(text).not.toContain(secret);
    expect(text.split("\n").slice(content.split("\n").length - 2)).toEqual(content.split("\n").slice(-2));
  });

  it("masks a password of any characters", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: "binary" }), fc.string({ unit: "binary" }), async (head, tail) => {
        const content = JSON.stringify({ password: `x${head}MARK${tail}x` });
        expect(maskedText(await openEditable("a.json", Buffer.from(content))).text).not.toContain("MARK");
      }),
    );
  });
});
