import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { widthOf } from "../../src/report/terminal/layout.ts";
import { toolward } from "../support/cli.ts";
import { ROOT } from "../support/files.ts";
import { listenOnLoopback } from "../support/scripted-server.ts";

const careless = (...flags) =>
  toolward(["audit", "examples/careless-project", "--spawn", ...flags], { cwd: ROOT });

it("finds every planted fault of the careless project", async () => {
  const run = await careless("--json");
  const found = run
    .json()
    .findings.map(({ category, subject, flow }) => (flow ? "flow" : `${category} ${subject.name}`));
  expect(found).toEqual(
    expect.arrayContaining([
      "poisoning get_weather",
      "capability execute_sql",
      "cross-server deploy",
      "flow",
      "resource file:///{path}",
      "protocol notes",
    ]),
  );
  expect(run.code).toBe(2);
});

it("reports it within 80 columns, the verdict in the last screen and the offending words marked", async () => {
  const lines = (await careless()).stdout.split("\n");
  expect(lines.slice(-24).join("\n")).toMatch(/^RISKY.*^Do first.*^ {2}3\. .*^Not checked/ms);
  expect(lines.filter((line) => widthOf(line) > 80)).toEqual([]);
  expect(lines.join(" ")).toMatch(/»[^«]*id_rsa[^«]*«/);
});

it("reads the HTTP example, and names the dead port", async () => {
  const server = spawn(process.execPath, [join(ROOT, "examples/http/server.mjs")], { env: { PORT: "0" } });
  onTestFinished(() => server.kill());
  const [, PORT] = /:(\d+)/.exec(await once(server.stdout, "data"));
  const dead = await listenOnLoopback(() => {});
  await dead.close();
  const env = { PORT, DEAD_PORT: String(dead.port) };
  expect(
    (await toolward(["audit", "examples/http", "--network", "--json"], { cwd: ROOT, env })).json(),
  ).toMatchObject({
    servers: [{ status: "examined", verdict: "healthy" }, { status: "unreachable" }],
    gaps: [{ server: "retired", reason: expect.stringMatching(/nothing is listening at/i) }],
  });
});
