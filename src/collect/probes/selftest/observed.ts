import { evaluate } from "../../../engine/evaluate.ts";
import type { ServerEvidence } from "../../../model/evidence.ts";
import type { Finding } from "../../../model/finding.ts";
import type { Rule } from "../../../rules/rule.ts";
import { blankServer } from "../../discover/declare.ts";
import { evidenceOf } from "../../evidence.ts";
import { notTested, type Outcome, withoutUse } from "./check.ts";
import type { ProbeContext } from "./context.ts";

/** What the behaviour rules say about all that the confined server did. */
export function behaviourFindings({ subject, connection }: ProbeContext, rules: readonly Rule[]): Finding[] {
  const server: ServerEvidence = {
    declared: blankServer("server", "The server"),
    status: "examined",
    surface: connection.listings[0]?.surface,
    behaviour: subject.sandbox?.behaviour(),
  };
  return evaluate(evidenceOf({ servers: [server] }), rules).findings;
}

/** Why the sandbox's silence says nothing. */
export function unobserved(context: ProbeContext): Outcome | undefined {
  const { sandbox, remote, barrier } = context.subject;
  if (!sandbox)
    return notTested(
      remote ? "Only a local server can be watched; use --stdio with --sandbox." : "Add --sandbox.",
    );
  if (barrier) return notTested(`The server runs ${barrier.where}, so it may not have been watched.`);
  const [gap] = sandbox.behaviour().incomplete;
  return gap ? notTested(gap) : withoutUse(context);
}
