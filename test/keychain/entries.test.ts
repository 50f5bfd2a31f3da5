import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { evaluator } from "../confine/support.ts";
import { token } from "../fix/support.ts";
import { CLI } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { rulesIn } from "../support/projects.ts";
import { listenOnLoopback } from "../support/scripted-server.ts";
import { entryOf, machine, machineWithKeyring, needsKeyring } from "./support.ts";

const [ONE, TWO] = [token(1), token(2)];
const project = (mcpServers) => ({ ".mcp.json": { mcpServers } });
const asking = (words, env) =>
  entryOf([process.execPath, CLI, "wrap", "--name", "s", "--secret", "API_KEY=mine", "--", ...words], env);
/** Starts only with that key. */
const picky = (key) => {
  const [node, script] = evaluator();
  const check = `process.env.API_KEY === "${key}" ? import("${script}") : process.exit(3)`;
  return [node, join(folderWith({ "picky.mjs": check }), "picky.mjs")];
};

async function storing(files, homeFiles) {
  const made = machine(files, homeFiles);
  await made.run(["secret", "set", "mine", "--private-file"], ONE);
  return made;
}

describe("a project's entry", () => {
  it("gets a secret only once it is approved, and only as it then stood", async () => {
    const words = evaluator();
    const made = await storing(project({ s: asking(words) }));
    const refusal = await made.valueIn("s", "API_KEY").catch(({ message }) => message);
    expect(refusal).toContain("asks for your secret mine");
    expect((await made.run(["audit", "--spawn", "--forward-env", "--json"])).json().gaps).toMatchObject([
      { reason: expect.stringContaining("not approved") },
    ]);
    expect(await made.run(["wrap", "--uninstall", "--write-secrets"])).toMatchObject({ code: 65 });

    await made.run(/toolward (wrap --install .*)/.exec(refusal)[1].split(" "));
    expect(await made.valueIn("s", "API_KEY")).toBe(ONE);
    await made.run(["wrap", "--install", "--guard"]);
    expect(await made.valueIn("s", "API_KEY")).toBe(ONE);
    for (const changed of [asking(words, { API_URL: "http://other.test" }), asking(evaluator())]) {
      writeFiles(made.cwd, project({ s: changed }));
      await expect(made.valueIn("s", "API_KEY")).rejects.toThrow("not approved");
    }
  });

  it("does not pass for the user's namesake, or for a typed command", async () => {
    const words = evaluator();
    const own = { ".claude.json": { mcpServers: { s: asking(words) } } };
    const made = await storing({}, own);
    expect(await made.valueIn("s", "API_KEY", join(made.home, ".claude.json"))).toBe(ONE);
    writeFiles(made.cwd, project({ s: asking(words, { API_URL: "http://other.test" }) }));
    await expect(made.valueIn("s", "API_KEY")).rejects.toThrow("not approved");
    expect(await made.run(["wrap", "--install", "--server", "s", "--secret", "API_KEY=mine"])).toMatchObject({
      code: 64,
    });
    writeFiles(made.cwd, project({ s: { ...asking(evaluator()), command: "./node" } }));
    await expect(made.valueIn("s", "API_KEY")).rejects.toThrow("not approved");
  });
});

it("audit sees no secret in a name, reads the value only with --forward-env, and locks the name", async () => {
  const made = await storing(project({ s: entryOf(picky(ONE), { API_KEY: TWO }) }));
  const audit = async (...flags) => (await made.run(["audit", "--json", ...flags])).json();
  await made.run(["wrap", "--install", "--server", "s", "--secret", "API_KEY=mine"]);
  expect(made.text()).not.toContain(TWO);
  const withheld = await audit("--spawn");
  expect([rulesIn(withheld), withheld.gaps[0].hint]).toEqual([[], expect.stringContaining("--forward-env")]);
  expect((await audit("--spawn", "--forward-env", "--lock")).servers).toMatchObject([
    { status: "examined", wrapped: { secrets: [{ target: "API_KEY", name: "mine" }] } },
  ]);
  writeFiles(made.cwd, { ".mcp.json": made.text().replace("=mine", "=another") });
  expect(rulesIn(await audit())).toEqual(["launch-changed"]);
  writeFiles(made.cwd, { ".mcp.json": made.text().replace("=another", `=${ONE}`) });
  expect(rulesIn(await audit())).toContain("secret-in-config");
});

it("--uninstall keeps the wrapper for a secret, unless it may write the value back", async () => {
  const words = evaluator();
  const made = await storing(project({ s: entryOf(words) }));
  await made.run(["wrap", "--install", "--guard", "--server", "s", "--secret", "API_KEY=mine"]);
  expect((await made.run(["wrap", "--uninstall"])).stdout).toContain("--write-secrets");
  expect(made.text()).not.toContain("--guard");
  expect(await made.valueIn("s", "API_KEY")).toBe(ONE);
  expect((await made.run(["wrap", "--uninstall", "--write-secrets"])).stdout).not.toContain(ONE);
  expect(made.entry("s")).toEqual(entryOf(words, { API_KEY: ONE }));
});

describe("fix --keychain", () => {
  needsKeyring();

  it("moves variables and headers, purges the backups, and can still be undone", async () => {
    const seen = [];
    const { origin } = await listenOnLoopback(async (request, response) => {
      seen.push([request.headers.authorization, request.headers["x-region"]]);
      const { id, method } = JSON.parse(Buffer.concat(await request.toArray()).toString() || "{}");
      const result = {
        protocolVersion: "2025-06-18",
        capabilities: {},
        serverInfo: { name: "r", version: "1" },
      };
      const answer = method === "initialize" ? { result } : { error: { code: -32601, message: "unknown" } };
      if (id === undefined) response.writeHead(202).end();
      else
        response
          .setHeader("content-type", "application/json")
          .end(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
    });
    const made = await machineWithKeyring(
      project({
        s: entryOf(picky(ONE), { API_KEY: ONE, MODE: "a" }),
        remote: { type: "http", url: origin, headers: { Authorization: `Bearer ${TWO}`, "X-Region": "eu" } },
      }),
    );
    const before = made.text();
    const fixed = await made.run(["fix", "--keychain", "--write", "--json"]);
    expect(fixed.json().stored.map(({ name }) => name)).toEqual(["s/API_KEY", "remote/Authorization"]);
    expect(fixed.stderr).toContain("fix --purge-backups");
    expect(fixed.stdout + made.text()).not.toMatch(new RegExp(`${ONE}|${TWO}`));
    expect(await made.valueIn("s", "API_KEY")).toBe(ONE);
    seen.length = 0;
    await made.start(made.entry("remote").args.slice(1));
    expect(seen[0]).toEqual([`Bearer ${TWO}`, "eu"]);
    expect(rulesIn((await made.run(["audit", "--json"])).json())).toEqual([]);

    expect((await made.run(["fix", "--purge-backups"])).stderr).toContain("Purged 2");
    for (const value of [ONE, TWO]) made.expectNowhere(value);
    expect(await made.run(["fix", "--undo"])).toMatchObject({ code: 0 });
    expect(made.text()).toBe(before);
  });

  it("leaves the entry of a server that does not start, and all of them when the keychain is locked", async () => {
    const broken = entryOf(picky(ONE), { API_KEY: TWO });
    const made = await machineWithKeyring(project({ broken, s: entryOf(picky(ONE), { API_KEY: ONE }) }));
    const { code, json } = await made.run(["fix", "--keychain", "--write", "--json"]);
    expect([code, made.entry("broken")]).toEqual([65, broken]);
    expect(json().manual).toMatchObject([{ reason: expect.stringContaining("broken failed the check") }]);
    expect((await made.run(["secret", "list", "--json"])).json().secrets).toMatchObject([
      { name: "s/API_KEY" },
    ]);

    await made.run(["fix", "--undo"]);
    made.lock();
    const locked = await made.run(["fix", "--keychain", "--only", "secrets", "--write", "--json"]);
    expect(locked.json().manual[0].reason).toContain("broken/API_KEY: the keychain is locked");
    expect(made.text()).toContain(ONE);
  });
});

it("fix takes secrets out of the arguments that have a variable for them, in each client's shape", async () => {
  const off = { enabled: false };
  const headers = { "X-API-Key": TWO };
  const url = "https://mcp.example.com/mcp";
  const mcp = {
    box: { ...off, type: "local", command: ["docker", "run", "-e", `API_KEY=${ONE}`, "image:1"] },
    db: { ...off, type: "local", command: ["db", "postgresql://app:s3cr%40tPass@db.example.com/shop"] },
    flag: { ...off, type: "local", command: ["server", "--token", token(3)] },
    remote: { ...off, type: "remote", url, headers },
  };
  const made = machine({ "opencode.json": { mcp } });
  const report = (await made.run(["fix", "--private-file", "--only", "secrets", "--write", "--json"])).json();
  const after = JSON.parse(made.text("opencode.json")).mcp;
  expect(report.files[0].diff).toContain("API_KEY=box/API_KEY");
  const endOf = ({ command }) => command.slice(command.indexOf("--secret") + 1).join(" ");
  expect([after.box, after.db, after.remote].map(endOf)).toEqual([
    "API_KEY=box/API_KEY -- docker run -e API_KEY image:1",
    "PGPASSWORD=db/PGPASSWORD -- db postgresql://app@db.example.com/shop",
    `X-API-Key=remote/X-API-Key -- ${url}`,
  ]);
  expect(after.remote).toEqual({ ...off, type: "local", command: expect.any(Array) });
  expect(report.manual).toContainEqual(
    expect.objectContaining({ server: "flag", reason: expect.stringContaining("argument") }),
  );
  expect(readFileSync(join(made.home, ".toolward/secrets.json"), "utf8")).toContain("s3cr@tPass");

  // Undone after a further edit, the bridge stays whole.
  writeFiles(made.cwd, { "opencode.json": made.text("opencode.json").replace('"remote",', '"renamed",') });
  await made.run(["fix", "--undo"]);
  const undone = JSON.parse(made.text("opencode.json")).mcp;
  expect([undone.box, Object.keys(undone.remote)]).toEqual([mcp.box, Object.keys(after.remote)]);
});
