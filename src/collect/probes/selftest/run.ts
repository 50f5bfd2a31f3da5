import { faultInResults } from "../../../analysis/schemas/faults.ts";
import { isObject } from "../../../model/json.ts";
import type { Exchange, SelftestRun } from "../../../model/observations.ts";
import type { SelftestExamples } from "../../../model/selftest.ts";
import type { Tool } from "../../../model/surface.ts";
import { probeHttp } from "./auth.ts";
import { Caller } from "./caller.ts";
import { Connection, type Timing } from "./connection.ts";
import type { ProbeContext } from "./context.ts";
import { exercise } from "./exercise.ts";
import { CANARY_VARIABLE } from "./fixture.ts";
import { probeMalformed, probeShell } from "./fuzzing.ts";
import { probeOptions, probeQueries } from "./injection.ts";
import { examplesFor } from "./inputs/examples.ts";
import { startListener } from "./listener.ts";
import { probePaths } from "./paths.ts";
import { probeReadOnly } from "./read-only.ts";
import type { TestTarget } from "./target.ts";
import { probeUrls } from "./urls.ts";

interface Options extends Pick<SelftestRun, "allowMutating" | "allowFuzzing"> {
  timing: Timing;
  examples: SelftestExamples["tools"];
  onProgress(label: string): void;
}

/** Uses the server, then runs every probe. The server has ended when this returns or throws. */
export async function runProbes(target: TestTarget, options: Options): Promise<SelftestRun> {
  const { timing, allowMutating, allowFuzzing, onProgress } = options;
  const { fixture, remote, sandbox, projectFolder } = target;
  const connection = new Connection(target, timing);
  const { exchanges, listings, logs } = connection;
  const listener = await startListener();
  /** Listing after each step also catches a change that a restart would undo. */
  async function step<T>(label: string, run: () => Promise<T>): Promise<T> {
    onProgress(label);
    const seen = await run();
    if (connection.listedAfter < exchanges.length) await connection.refresh("now");
    return seen;
  }

  try {
    await connection.start();
    const caller = new Caller(connection, allowMutating);
    const examples = examplesFor(caller.tools, options.examples);
    const context = { target, connection, caller, listener, timing, allowMutating, examples };
    const fuzz = async <T>(label: string, run: (context: ProbeContext) => Promise<T[]>): Promise<T[]> =>
      allowFuzzing ? step(label, () => run(context)) : [];
    await step("Calling tools", () => exercise(context, onProgress));
    const urls = await step("Probing URLs", () => probeUrls(context));
    const paths = await step("Probing paths", () => probePaths(context));
    const probes = await fuzz("Sending shell syntax", probeShell);
    const optionProbes = await fuzz("Sending options", () => probeOptions(context, paths.writes));
    const queries = await fuzz("Sending SQL", () => probeQueries(context, paths.writes));
    const readOnly = await fuzz("Probing read-only queries", probeReadOnly);
    // Last of the calls, since it may end the server.
    const malformed = await fuzz("Sending malformed input", probeMalformed);
    const http = remote && (await step("Probing the login", () => probeHttp(remote, target.secrets, timing)));
    await sandbox?.settle();
    await connection.close();
    for (const folder of [fixture.work, fixture.temporary, projectFolder]) if (folder) logs.noteFiles(folder);
    return {
      allowMutating,
      allowFuzzing,
      exchanges,
      listings,
      urls,
      paths,
      options: optionProbes,
      queries,
      readOnly,
      malformed,
      http,
      facts: connection.facts,
      launcher: target.launcher?.where,
      workFolder: fixture.work,
      canary: { name: CANARY_VARIABLE, value: fixture.markers.variable },
      tools: caller.summary(),
      wasListedAfterUse: connection.listedAfter >= exchanges.length,
      canaryLogs: [...logs.places],
      shell: { probes, hasPosixShell: process.platform !== "win32" },
      outputs: await outputsOf(caller.tools, exchanges),
      sandbox: sandbox && { behaviour: sandbox.behaviour(), network: sandbox.network },
    };
  } finally {
    await connection.close();
    listener.close();
  }
}

async function outputsOf(tools: Tool[], exchanges: Exchange[]): Promise<SelftestRun["outputs"]> {
  const outputs = [];
  for (const { name: tool, outputSchema } of tools) {
    // A client validates whatever lacks `isError`, be it a failure told in words.
    const results = exchanges.flatMap(({ kind, name, result }) =>
      kind === "tool" && name === tool && result && !result.isError ? [result] : [],
    );
    if (!isObject(outputSchema) || results.length === 0) continue;
    const fault = await faultInResults(outputSchema, results).catch(() => null);
    outputs.push(fault === null ? { tool, isUnusable: true } : { tool, fault });
  }
  return outputs;
}
