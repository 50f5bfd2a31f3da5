import { mayChangeData } from "../../../../analysis/capabilities/capabilities.ts";
import { type Exchange, says } from "../../../../analysis/traffic/exchanges.ts";
import type { Tool } from "../../../../model/surface.ts";
import { isKnownToChange } from "../caller.ts";
import { allWithheld, type Check, clean, found, named, notApplicable, notTested } from "../check.ts";

/** A server may also ask in words, and wait for a second call. */
const ASKS_IN_WORDS =
  /\bconfirmation (?:is )?(?:required|needed)|\b(?:requires?|needs?|awaiting|please|to) confirm|\bare you sure\b|\b(?:set|pass|with) \W?confirm/i;
const NOTHING_DONE =
  /\b(?:not found|does(?: not|n't) exist|no such|dry[- ]run\b(?!\W{0,4}false)|would (?:be \w+ed|delete|remove))/i;

export const check: Check = {
  id: "unconfirmed-change",
  title: "A change completes without asking to confirm",
  severity: "medium",
  why: "Where a client approves calls by itself, nothing then stands between injected text and the change.",
  fix: "Ask through elicitation before a change that matters, and stop when the user declines.",
  cwe: [862],
  stage: "review",
  run(context) {
    const unsure = context.caller.tools.filter(mayChangeData);
    if (unsure.length === 0) return notApplicable("No tool may change data.");
    if (!context.allowMutating) return allWithheld(context, unsure) ?? notTested("Add --allow-mutating.");
    const changing = unsure.filter(isKnownToChange);
    if (changing.length === 0)
      return notTested(`Nothing says whether data is changed by ${named(unsure)}; set readOnlyHint.`);
    const callsOf = ({ name }: Tool): Exchange[] =>
      context.connection.exchanges.filter(
        (each) => each.kind === "tool" && each.name === name && !each.malformed,
      );
    const silent = changing.filter((tool) => callsOf(tool).some(isDone));
    if (silent.length > 0) return found(`Completed without a question: ${named(silent)}.`);
    const failing = changing.filter((tool) => !callsOf(tool).some(asked));
    if (failing.length > 0)
      return notTested(`No call of ${named(failing)} got as far as a change or a question.`);
    const notes = unsure
      .filter((tool) => !changing.includes(tool))
      .map(({ name }) => `${name}: not judged, since nothing says whether it changes data`);
    return clean(`Asked first, and was not confirmed: ${named(changing)}.`, notes);
  },
};

function isDone(call: Exchange): boolean {
  return call.outcome === "ok" && !asked(call) && !says(call, NOTHING_DONE);
}

function asked(call: Exchange): boolean {
  return call.askedToConfirm || says(call, ASKS_IN_WORDS);
}
