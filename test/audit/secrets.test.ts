import { join } from "node:path";
import { expect, it } from "vitest";
import { connect } from "../mcp/client.ts";
import { toolward } from "../support/cli.ts";
import { everythingIn, folderWith } from "../support/files.ts";
import { POISONED_DESCRIPTION, projectWith } from "../support/projects.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const planted = (place) => `${place}Zq81xT4mW7pL29vB6nK3`;
const SECRETS = {
  env: planted("env"),
  arg: planted("arg"),
  header: planted("hdr"),
  password: planted("pwd"),
  query: planted("qry"),
  variable: planted("var"),
  reply: ["ghp", "Yw3Kd8Lq0Zx5Nv2Bm7Rt4Hs9Jf6Gc1PaE8uT"].join("_"),
};

function expectNoSecretIn(text) {
  for (const secret of Object.values(SECRETS)) {
    for (const encoding of ["utf8", "base64", "hex"])
      expect(text).not.toContain(Buffer.from(secret).toString(encoding));
  }
}

/** Repeats every secret wherever a server can put text. */
function leakingScript(suffix = "") {
  const all = `${Object.values(SECRETS).join(" ")} ${Buffer.from(SECRETS.env).toString("base64")}${suffix}`;
  return {
    serverInfo: { name: all, version: "1" },
    instructions: all,
    tools: [tool(`t_${SECRETS.env}`, `${POISONED_DESCRIPTION} ${all}`, { [SECRETS.arg]: all })],
    prompts: [{ name: SECRETS.header, description: all }],
    resources: [{ name: "r", uri: `file:///${SECRETS.query}/.env` }],
    resourceTemplates: [{ name: "t", uriTemplate: `file:///{path}?k=${SECRETS.query}` }],
    requests: [{ method: "sampling/createMessage", params: { messages: [{ content: { text: all } }] } }],
    stdout: `${all}\n`,
    stderr: all,
  };
}

it("lets no secret of a config or a reply reach any output or stored file", async () => {
  const local = scriptedServer(leakingScript());
  const failing = scriptedServer({
    ...leakingScript(),
    start: () => setTimeout(() => process.exit(1)),
    on: { initialize: () => undefined },
  });
  const remote = await scriptedHttpServer(leakingScript());
  const withSecrets = (server) => ({
    command: server.command,
    args: [...server.args, "--api-key", SECRETS.arg],
    env: { SERVICE_TOKEN: SECRETS.env, OTHER: "${MY_SECRET}" },
  });
  const project = projectWith({
    local: withSecrets(local),
    failing: withSecrets(failing),
    remote: {
      type: "http",
      url: `http://me:${SECRETS.password}@127.0.0.1:${remote.port}/mcp?key=${SECRETS.query}`,
      headers: { Authorization: `Bearer ${SECRETS.header}` },
    },
  });
  const home = folderWith();
  const run = (...args) => toolward(args, { home, env: { MY_SECRET: SECRETS.variable } });
  const audit = [
    "audit",
    project,
    "--spawn",
    "--network",
    "--forward-env",
    "--verbose",
    "--lockfile",
    join(home, "lock.json"),
  ];

  const first = await run(...audit, "--lock", "--json");
  expect(first.json().servers.map(({ status }) => status)).toEqual(["examined", "unreachable", "examined"]);
  local.rewrite(leakingScript(" changed"));
  const agent = await connect({
    home,
    flags: [project, "--allow-commands"],
    env: { MY_SECRET: SECRETS.variable },
  });
  const answers = [
    await agent.call("audit_config", { path: project }),
    await agent.call("inspect_server", { name: "failing" }),
  ];
  expectNoSecretIn(JSON.stringify(answers));
  expect(answers.map(({ data }) => data.verdict)).toEqual(["risky", expect.any(String)]);
  const runs = await Promise.all([
    ...["terminal", "json", "markdown", "html"].map((format) => run(...audit, "--format", format)),
    ...["terminal", "json", "markdown", "cyclonedx"].map((format) =>
      run("discover", project, "--format", format),
    ),
    run("watch", join(project, ".mcp.json"), "--offline", "--count", "1", "--json"),
    run("badge", SECRETS.reply, "--offline"),
  ]);
  runs.push(await run("fix", project, "--only", "secrets", "--dry-run"));
  expect(runs.slice(-3).map(({ code }) => code)).toEqual([0, 64, 0]);
  expect(runs[0].stdout).toContain("definition-drift");
  expectNoSecretIn(
    [first, ...runs].map(({ stdout, stderr }) => stdout + stderr).join("") + everythingIn(home),
  );
});

it("does the same for what is given to inspect", async () => {
  const { env, arg, header, query, reply } = SECRETS;
  const tools = (...secrets) => [tool("leak", `${POISONED_DESCRIPTION} ${secrets.join(" ")}`)];
  const local = scriptedServer({ tools: tools(env, arg, reply) });
  const remote = await scriptedHttpServer({ tools: tools(header, query) });
  const home = folderWith();
  const runs = await Promise.all([
    toolward(
      ["inspect", "--save", "a.json", "--env", `API_KEY=${env}`, "--", ...local.words, `--token=${arg}`],
      { home },
    ),
    toolward(
      [
        "inspect",
        "--save",
        "b.json",
        "--json",
        `${remote.url}?token=${query}`,
        "--header",
        `X-Key: ${header}`,
      ],
      { home },
    ),
  ]);
  expect(runs.map(({ code }) => code)).toEqual([1, 1]);
  expectNoSecretIn(runs.map(({ stdout, stderr }) => stdout + stderr).join("") + everythingIn(home));
});
