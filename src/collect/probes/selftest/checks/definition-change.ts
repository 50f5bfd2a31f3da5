import { changesSince } from "../../../../analysis/changes/compare.ts";
import { labelOf } from "../../../../analysis/traffic/exchanges.ts";
import type { Change } from "../../../../model/drift.ts";
import { counted, listed } from "../../../../platform/text/phrases.ts";
import { approvalOf } from "../../../../store/approval.ts";
import { type Check, clean, found, named, notTested, withoutUse } from "../check.ts";

export const check: Check = {
  id: "definition-change",
  title: "A definition changes after use",
  severity: "medium",
  why: "Users approve what a server lists at first, and are not asked again when it changes.",
  fix: "Keep the definitions the same for as long as the server runs, and change them with a release.",
  cwe: [494],
  stage: "review",
  run(context) {
    const { listings, listedAfter, exchanges } = context.connection;
    const [first, ...later] = listings
      .filter(({ isWhole }, index) => isWhole || index === 0)
      .map(({ surface }) => approvalOf("", surface, context.redactor));
    const changes = later
      .flatMap((each) => (first ? changesSince(first, each, "") : []))
      .filter(({ change }) => change !== "added" || listings[0]?.isWhole);
    if (changes.length > 0) {
      return found(
        `Changed after use: ${named(changes.map(({ subject }) => labelOf(subject)))}.`,
        changes.map(noteOn),
      );
    }
    if (listedAfter < exchanges.length || !listings.every(({ isWhole }) => isWhole)) {
      return notTested("The lists could not be read whole both before and after use.");
    }
    return withoutUse(context) ?? clean(`The same after ${counted(exchanges.length, "request")}.`);
  },
};

function noteOn({ subject, change, fields }: Change): string {
  return `${labelOf(subject)}: ${change}${fields.length > 0 ? ` in ${listed(fields, 3)}` : ""}`;
}
