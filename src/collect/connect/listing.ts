import { sortEntries } from "../../analysis/listing/entries.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import type { Listing } from "../../model/session.ts";
import type { ListName, Surface } from "../../model/surface.ts";
import { ConnectError, METHOD_NOT_FOUND, RpcError, refusal } from "../../platform/connect-error.ts";
import { resolveOnce } from "../../platform/http/urls.ts";
import { LISTING_CAPABILITIES, SERVER_INFO_KEY, SKILLS_EXTENSION } from "../../platform/protocol.ts";
import { readApps, readSkills } from "./contents.ts";
import type { ConnectOptions } from "./options.ts";
import { type Pages, readPages } from "./pages.ts";
import { openSession, type Session } from "./session.ts";

/** How long a server that declares no tools gets to show some all the same. */
const UNDECLARED_TIMEOUT_MS = 3_000;

/** Starts or contacts a server, lists all that it offers, and ends it. Calls no tool, and never throws. */
export async function collectListing(endpoint: Endpoint, given: ConnectOptions = {}): Promise<Listing> {
  // The card and the session then reach the same address.
  const resolve = given.network?.resolve && resolveOnce(given.network.resolve);
  const options = { ...given, network: { ...given.network, resolve } };
  let session: Session | undefined;
  try {
    session = await openSession(endpoint, {
      ...options,
      capabilities: options.capabilities ?? LISTING_CAPABILITIES,
    });
    const card = await cardOf(endpoint, session, options);
    const surface = await listSurface(session);
    const [apps, skills] = await Promise.all([
      readApps(session, surface),
      surface.skills && readSkills(session, surface.skills),
    ]);
    if (apps.length > 0) surface.apps = apps;
    if (card) session.facts.card = card;
    await options.beforeClose?.();
    await session.close();
    return { status: "examined", surface, session: session.facts, skills };
  } catch (error) {
    await session?.close();
    return (session ? session.explain(error) : (error as ConnectError)).toFailure();
  }
}

async function cardOf(
  endpoint: Endpoint,
  { facts }: Session,
  options: ConnectOptions,
): Promise<JsonObject | undefined> {
  if (endpoint.transport === "stdio" || facts.transport !== "http") return undefined;
  return (await import("./http/card.ts")).fetchCard(endpoint.url, {
    network: options.network,
    userAgent: options.userAgent,
  });
}

/**
 * All pages of all lists, as sent and not redacted. Replaces `malformed` and `incomplete` in the
 * session's facts. Throws past a limit, or when the tools cannot be listed at all.
 */
export async function listSurface(session: Session): Promise<Surface> {
  const { facts, opening } = session;
  const declared = facts.capabilities;
  const [tools, prompts, resources, resourceTemplates, skills] = await Promise.all([
    readTools(session),
    readOptional(session, "prompts", declared.prompts),
    readOptional(session, "resources", declared.resources),
    readOptional(session, "resourceTemplates", declared.resources),
    readOptional(session, "skills", objectOf(declared.extensions)[SKILLS_EXTENSION]),
  ]);
  facts.malformed = [];
  facts.incomplete = [];

  function take<List extends ListName>(list: List, { entries, failure }: Pages): Required<Surface>[List] {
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
    ...(skills.entries.length > 0 || skills.failure ? { skills: take("skills", skills) } : {}),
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

async function readOptional(session: Session, list: ListName, capability: unknown): Promise<Pages> {
  const none = { entries: [], count: 0 };
  if (!capability) return none;
  const pages = await readPages(session.request, list, session.timeoutMs);
  const isAbsent =
    pages.count === 0 && pages.failure instanceof RpcError && pages.failure.code === METHOD_NOT_FOUND;
  return isAbsent ? none : pages;
}
