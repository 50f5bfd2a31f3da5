import { OutOfTime } from "../collect/probes/selftest/errors.ts";
import { readExamples, secretsInExamples } from "../collect/probes/selftest/examples-file.ts";
import { localTarget } from "../collect/probes/selftest/local.ts";
import { remoteTarget } from "../collect/probes/selftest/remote.ts";
import { runProbes } from "../collect/probes/selftest/run.ts";
import type { TestTarget } from "../collect/probes/selftest/target.ts";
import type { SandboxOptions } from "../collect/sandbox/confine.ts";
import { endpointOf, type Target } from "../collect/servers/target.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ToolwardError } from "../model/errors.ts";
import type { Redacted } from "../model/redacted.ts";
import type { ProofRequest, SelftestReport } from "../model/selftest.ts";
import type { NetworkOptions } from "../platform/http/options.ts";
import { inSeconds } from "../platform/text/time.ts";
import { redactEndpoint } from "../secrets/display.ts";
import { createRedactor, redactReport } from "../secrets/redactor.ts";
import { loadPolicies } from "../store/policy/load.ts";
import { selftestReport } from "./probe-report/selftest.ts";

export const SELFTEST_LIMITS = {
  connectTimeoutMs: 180_000,
  callTimeoutMs: 10_000,
  maxTimeMs: 600_000,
} as const;

export interface SelftestOptions {
  /** Must be true: the server's tools are called. */
  iOwnThisServer: boolean;
  /** Also call the tools that may change data. */
  allowMutating?: boolean;
  /** Also send malformed input, shell syntax, options and SQL. */
  allowFuzzing?: boolean;
  /** A file with arguments that work, for tools that refuse invented ones. */
  examples?: string;
  /** A policy file whose `ignore` and `severities` apply. None is looked for. */
  config?: string;
  sandbox?: SandboxOptions;
  network?: NetworkOptions;
  connectTimeoutMs?: number;
  callTimeoutMs?: number;
  maxTimeMs?: number;
  onProgress?(label: string): void;
}

/** Probes a server that the caller owns. For a URL, the first call only returns the proof to publish. */
export async function selftest(
  server: Target,
  options: SelftestOptions,
): Promise<Redacted<SelftestReport | ProofRequest>> {
  if (options.iOwnThisServer !== true) {
    const hint =
      "Add --i-own-this-server if it is yours. To look at another's server, use inspect or screen.";
    throw new ToolwardError("usage", "selftest calls a server's tools, so it runs only on your own.", hint);
  }
  const endpoint = endpointOf(server);
  const { allowMutating = false, allowFuzzing = false, maxTimeMs = SELFTEST_LIMITS.maxTimeMs } = options;
  const { policies } = await loadPolicies(options.config ?? false, []);
  const examples = options.examples === undefined ? {} : readExamples(options.examples);
  const clock = new AbortController();
  const { signal } = clock;
  const timer = setTimeout(() => clock.abort(new OutOfTime(inSeconds(maxTimeMs))), maxTimeMs);
  let target: TestTarget | undefined;
  try {
    const prepared = await untilAborted(signal, prepare(endpoint, options));
    if ("proof" in prepared) return redactReport(prepared);
    target = prepared;
    const redactor = createRedactor([...target.secrets, ...secretsInExamples(examples)]);
    const timing = {
      connectTimeoutMs: options.connectTimeoutMs ?? SELFTEST_LIMITS.connectTimeoutMs,
      callTimeoutMs: options.callTimeoutMs ?? SELFTEST_LIMITS.callTimeoutMs,
      signal,
    };
    const onProgress = (label: string): void => options.onProgress?.(redactor.text(label));
    const run = await runProbes(target, { timing, allowMutating, allowFuzzing, examples, onProgress });
    const report = await selftestReport(redactEndpoint(endpoint), run, redactor, policies);
    signal.throwIfAborted();
    return report;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    if (target) dispose(target);
  }
}

function prepare(
  endpoint: Endpoint,
  { sandbox, network }: SelftestOptions,
): Promise<TestTarget | ProofRequest> {
  if (endpoint.transport === "stdio") return localTarget(endpoint, sandbox);
  if (sandbox)
    throw new ToolwardError("usage", "Only a local server can be confined.", "Leave out --sandbox.");
  return remoteTarget(endpoint, network);
}

/** Fetching a package for the sandbox cannot be stopped, so what it brings too late is thrown away. */
function untilAborted(
  signal: AbortSignal,
  preparing: Promise<TestTarget | ProofRequest>,
): Promise<TestTarget | ProofRequest> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    preparing.then(
      (prepared) => (signal.aborted && "fixture" in prepared ? dispose(prepared) : resolve(prepared)),
      reject,
    );
  });
}

function dispose({ sandbox, fixture }: TestTarget): void {
  sandbox?.dispose();
  fixture.remove();
}
