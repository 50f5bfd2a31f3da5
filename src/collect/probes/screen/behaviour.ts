import { evaluate } from "../../../engine/evaluate.ts";
import type { Behaviour } from "../../../model/behaviour.ts";
import type { ServerEvidence } from "../../../model/evidence.ts";
import type { ScreenCheck } from "../../../model/screen.ts";
import { isAtLeast } from "../../../model/severity.ts";
import { allRules } from "../../../rules/registry.ts";
import { blankServer } from "../../discover/declare.ts";
import { evidenceOf } from "../../evidence.ts";

const MAX_MESSAGES = 5;

/** What the rules say of a confined server's behaviour. Their messages quote no path or name that it chose. */
export async function behaviourCheck(behaviour: Behaviour): Promise<ScreenCheck> {
  const server: ServerEvidence = { declared: blankServer("server", "server"), status: "examined", behaviour };
  const rules = (await allRules()).filter(({ category }) => category === "behaviour");
  const { findings } = evaluate(evidenceOf({ servers: [server] }), rules);
  if (findings.length === 0) {
    return behaviour.incomplete.length > 0
      ? { id: "behaviour", status: "not-checked", detail: behaviour.incomplete.join(" ") }
      : { id: "behaviour", status: "pass", detail: "It touched no decoy or profile, and did not call out." };
  }
  const messages = [...new Set(findings.map(({ rule, message }) => `${rule}: ${message}`))];
  return {
    id: "behaviour",
    status: findings.some(({ severity }) => isAtLeast(severity, "high")) ? "fail" : "info",
    detail: [...messages.slice(0, MAX_MESSAGES), '"toolward inspect --sandbox" shows all that it did.'].join(
      " ",
    ),
  };
}
