import type { ConnectOptions } from "../collect/connect/options.ts";
import type { HostedService } from "../collect/probes/screen/hosted.ts";
import { observe } from "../collect/probes/screen/observe.ts";
import { parsePin } from "../collect/probes/screen/saved.ts";
import type { SandboxOptions } from "../collect/sandbox/confine.ts";
import { endpointOf, type Target } from "../collect/servers/target.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { contradiction, ToolwardError } from "../model/errors.ts";
import type { Redacted } from "../model/redacted.ts";
import type { ScreenReport, ToolHash } from "../model/screen.ts";
import type { ConnectFailure } from "../model/session.ts";
import { redactEndpoint, redactUrl } from "../secrets/display.ts";
import { secretsOfEndpoint } from "../secrets/known.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { screenReport, withComparison } from "./probe-report/screen.ts";

export interface ScreenOptions extends Pick<ConnectOptions, "connectTimeoutMs" | "signal" | "network"> {
  /** The surface hash that the server should have. */
  pin?: string;
  /** The tools of an earlier report. */
  baseline?: readonly ToolHash[];
  /** Confines a local server. */
  sandbox?: SandboxOptions;
  /** Has this service do the screen. Throws when it will not. */
  hosted?: HostedService;
  /** Gets the cause, hint and error output of a failure. They quote the server, so the report has none of them. */
  onFailure?(failure: ConnectFailure): void;
}

/** Measures how well one server speaks the protocol. Calls no tool and sends no credential. */
export async function screen(target: Target, options: ScreenOptions = {}): Promise<Redacted<ScreenReport>> {
  const endpoint = withoutCredentials(endpointOf(target));
  const pin = options.pin === undefined ? undefined : parsePin(options.pin);
  if (options.hosted && options.sandbox)
    throw contradiction("--sandbox is for a local server, --hosted for a remote one.");
  const { hosted, baseline, onFailure, connectTimeoutMs, signal, network, sandbox } = options;
  const redactor = createRedactor(secretsOfEndpoint(endpoint));
  if (hosted) {
    const report = await screenHosted(endpoint, hosted, pin);
    return redactor.report(await withComparison(report, undefined, baseline));
  }
  const run = await observe(endpoint, redactor, { connectTimeoutMs, signal, network, sandbox, pin });
  if (run.failure) onFailure?.(run.failure);
  const report = await screenReport(redactEndpoint(endpoint), run);
  return redactor.report(await withComparison(report, pin, baseline, run.plainHash));
}

async function screenHosted(
  endpoint: Endpoint,
  service: HostedService,
  pin: string | undefined,
): Promise<ScreenReport> {
  if (endpoint.transport === "stdio") {
    throw new ToolwardError(
      "usage",
      "A hosted service screens only URLs.",
      "Leave out --hosted to screen a command.",
    );
  }
  if (redactUrl(endpoint.url) !== endpoint.url) {
    throw new ToolwardError(
      "usage",
      "The URL holds a secret, which is not sent to a service.",
      "Leave out --hosted.",
    );
  }
  const { askService } = await import("../collect/probes/screen/hosted.ts");
  return askService(service, endpoint.url, pin);
}

function withoutCredentials(endpoint: Endpoint): Endpoint {
  if (endpoint.transport === "stdio") return endpoint;
  return { ...endpoint, url: endpoint.url.replace(/^([^/]*\/\/)[^/?#]*@/, "$1"), headers: {} };
}
