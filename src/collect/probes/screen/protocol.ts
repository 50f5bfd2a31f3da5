import type { JsonObject } from "../../../model/json.ts";
import type { ScreenCheck } from "../../../model/screen.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";
import { check } from "./check.ts";
import type { Observation } from "./observe.ts";

const TRANSPORTS = { stdio: "stdio", http: "Streamable HTTP", sse: "HTTP+SSE, which is deprecated" };

export function protocolChecks(seen: Observation): ScreenCheck[] {
  const { transport, strayOutput } = seen.facts;
  const stray = strayOutput
    ? ` It also sent ${counted(strayOutput.lines, "line")} of other output than MCP.`
    : "";
  return [
    check("reachable", "pass", `It answered over ${TRANSPORTS[transport]}.${stray}`),
    ...(transport === "stdio" ? [] : [check("login", "info", "It lists its tools without a login.")]),
    discovery(seen),
    pagination(seen),
    cacheHints(seen),
    stableOrder(seen),
  ];
}

function discovery({ facts: { era, protocolVersion } }: Observation): ScreenCheck {
  return era === "modern"
    ? check("discovery", "pass", `It answers server/discover, in revision ${protocolVersion}.`)
    : check("discovery", "info", `It uses the legacy handshake, in revision ${protocolVersion}.`);
}

function pagination({ pages, tools, unnamed, cut }: Observation): ScreenCheck {
  const read = `${counted(tools.length, "tool")} on ${counted(pages.length, "page")}`;
  if (cut)
    return check(
      "pagination",
      cut.byUs ? "not-checked" : "fail",
      `The list is incomplete after ${read}: ${cut.reason}.`,
    );
  if (unnamed > 0)
    return check(
      "pagination",
      "fail",
      `${read}, and ${counted(unnamed, "entry", "entries")} without a name.`,
    );
  if (pages.length === 0) return check("pagination", "info", "It offers no tools.");
  if (pages.at(-1)?.nextCursor !== null) return check("pagination", "pass", `${read}.`);
  return check(
    "pagination",
    "fail",
    `${read}. The last has "nextCursor": null, which strict clients reject; leave it out.`,
  );
}

function cacheHints({ facts, opening, pages }: Observation): ScreenCheck {
  if (facts.era === "legacy")
    return check("cache-hints", "not-checked", "Legacy revisions have no ttlMs and cacheScope.");
  const faults = [
    ...faultsInHints(opening).map((key) => `${key} in server/discover`),
    ...new Set(pages.flatMap(faultsInHints).map((key) => `${key} in tools/list`)),
  ];
  if (faults.length > 0) return check("cache-hints", "fail", `Missing or invalid: ${listed(faults)}.`);
  if (new Set(pages.map(({ cacheScope }) => cacheScope)).size > 1) {
    return check("cache-hints", "fail", "The pages of tools/list disagree about cacheScope.");
  }
  const { ttlMs, cacheScope } = pages[0] ?? opening;
  return check("cache-hints", "pass", `ttlMs is ${ttlMs} and cacheScope is ${cacheScope}.`);
}

function faultsInHints({ ttlMs, cacheScope }: JsonObject): string[] {
  return [
    ...(Number.isInteger(ttlMs) && Number(ttlMs) >= 0 ? [] : ["ttlMs"]),
    ...(cacheScope === "public" || cacheScope === "private" ? [] : ["cacheScope"]),
  ];
}

function stableOrder({ instability, listMs, pages, shortfall }: Observation): ScreenCheck {
  if (instability === "content")
    return check("stable-order", "fail", "The tools themselves changed between two listings.");
  if (instability === "order")
    return check(
      "stable-order",
      "fail",
      "The order changed between two listings, which spoils prompt caches.",
    );
  if (listMs.length === 0)
    return check(
      "stable-order",
      "not-checked",
      `The list was not read again: ${shortfall ?? "there is none"}.`,
    );
  if (listMs.length >= pages.length)
    return check("stable-order", "pass", "The same tools came in the same order each time.");
  return check(
    "stable-order",
    "info",
    `Only ${listMs.length} of ${pages.length} pages were read again; those were the same.`,
  );
}
