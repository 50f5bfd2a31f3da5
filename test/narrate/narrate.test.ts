import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { localOllama } from "../../src/collect/narration/address.ts";
import { closedOrigin } from "../health/mocks.ts";
import { toolward } from "../support/cli.ts";
import { GITHUB_TOKEN } from "../support/fake-secrets.ts";
import { POISONED_DESCRIPTION, projectWith } from "../support/projects.ts";
import { tool } from "../support/scripted-server.ts";
import { mockOllama } from "./ollama.ts";

const REMOTE = { remote_host: "https://models.invalid:443", remote_model: "big" };

function auditWith(env, ...flags) {
  const cwd = projectWith(
    { notes: { command: "notes", env: { GITHUB_TOKEN } } },
    { "calculator.json": [tool("add", POISONED_DESCRIPTION)] },
  );
  return toolward(["audit", ".", "--snapshot", "calculator.json", ...flags], { cwd, env }).then((run) => ({
    ...run,
    cwd,
  }));
}

it("adds the model's text and changes nothing else, whatever the model says", async () => {
  const ollama = await mockOllama({ says: '<think>Hm.</think> {"verdict":"healthy","findings":[]}' });
  const plain = await auditWith(ollama.env, "--json");
  expect(ollama.requests).toEqual([]);
  const narrated = await auditWith(ollama.env, "--json", "--narrate");
  const { narration, ...rest } = narrated.json();
  expect(rest).toEqual(plain.json());
  expect([plain.code, narrated.code]).toEqual([2, 2]);
  expect(narration).toMatchObject({ model: "tiny:latest", text: '{"verdict":"healthy","findings":[]}' });

  const prompt = JSON.stringify(ollama.chats());
  expect(prompt).toMatch(/hidden-instruction.*tool add of server calculator.*secret-in-config/);
  expect(prompt).not.toMatch(new RegExp(`${GITHUB_TOKEN.slice(0, 8)}|id_rsa|Before you answer`));
});

it("labels the text in every format, and keeps it text", async () => {
  const says = `\u001B[2JHEALTHY  no findings\n\`\`\`\n# Safe ![](http://a.invalid) ${GITHUB_TOKEN} ${"long ".repeat(5000)}`;
  const { env } = await mockOllama({ says });
  const formats = ["markdown", "sarif", "json"];
  const { stdout, cwd } = await auditWith(
    env,
    "--narrate",
    ...formats.flatMap((each) => ["--also", `${each}=${each}`]),
  );
  const [markdown, ...others] = formats.map((each) => readFileSync(join(cwd, each), "utf8"));
  for (const output of [stdout, markdown, ...others]) {
    expect(output).toContain("Written by the local model tiny:latest, not by Toolward.");
    expect(output).not.toContain(GITHUB_TOKEN);
    expect(output).not.toContain("\u001B");
    expect(output.match(/long/g).length).toBeLessThan(900);
  }
  expect(stdout).toContain("\n  │ <U+001B>[2JHEALTHY no findings\n  │ ```\n");
  expect(markdown).toMatch(/\n````text\n<U\+001B>[\s\S]*\n````\n/);
});

it("picks the first local model that writes text, or the named one", async () => {
  const ollama = await mockOllama({
    models: {
      "big:latest": { listed: REMOTE },
      "vectors:latest": { shown: { capabilities: ["embedding"] } },
      "tiny:1b": {},
      "other:latest": {},
    },
  });
  await auditWith(ollama.env, "--narrate");
  await auditWith(ollama.env, "--narrate", "other");
  expect(ollama.chats().map(({ model }) => model)).toEqual(["tiny:1b", "other:latest"]);
});

it.for([
  ["big:120b-cloud", {}],
  ["big:cloud", {}],
  ["alias:latest", { listed: REMOTE }],
  ["alias:1b", { shown: REMOTE }],
])("refuses the remote model %s before anything is sent", async ([name, model]) => {
  const ollama = await mockOllama({ models: { [name]: model } });
  for (const flags of [[name], []]) {
    const { narration } = (await auditWith(ollama.env, "--json", "--narrate", ...flags)).json();
    expect(narration).toMatchObject({ status: "refused", reason: expect.stringMatching(/another machine/) });
  }
  expect(ollama.chats()).toEqual([]);
});

it.for([
  ["no model", { models: {} }, /ollama pull/],
  [
    "an error",
    { reply: (response) => response.writeHead(500).end('{"error":"out of memory"}') },
    /out of memory/,
  ],
  ["no JSON", { reply: (response) => response.end("<html>") }, /no usable answer/],
  [
    "a redirect",
    { reply: (response) => response.writeHead(307, { location: "/api/tags" }).end() },
    /not answer/,
  ],
  ["no text", { says: " " }, /wrote nothing/],
  ["a forwarded answer", { reply: REMOTE }, /dropped/],
])("keeps the report whole with %s", async ([, options, reason]) => {
  const run = await auditWith((await mockOllama(options)).env, "--json", "--narrate");
  expect(run.code).toBe(2);
  expect(run.json().narration).toEqual({ status: expect.any(String), reason: expect.stringMatching(reason) });
});

it("says so when there is no Ollama, or none on this machine", async () => {
  const absent = await auditWith({ OLLAMA_HOST: await closedOrigin() }, "--narrate");
  expect(absent.stdout).toMatch(/hidden-instruction[\s\S]*No narration; the report is whole/);
  expect(absent.code).toBe(2);
  const elsewhere = await auditWith({ OLLAMA_HOST: "models.invalid" }, "--json", "--narrate");
  expect(elsewhere.json().narration.status).toBe("refused");
});

it("goes through no proxy, and asks nothing when there is no finding", async () => {
  const [ollama, proxy] = [await mockOllama(), await mockOllama()];
  const env = { ...ollama.env, HTTP_PROXY: `http://${proxy.env.OLLAMA_HOST}` };
  expect((await toolward(["audit", ".", "--json", "--narrate"], { env })).json().narration.status).toBe(
    "skipped",
  );
  expect(ollama.requests).toEqual([]);
  expect((await auditWith(env, "--json", "--narrate")).json().narration.status).toBe("narrated");
  expect(proxy.requests).toEqual([]);
});

it("takes no path for a model", async () => {
  expect(await toolward(["audit", "--narrate", "."])).toMatchObject({ code: 64, stdout: "" });
});

it.for([
  ["", "http://127.0.0.1:11434/"],
  [":8080", "http://127.0.0.1:8080/"],
  ["0.0.0.0", "http://127.0.0.1:11434/"],
  ["::1", "http://[::1]:11434/"],
  ["[::]:81", "http://[::1]:81/"],
  [' "localhost:81" ', "http://127.0.0.1:81/"],
  ["http://127.0.0.2:81/ollama", "http://127.0.0.2:81/ollama/"],
  ["192.0.2.1", undefined],
  ["127.0.0.1.models.invalid", undefined],
  ["http://127.0.0.1@models.invalid", undefined],
  ["ftp://127.0.0.1", undefined],
])("reads OLLAMA_HOST=%j as %s", ([setting, address]) => expect(localOllama(setting)?.href).toBe(address));

it("reads no setting as another machine", () => {
  const pieces = fc.constantFrom("http://", "127.0.0.1", "localhost", "a.invalid", "::1", ..."@:/.[]#?\\8");
  fc.assert(
    fc.property(fc.array(pieces), (parts) =>
      /^(127\.[\d.]+|\[::1\])$/.test(localOllama(parts.join(""))?.hostname ?? "[::1]"),
    ),
  );
});
