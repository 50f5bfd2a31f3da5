import type { Writable } from "node:stream";
import { Diagnosis } from "../../collect/connect/diagnosis.ts";
import { type LastingRequest, planLasting } from "../../collect/sandbox/lasting/plan.ts";
import { SANDBOX_EXEC } from "../../collect/sandbox/lasting/seatbelt.ts";
import type { Run } from "../../collect/sandbox/launch.ts";
import { isProgram } from "../../collect/sandbox/paths.ts";
import { requireSandbox } from "../../collect/sandbox/support.ts";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import { type Upstream, upstreamOf } from "../proxy/upstream.ts";
import type { Backend } from "./backend.ts";
import { requireHostPattern } from "./hosts.ts";
import { linuxBackend } from "./linux.ts";
import { macosBackend } from "./macos.ts";
import { grantsNamedBy } from "./named-grants.ts";
import type { Refusals } from "./refusals.ts";

export interface ConfinedStart extends LastingRequest {
  backend: Backend;
  errors: Writable;
  secrets: readonly string[];
  refusals: Refusals;
  warn(message: string): void;
}

/** Refuses where there is no sandbox: a server that was to be confined never runs bare. */
export async function requireBackend(platform: NodeJS.Platform = process.platform): Promise<Backend> {
  if (platform === "linux") return linuxBackend(await requireSandbox({ traced: false }));
  if (platform === "darwin" && isProgram(SANDBOX_EXEC)) return macosBackend;
  const reason = platform === "darwin" ? `${SANDBOX_EXEC} is missing` : "it needs Linux or macOS";
  const hint = "Run the server in WSL 2, a container or a virtual machine, or leave out --sandbox.";
  throw new ToolwardError("unavailable", `No sandbox can be had: ${reason}. Nothing was started.`, hint);
}

/** Starts a server that has its endpoint's variables and its grants, and nothing else of the user's. */
export async function startConfined(endpoint: StdioEndpoint, options: ConfinedStart): Promise<Upstream> {
  const { backend, errors, secrets, refusals, warn } = options;
  const egress = {
    grants: options.grants.hosts.map(requireHostPattern),
    onRefusal: refusals.noteHost.bind(refusals),
  };
  const plan = await planLasting(endpoint, options);

  async function start(run: Run): Promise<Upstream> {
    const { started, send } = await backend(plan, run, egress);
    const upstream = upstreamOf(started, errors, new Diagnosis(endpoint, secrets), send);
    const note = (chunk: Buffer): void => refusals.noteOutput(chunk, plan.mounts, run.cwd);
    started.child.stderr.on("data", note);
    // Unlike `on`, this does not start the flow before the relay is there.
    upstream.output.prependListener("data", note);
    return upstream;
  }

  await plan.installOnce(async (run) => {
    const scripts = await start(run);
    scripts.output.resume();
    scripts.endInput();
    const { exitCode } = await scripts.ended;
    if (exitCode !== 0) warn("An install script failed in the sandbox. It is run again at the next start.");
    return exitCode === 0;
  });
  refusals.noteNamed(grantsNamedBy(endpoint, plan.run.cwd), plan.mounts);
  const server = await start(plan.run);
  return {
    ...server,
    ended: server.ended.then((exit) => {
      if (!exit.failure) return exit;
      const failure = `${exit.failure} ${refusals.explainFailure()}`;
      warn(failure);
      return { ...exit, failure };
    }),
  };
}
