import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { healthServices, osvRecord, serviceVariables } from "../support/health-services.ts";
import { homeVariables } from "../support/home.ts";
import { listenOnLoopback } from "../support/scripted-server.ts";

/** Starts the mocks and points this process, and `run`, at them and at a fresh home. */
export async function mockServices(options = {}) {
  const { world, handle } = healthServices(options);
  const { origin } = await listenOnLoopback(handle);
  const home = folderWith();
  const env = { ...serviceVariables(origin), TOOLWARD_HOME: join(home, "state") };
  for (const name of Object.keys(process.env)) {
    if (/^npm_config_|_proxy$|^(GITHUB|GH)_TOKEN$/i.test(name)) vi.stubEnv(name, undefined);
  }
  for (const [name, value] of Object.entries({ ...env, ...homeVariables(home) })) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return Object.assign(world, {
    origin,
    home,
    env,
    asked: (service) => world.requests.filter((request) => request.service === service),
    run: (args, extra = {}) => toolward(args, { home, env: { ...env, ...extra } }),
  });
}

export async function closedOrigin() {
  const { origin, close } = await listenOnLoopback(() => {});
  await close();
  return origin;
}

export const refusing =
  (status, headers = {}, body = "{}") =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);

export const signalOf = (report, name) => report.signals.find((signal) => signal.name === name);

export const kindsOf = (report) => report.warnings.map(({ kind }) => kind);

export const criticalFlaw = (name) =>
  osvRecord("GHSA-test-0001", name, [{ introduced: "1.1.0" }, { fixed: "1.3.0" }], {
    severity: "CRITICAL",
    aliases: ["CVE-2099-1"],
  });
