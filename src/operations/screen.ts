import { asConnectError } from "../collect/connect/errors.ts";
import { resolveOnce } from "../collect/connect/http/addresses.ts";
import type { ConnectOptions, NetworkOptions } from "../collect/connect/options.ts";
import { RequestBudget } from "../collect/probes/screen/budget.ts";
import { parsePin, pinCheck, withBaseline } from "../collect/probes/screen/comparison.ts";
import type { HostedService } from "../collect/probes/screen/hosted.ts";
import { observe } from "../collect/probes/screen/observe.ts";
import {
  type Results,
  resultsOf,
  resultsOfFailure,
  resultsOfOptOut,
} from "../collect/probes/screen/report.ts";
import type { SandboxOptions } from "../collect/sandbox/confine.ts";
import { endpointOf, type Target } from "../collect/servers/target.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ToolwardError } from "../model/errors.ts";
import type { ScreenReport, ToolHash } from "../model/screen.ts";
import type { ConnectFailure } from "../model/session.ts";
import { commandLine } from "../platform/text/phrases.ts";
import { redactUrl, redactWords } from "../secrets/display.ts";
import { secretsOfEndpoint } from "../secrets/known.ts";
import { createRedactor, type Redactor } from "../secrets/redactor.ts";

const NOTICE =
  "This report is no certificate. It shows how the server answered at one moment; no tool was called.";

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
export async function screen(target: Target, options: ScreenOptions = {}): Promise<ScreenReport> {
  const endpoint = withoutCredentials(endpointOf(target));
  const pin = options.pin === undefined ? undefined : parsePin(options.pin);
  if (options.hosted && options.sandbox) {
    throw new ToolwardError(
      "usage",
      "--sandbox is for a local server, --hosted for a remote one.",
      "Give only one of them.",
    );
  }
  const report = options.hosted
    ? await screenThere(endpoint, options.hosted, pin)
    : await screenHere(endpoint, options, pin);
  return options.baseline ? withBaseline(report, options.baseline) : report;
}

async function screenHere(
  endpoint: Endpoint,
  options: ScreenOptions,
  pin: string | undefined,
): Promise<ScreenReport> {
  const redactor = createRedactor(secretsOfEndpoint(endpoint));
  const budget = new RequestBudget();
  const results = await examine(endpoint, budget, redactor, options);
  if (pin) results.checks.push(pinCheck(results.surfaceHash, pin));
  const target =
    endpoint.transport === "stdio"
      ? commandLine(redactWords([endpoint.command, ...endpoint.args]))
      : redactUrl(endpoint.url);
  return {
    schemaVersion: 1,
    target: redactor.text(target),
    ...results,
    requests: budget.requests,
    notice: NOTICE,
  };
}

async function examine(
  endpoint: Endpoint,
  budget: RequestBudget,
  redactor: Redactor,
  options: ScreenOptions,
): Promise<Results> {
  const { connectTimeoutMs, signal } = options;
  const network = withOneLookup(options.network);
  const box = options.sandbox && (await confined(endpoint, options.sandbox));
  let confinement: ScreenReport["confinement"];
  const seen = await observe(box?.endpoint ?? endpoint, budget, {
    connectTimeoutMs,
    signal,
    network,
    secrets: box?.secrets,
    onStart: () => {
      confinement = box ? "sandbox" : "none";
    },
    onOutput: box?.noteOutput,
    onStderr: box?.noteOutput,
    beforeClose: box?.settle,
    grace: box?.grace,
  }).catch(asConnectError);
  box?.dispose();
  if (budget.optOut) return resultsOfOptOut(budget.optOut);
  if (seen instanceof Error) options.onFailure?.(seen.toFailure());
  const results = seen instanceof Error ? resultsOfFailure(seen, budget) : await resultsOf(seen, redactor);
  if (box) {
    const { behaviourCheck } = await import("../collect/probes/screen/behaviour.ts");
    results.checks.push(await behaviourCheck(box.behaviour()));
  }
  return confinement ? { ...results, confinement } : results;
}

async function confined(endpoint: Endpoint, sandbox: NonNullable<ScreenOptions["sandbox"]>) {
  const { confine } = await import("../collect/sandbox/confine.ts");
  return confine(endpoint, sandbox);
}

/** The opt-out and the screen itself then reach the same address. */
function withOneLookup(network: NetworkOptions = {}): NetworkOptions {
  return { ...network, resolve: network.resolve && resolveOnce(network.resolve) };
}

async function screenThere(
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
