import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { maskSecrets } from "../../src/secrets/mask.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";
import { toolward } from "../support/cli.ts";
import { everythingIn, folderWith, writeFiles } from "../support/files.ts";
import { symlinkOrSkip } from "../support/programs.ts";
import { realServers } from "../support/real-servers.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";
import { callsAt, records, report, TOKEN, text, wrapped } from "./peer.ts";

const KEY_MATERIAL = "MIIEvQIBADANBgkq".repeat(4);
const KEY = ["-----BEGIN", `PRIVATE KEY-----\n${KEY_MATERIAL}\n-----END PRIVATE KEY-----`].join(" ");
const homeWith = (guard) => folderWith({ ".toolward/toolward.config.json": { guard } });

function filesystem(folder, guard, ...flags) {
  const { command, args } = realServers.filesystem(folder);
  return wrapped({ words: [command, ...args] }, ["--guard", ...flags], { home: homeWith(guard) });
}

it("holds a real server to the allowed paths, whatever else the flags allow", async () => {
  const root = realpathSync(folderWith({ "code/a.txt": "hello", "private/b.txt": "private" }));
  symlinkOrSkip("../private", join(root, "code/link"));
  const client = await filesystem(
    root,
    { paths: { allow: [`${root}/code/**`] } },
    "--allow-credentials",
    "*",
  );
  const read = (path) => client.call("read_text_file", { path });
  expect((await read(join(root, "code/a.txt"))).result.content[0].text).toBe("hello");
  expect((await read("private/b.txt")).error.code).toBe(-32090);
  const { error } = await client.call("write_file", { path: join(root, "code/link/new.txt"), content: "x" });
  expect(error.message).toContain(`leads to ${root}/private/new.txt, which is not in guard.paths.allow`);
  expect(existsSync(join(root, "private/new.txt"))).toBe(false);
  const uri = pathToFileURL(join(root, "private/b.txt")).href;
  expect((await client.request("resources/read", { uri })).error.code).toBe(-32090);
  await client.close();
  expect(records(client.home, "guard").filter(({ rule }) => rule === "path-not-allowed")).toHaveLength(3);
});

it("lets only reading SQL reach the server that the policy names", async () => {
  const server = scriptedServer({ tools: [tool("query")] });
  const home = homeWith({ servers: { db: { sql: "read-only" } } });
  const cwd = folderWith({ "toolward.config.json": { guard: { sql: "any" } } });
  const client = await wrapped(server, ["--guard", "--name", "db"], { home, cwd });
  expect((await client.call("query", { sql: "commit; drop table t" })).error.message).toContain("DROP");
  expect(callsAt(server)).toEqual([]);
  expect((await client.call("query", { sql: "select 1" })).error).toBeUndefined();
  expect((await client.close()).stderr).toContain("--accept-policy");
});

it.each([
  [true, "latest decision: Secrets"],
  [false, "1 result with a credential reached your client"],
])("with maskSecrets %s, a private key in a result is remarked on", async (masks, remark) => {
  const folder = folderWith({ key: `before\n${KEY}\nafter` });
  const client = await filesystem(folder, { maskSecrets: masks });
  await client.call("read_text_file", { path: join(folder, "key") });
  await client.close();
  expect(client.lines.at(-1)).toMatch(/before.*after/);
  expect(client.lines.at(-1).includes(KEY_MATERIAL)).toBe(!masks);
  expect(everythingIn(client.home)).not.toContain(KEY_MATERIAL);
  expect((await toolward(["report"], { home: client.home })).stdout).toContain(remark);
});

it("masks text wherever it stands, and leaves what the protocol needs", () => {
  const image = {
    type: "image",
    mimeType: "image/png",
    data: Buffer.from([137, 80, 255]).toString("base64"),
  };
  const result = {
    content: [image, { resource: { uri: "a", blob: btoa(TOKEN) } }],
    structuredContent: { password: "Tulip9rain!" },
    requestState: TOKEN,
  };
  expect(maskSecrets(result, createRedactor())).toEqual({
    content: [image, { resource: { uri: "a", blob: btoa("[redacted]") } }],
    structuredContent: { password: "[redacted]" },
    requestState: TOKEN,
  });
  const clean = text("nothing here");
  expect(maskSecrets(clean, createRedactor())).toBe(clean);
});

it("report proposes a policy that passes what was used, and refuses the rest", async () => {
  const server = scriptedServer({ tools: ["read_file", "fetch", "query"].map((name) => tool(name)) });
  const home = realpathSync(folderWith({ "code/app/src/a.ts": "", "code/app/b.ts": "", "notes.md": "" }));
  const used = [
    ...["code/app/src/a.ts", "code/app/b.ts", "notes.md"].map((file) => [
      "read_file",
      { path: join(home, file) },
    ]),
    ["fetch", { url: "https://Docs.example.com/a" }],
    ["query", { sql: "select 1" }],
  ];
  const other = [
    ["read_file", { path: "~/code/app/.env" }],
    ["read_file", { path: "~/other.md" }],
    ["fetch", { url: "https://example.com" }],
    ["query", { sql: "drop table t" }],
  ];
  const refusals = async (calls, ...flags) => {
    const client = await wrapped(server, ["--name", "all", ...flags], { home });
    const answers = await Promise.all(calls.map((call) => client.call(...call)));
    await client.close();
    return answers.filter(({ error }) => error).length;
  };
  await refusals([...used, other[0]]);
  const { proposedPolicy, proposalNotes } = await report(home);
  expect(proposedPolicy.guard.servers.all).toEqual({
    paths: { allow: ["~/code/app/**", "~/notes.md"], deny: ["~/code/app/.env"] },
    hosts: { allow: ["docs.example.com"] },
    sql: "read-only",
  });
  expect(proposalNotes).toEqual([expect.stringContaining("~/code/app/.env")]);
  const [shown] = /\{"guard".*\n {2}\}\}/s.exec((await toolward(["report"], { home })).stdout);
  writeFiles(home, { ".toolward/toolward.config.json": shown });
  expect([await refusals(used, "--guard"), await refusals(other, "--guard")]).toEqual([0, other.length]);
  expect((await report(home)).proposedPolicy).toEqual(proposedPolicy);
});

it("report proposes a policy from the hook's calls, and keeps nothing else of them", async () => {
  const home = realpathSync(folderWith({ "code/app/src/a.ts": "" }));
  const cwd = join(home, "code/app");
  const hook = (hook_event_name, [tool_name, tool_input]) => {
    const input = JSON.stringify({
      session_id: "s",
      cwd,
      hook_event_name,
      tool_name,
      tool_input,
      tool_response: "",
    });
    return toolward(["hook", "--client", "claude-code"], { home, input });
  };
  const used = [
    ["Read", { file_path: join(cwd, "src/a.ts") }],
    ["Bash", { command: "ls . # remark" }],
    ["WebFetch", { url: "https://docs.example.com/remark" }],
    ["mcp__web__fetch", { url: "https://example.org" }],
  ];
  for (const call of used) await hook("PostToolUse", call);
  expect(everythingIn(join(home, ".toolward/traces"))).not.toContain("remark");
  const { proposedPolicy } = await report(home);
  expect(proposedPolicy.guard).toEqual({
    paths: { allow: ["~/code/app/**"] },
    hosts: { allow: ["docs.example.com"] },
    servers: { web: { hosts: { allow: ["example.org"] } } },
  });
  writeFiles(home, { ".toolward/toolward.config.json": proposedPolicy });
  for (const call of used) expect((await hook("PreToolUse", call)).stdout).toBe("");
  expect((await hook("PreToolUse", ["Bash", { command: "ls .." }])).stdout).toContain("guard.paths.allow");
});
