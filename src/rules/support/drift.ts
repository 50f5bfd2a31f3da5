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
    (drift?.changes ?? []).filter(isReported).map((change) => {
      const diff = change.diff.map((part) => ({ ...part, text: shortened(part.text, MAX_PART_LENGTH) }));
      const { subject, fields } = change;
      return { message: describe(change), subject, field: fields[0], evidence: plainDiff(diff), diff };
    });
  return { server: hitsOf, skill: hitsOf };
}
