import type { JsonObject } from "../../model/json.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { fail, notApplicable, pass } from "../support/results.ts";

export const rule: Rule = {
  id: "cache-hints",
  category: "conformance",
  severity: "low",
  title: "A result lacks valid cache hints",
  why: "Without them a client cannot tell how long to keep the list, or whether to share it.",
  fix: "Give ttlMs and one cacheScope in server/discover and on every page of tools/list.",
  details: "Fires under screen, for modern servers only.",
  toolList({ facts, opening, pages }) {
    if (facts.era === "legacy") return notApplicable("Legacy revisions have no ttlMs and cacheScope.");
    const faults = [
      ...faultsInHints(opening).map((key) => `${key} in server/discover`),
      ...new Set(pages.flatMap(faultsInHints).map((key) => `${key} in tools/list`)),
    ];
    if (faults.length > 0) return fail(`Missing or invalid: ${listed(faults)}.`);
    if (new Set(pages.map(({ cacheScope }) => cacheScope)).size > 1)
      return fail("The pages of tools/list disagree about cacheScope.");
    const { ttlMs, cacheScope } = pages[0] ?? opening;
    return pass(`ttlMs is ${ttlMs} and cacheScope is ${cacheScope}.`);
  },
};

function faultsInHints({ ttlMs, cacheScope }: JsonObject): string[] {
  return [
    ...(Number.isInteger(ttlMs) && Number(ttlMs) >= 0 ? [] : ["ttlMs"]),
    ...(cacheScope === "public" || cacheScope === "private" ? [] : ["cacheScope"]),
  ];
}
