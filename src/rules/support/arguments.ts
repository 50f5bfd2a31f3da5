import type { ArgumentKind } from "../../model/arguments.ts";
import type { Call } from "../../model/traffic.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Hit } from "../rule.ts";

const MAX_QUOTED = 120;

/** `predicate` completes a sentence about the value. A secret is hidden before the value is cut. */
export function argumentHit(
  call: Call,
  { field, text }: { field: string; text: string },
  predicate: string,
): Hit {
  const value = shortened((call.hideSecrets?.(text) ?? text).replace(/\s+/g, " "), MAX_QUOTED);
  const name = shortened(field, MAX_QUOTED);
  return {
    field: name,
    message: `"${value}" in the argument "${name}" of "${call.subject.name}" ${predicate}.`,
  };
}

/** What cannot be parsed is not let through a rule that covers it. */
export function unparsedHits(call: Call, kind: ArgumentKind): Hit[] {
  return (call.named?.unparsed ?? [])
    .filter(({ kinds }) => kinds.includes(kind))
    .slice(0, 1)
    .map((each) => argumentHit(call, each, `${each.problem}, so it cannot be held against guard.${kind}`));
}
