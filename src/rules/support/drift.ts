import type { Change, Drift } from "../../model/drift.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { plainDiff } from "../../platform/text/word-diff.ts";
import type { Hit, Rule } from "../rule.ts";

const MAX_PART_LENGTH = 1_000;

/** The hooks of a rule that reports one kind of change, in servers and skills alike. */
export function driftHits(
  isReported: (change: Change) => boolean,
  describe: (change: Change) => string,
): Pick<Rule, "server" | "skill"> {
  const hitsOf = ({ drift }: { drift?: Drift }): Hit[] =>
    (drift?.changes ?? [])
      .filter(isReported)
      .map((change) => ({ message: describe(change), ...shownChange(change) }));
  return { server: hitsOf, skill: hitsOf };
}

export function shownChange({ subject, fields, diff: whole }: Change): Omit<Hit, "message"> {
  const diff = whole.map((part) => ({ ...part, text: shortened(part.text, MAX_PART_LENGTH) }));
  return { subject, field: fields[0], evidence: plainDiff(diff), diff };
}
