import type { NetworkOptions } from "../collect/connect/options.ts";
import { OutOfTime } from "../collect/probes/selftest/errors.ts";
import { localSubject } from "../collect/probes/selftest/local.ts";
import { remoteSubject } from "../collect/probes/selftest/remote.ts";
import { runChecks } from "../collect/probes/selftest/run.ts";
import type { Subject } from "../collect/probes/selftest/target.ts";
import type { SandboxOptions } from "../collect/sandbox/confine.ts";
import { endpointOf, type Target } from "../collect/servers/target.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ToolwardError } from "../model/errors.ts";
import type { ProofRequest, SelftestReport } from "../model/selftest.ts";
import { commandLine } from "../platform/text/phrases.ts";
import { inSeconds } from "../platform/text/time.ts";
import { redactUrl, redactWords } from "../secrets/display.ts";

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
  /** Also send malformed input and shell syntax. */
  allowFuzzing?: boolean;
  sandbox?: SandboxOptions;
  network?: NetworkOptions;
  connectTimeoutMs?: number;
  callTimeoutMs?: number;
  maxTimeMs?: number;
  onProgress?(label: string): void;
}

/** Probes a server that the caller owns. For a URL, the first call only returns the proof to publish. */
export async function selftest(
  target: Target,
  options: SelftestOptions,
): Promise<SelftestReport | ProofRequest> {
  if (options.iOwnThisServer !== true) {
    const hint =
      "Add --i-own-this-server if it is yours. To look at another's server, use inspect or screen.";
    throw new ToolwardError("usage", "selftest calls a server's tools, so it runs only on your own.", hint);
  }
  const endpoint = endpointOf(target);
  const {
    allowMutating = false,
    allowFuzzing = false,
    onProgress,
    maxTimeMs = SELFTEST_LIMITS.maxTimeMs,
  } = options;
  const {
    connectTimeoutMs = SELFTEST_LIMITS.connectTimeoutMs,
    callTimeoutMs = SELFTEST_LIMITS.callTimeoutMs,
  } = options;
  const clock = new AbortController();
  const { signal } = clock;
  const timer = setTimeout(() => clock.abort(new OutOfTime(inSeconds(maxTimeMs))), maxTimeMs);
  let subject: Subject | undefined;
  try {
    const prepared = await untilAborted(signal, subjectOf(endpoint, options));
    if ("proof" in prepared) return prepared;
    subject = prepared;
    const timing = { connectTimeoutMs, callTimeoutMs, signal };
    const report = await runChecks(subject, shown(endpoint), {
      timing,
      allowMutating,
      allowFuzzing,
      onProgress,
    });
    signal.throwIfAborted();
    return report;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    if (subject) dispose(subject);
  }
}

function subjectOf(
  endpoint: Endpoint,
  { sandbox, network }: SelftestOptions,
): Promise<Subject | ProofRequest> {
  if (endpoint.transport === "stdio") return localSubject(endpoint, sandbox);
  if (sandbox)
    throw new ToolwardError("usage", "Only a local server can be confined.", "Leave out --sandbox.");
  return remoteSubject(endpoint, network);
}

/** Fetching a package for the sandbox cannot be stopped, so what it brings too late is thrown away. */
function untilAborted(
  signal: AbortSignal,
  preparing: Promise<Subject | ProofRequest>,
): Promise<Subject | ProofRequest> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    preparing.then(
      (prepared) => (signal.aborted && "fixture" in prepared ? dispose(prepared) : resolve(prepared)),
      reject,
    );
  });
}

function dispose({ sandbox, fixture }: Subject): void {
  sandbox?.dispose();
  fixture.remove();
}

function shown(endpoint: Endpoint): string {
  if (endpoint.transport !== "stdio") return redactUrl(endpoint.url);
  return commandLine(redactWords([endpoint.command, ...endpoint.args]));
}
