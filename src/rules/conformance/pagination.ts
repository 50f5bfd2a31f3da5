import { counted } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { fail, info, notChecked, pass } from "../support/results.ts";

export const rule: Rule = {
  id: "pagination",
  category: "conformance",
  severity: "medium",
  title: "The list of tools cannot be read to its end",
  why: "Clients then lack some of the tools, or reject them all.",
  fix: "Name every entry, and leave nextCursor out of the last page.",
  details:
    "Fires under screen when a page fails, a cursor repeats, an entry has no name, or the last nextCursor is null.",
  toolList({ pages, tools, unnamed, cut }) {
    const read = `${counted(tools.length, "tool")} on ${counted(pages.length, "page")}`;
    if (cut) return (cut.byUs ? notChecked : fail)(`The list is incomplete after ${read}: ${cut.reason}.`);
    if (unnamed > 0) return fail(`${read}, and ${counted(unnamed, "entry", "entries")} without a name.`);
    if (pages.length === 0) return info("It offers no tools.");
    if (pages.at(-1)?.nextCursor !== null) return pass(`${read}.`);
    return fail(`${read}. The last has "nextCursor": null, which strict clients reject; leave it out.`);
  },
};
