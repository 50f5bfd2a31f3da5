import { sortEntries } from "../../../analysis/listing/entries.ts";
import { schemasOf } from "../../../analysis/schemas/faults.ts";
import type { Behaviour } from "../../../model/behaviour.ts";
import type { Endpoint } from "../../../model/endpoint.ts";
import { hashDefinition, surfaceHashOf } from "../../../model/hash.ts";
import type { JsonObject } from "../../../model/json.ts";
import type { Access, ToolList } from "../../../model/observations.ts";
import type { ScreenReport } from "../../../model/screen.ts";
import type { ConnectFailure } from "../../../model/session.ts";
import { asConnectError, type ConnectError } from "../../../platform/connect-error.ts";
import { resolveOnce } from "../../../platform/http/urls.ts";
import { LISTING_CAPABILITIES } from "../../../platform/protocol.ts";
import { shortened } from "../../../platform/text/phrases.ts";
import type { Redactor } from "../../../secrets/redactor.ts";
import { bearerChallenge } from "../../connect/http/challenge.ts";
import { readTools } from "../../connect/listing.ts";
import type { ConnectOptions } from "../../connect/options.ts";
import { openSession, type Session } from "../../connect/session.ts";
import type { SandboxOptions } from "../../sandbox/confine.ts";
import { optionsFor } from "../../sandbox/watched-listing.ts";
import { MAX_MS, outOfRequests, RequestBudget } from "./budget.ts";
import { takeSamples } from "./samples.ts";

/** Kept back for ending the session. */
const CLOSING_MS = 2_000;
/** Twice what the protocol allows, so that a name cannot carry a whole text into the report. */
const MAX_NAME_LENGTH = 256;

export interface ScreenRun extends Pick<ScreenReport, "confinement" | "requests"> {
  access: Access;
  toolList?: ToolList;
  behaviour?: Behaviour;
  failure?: ConnectFailure;
  /** The surface hash for a client without capabilities. Taken only where the pin differs from the usual one. */
  plainHash?: string;
}

type Options = Pick<ConnectOptions, "connectTimeoutMs" | "signal" | "network"> & {
  sandbox?: SandboxOptions;
  pin?: string;
};

/** Shakes hands, reads the tools and takes the latency samples. */
export async function observe(endpoint: Endpoint, redactor: Redactor, options: Options): Promise<ScreenRun> {
  const budget = new RequestBudget();
  const run = await observeAs(LISTING_CAPABILITIES, endpoint, redactor, budget, options);
  const hash = surfaceHashIn(run);
  if (!options.pin || !hash || hash === options.pin) return run;
  // Release 0.1.0 declared no capabilities, and its pins still hold.
  const plain = await observeAs(undefined, endpoint, redactor, budget, options);
  return { ...run, requests: plain.requests, plainHash: surfaceHashIn(plain) };
}

/** Undefined unless the whole list was read. */
export function surfaceHashIn({ toolList }: ScreenRun): string | undefined {
  return toolList && !toolList.cut ? surfaceHashOf(toolList.hashes.map(({ hash }) => hash)) : undefined;
}

/** Without `capabilities` it only reads the tools. */
async function observeAs(
  capabilities: JsonObject | undefined,
  endpoint: Endpoint,
  redactor: Redactor,
  budget: RequestBudget,
  { connectTimeoutMs, signal, network, sandbox }: Options,
): Promise<ScreenRun> {
  const box = sandbox && (await (await import("../../sandbox/confine.ts")).confine(endpoint, sandbox));
  let confinement: ScreenRun["confinement"];
  const listed = await list(box?.endpoint ?? endpoint, budget, {
    capabilities,
    connectTimeoutMs,
    signal,
    // The opt-out and the screen itself then reach the same address.
    network: { ...network, resolve: network?.resolve && resolveOnce(network.resolve) },
    ...optionsFor(box),
    onStart: () => {
      confinement = box ? "sandbox" : "none";
    },
  }).catch(asConnectError);
  box?.dispose();
  const run = { confinement, requests: budget.requests, behaviour: box?.behaviour() };
  if (budget.optOut) return { ...run, access: { outcome: "refused", sign: budget.optOut } };
  if (listed instanceof Error)
    return { ...run, access: accessAfter(listed, budget), failure: listed.toFailure() };
  const shown = (name: string): string => shortened(redactor.text(name), MAX_NAME_LENGTH);
  const tools = listed.tools.map((tool) => ({ ...tool, name: shown(tool.name) }));
  const hashes = listed.tools.map((tool) => ({ name: shown(tool.name), hash: hashDefinition(tool) }));
  const schemas = await schemasOf(tools, listed.facts.era === "modern");
  const toolList = { ...listed, tools, hashes, schemas };
  return { ...run, access: { outcome: "screened", facts: listed.facts }, toolList };
}

function accessAfter({ kind, summary }: ConnectError, { challenge }: RequestBudget): Access {
  if (kind !== "protected") return { outcome: "unreachable", reason: summary };
  const header = challenge?.headers["www-authenticate"];
  const parameters = bearerChallenge(header);
  const bearer = parameters && Object.fromEntries(parameters);
  return {
    outcome: "protected",
    status: challenge?.status ?? 401,
    hasChallenge: header !== undefined,
    bearer,
  };
}

type Listed = Omit<ToolList, "hashes" | "schemas">;

async function list(endpoint: Endpoint, budget: RequestBudget, options: ConnectOptions): Promise<Listed> {
  const { began } = budget;
  const isLocal = endpoint.transport === "stdio";
  if (!isLocal && budget.requests === 0) await budget.askForOptOut(new URL(endpoint.url), options);
  const remoteMs = began + MAX_MS - CLOSING_MS - performance.now();
  const session = await openSession(endpoint, {
    ...options,
    ...budget.hooks,
    listen: false,
    ...(!isLocal && { connectTimeoutMs: Math.min(options.connectTimeoutMs ?? remoteMs, remoteMs) }),
  });
  // A local server's minute begins once it runs; fetching its package may take longer than that.
  const deadline = (isLocal ? performance.now() : began) + MAX_MS - CLOSING_MS;
  try {
    const listed = await measure(session, budget, deadline, options.capabilities !== undefined);
    await options.beforeClose?.();
    return listed;
  } catch (error) {
    throw session.explain(error);
  } finally {
    await session.close();
  }
}

async function measure(
  session: Session,
  budget: RequestBudget,
  deadline: number,
  isTimed: boolean,
): Promise<Listed> {
  const { facts, opening } = session;
  const closingRequests = facts.transport === "http" && facts.era === "legacy" ? 1 : 0;
  const left = {
    requests: () => budget.requestsLeft - closingRequests,
    ms: () => deadline - performance.now(),
  };
  const pages: JsonObject[] = [];
  const { entries, failure } = await readTools(session, async (method, params, limits) => {
    if (left.requests() <= 0) throw outOfRequests();
    const timeoutMs = Math.max(Math.min(limits?.timeoutMs ?? session.timeoutMs, left.ms()), 1);
    const page = await session.request(method, params, { timeoutMs });
    pages.push(page);
    return page;
  });
  const cause = failure ? session.explain(failure) : undefined;
  const { kept } = sortEntries("tools", entries);
  return {
    facts,
    opening,
    pages,
    tools: kept,
    unnamed: entries.length - kept.length,
    cut: cause && { reason: cause.summary, byUs: left.requests() <= 0 || left.ms() <= 1 },
    ...(isTimed ? await takeSamples(session, pages, left) : { latency: {} }),
  };
}
