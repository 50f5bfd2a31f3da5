import type { Rule } from "../rule.ts";
import { fail, info, notChecked, pass } from "../support/results.ts";

export const rule: Rule = {
  id: "stable-order",
  category: "conformance",
  severity: "low",
  title: "The tools differ from one listing to the next",
  why: "Each change spoils the model's prompt cache, and makes pinning impossible.",
  fix: "List the same tools in the same order each time.",
  details: "Fires under screen, which reads up to 20 pages again. It is info where that leaves some out.",
  toolList({ instability, latency: { list }, pages, shortfall = "there is none" }) {
    if (instability === "content") return fail("The tools themselves changed between two listings.");
    if (instability) return fail("The order changed between two listings, which spoils prompt caches.");
    if (!list) return notChecked(`The list was not read again: ${shortfall}.`);
    if (list.samples >= pages.length) return pass("The same tools came in the same order each time.");
    return info(`Only ${list.samples} of ${pages.length} pages were read again; those were the same.`);
  },
};
