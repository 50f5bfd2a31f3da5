import { sortEntries } from "../../analysis/listing/entries.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { isObject, objectOf } from "../../model/json.ts";
import type { Listing } from "../../model/session.ts";
import type { ListName, Surface } from "../../model/surface.ts";
import { ConnectError, METHOD_NOT_FOUND, RpcError, refusal } from "../../platform/connect-error.ts";
import { SERVER_INFO_KEY } from "../../platform/protocol.ts";
import type { ConnectOptions } from "./options.ts";
import { type Pages, readPages } from "./pages.ts";
import { openSession, type Session } from "./session.ts";

/** How long a server that declares no tools gets to show some all the same. */
const UNDECLARED_TIMEOUT_MS = 3_000;
/** A server may keep tools from a client that lacks these. Its requests are declined all the same. */
const CAPABILITIES = { sampling: {}, elicitation: { form: {}, url: {} }, roots: {} };

/** Starts or contacts a server, lists all that it offers, and ends it. Calls no tool, and never throws. */
export async function collectListing(endpoint: Endpoint, options: ConnectOptions = {}): Promise<Listing> {
  let session: Session | undefined;
  try {
    session = await openSession(endpoint, { ...options, capabilities: options.capabilities ?? CAPABILITIES });
    const surface = await listSurface(session);
    await options.beforeClose?.();
    await session.close();
    return { status: "examined", surface, session: session.facts };
  } catch (error) {
    await session?.close();
    return (session ? session.explain(error) : (error as ConnectError)).toFailure();
  }
}

/**
 * All pages of all four lists, as sent and not redacted. Replaces `malformed` and `incomplete` in the
 * session's facts. Throws past a limit, or when the tools cannot be listed at all.
 */
export async function listSurface(session: Session): Promise<Surface> {
  const [tools, prompts, resources, resourceTemplates] = await Promise.all([
    readTools(session),
    readOptional(session, "prompts", "prompts"),
    readOptional(session, "resources", "resources"),
    readOptional(session, "resourceTemplates", "resources"),
  ]);
  const { facts, opening } = session;
  facts.malformed = [];
  facts.incomplete = [];

  function take<List extends ListName>(list: List, { entries, failure }: Pages): Surface[List] {
    const { kept, malformed } = sortEntries(list, entries);
    facts.malformed = facts.malformed.concat(malformed);
    if (failure) facts.incomplete.push({ list, reason: session.explain(failure).message });
    return kept;
  }

  const serverInfo = objectOf(opening._meta)[SERVER_INFO_KEY] || opening.serverInfo;
  return {
    ...(isObject(serverInfo) ? { serverInfo } : {}),
    ...(typeof opening.instructions === "string" ? { instructions: opening.instructions } : {}),
    tools: take("tools", tools),
    prompts: take("prompts", prompts),
    resources: take("resources", resources),
    resourceTemplates: take("resourceTemplates", resourceTemplates),
  };
}

/** Tools are asked for even when undeclared, because many clients do, and get them. */
export async function readTools(session: Session, ask: Session["request"] = session.request): Promise<Pages> {
  const isDeclared = Boolean(session.facts.capabilities.tools);
  const briefly = { timeoutMs: Math.min(UNDECLARED_TIMEOUT_MS, session.timeoutMs) };
  const askBriefly: Session["request"] = (method, params, limits) =>
    ask(method, params, params?.cursor === undefined ? briefly : limits);
  const pages = await readPages(isDeclared ? ask : askBriefly, "tools", session.timeoutMs);
  const { count, failure } = pages;
  if (count > 0) return pages;
  if (!isDeclared && meansNoTools(failure)) return { entries: [], count };
  if (!isDeclared && failure instanceof ConnectError && failure.kind === "timeout") return pages;
  throw failure instanceof RpcError ? refusal("tools/list was", failure) : failure;
}

function meansNoTools(failure: unknown): boolean {
  return failure instanceof RpcError || (failure instanceof ConnectError && failure.kind === "other");
}

async function readOptional(session: Session, list: ListName, capability: string): Promise<Pages> {
  const none = { entries: [], count: 0 };
  if (!session.facts.capabilities[capability]) return none;
  const pages = await readPages(session.request, list, session.timeoutMs);
  const isAbsent =
    pages.count === 0 && pages.failure instanceof RpcError && pages.failure.code === METHOD_NOT_FOUND;
  return isAbsent ? none : pages;
}
