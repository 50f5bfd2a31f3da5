import { evidenceOf } from "../../collect/evidence.ts";
import { evaluate } from "../../engine/evaluate.ts";
import type { ToolUse } from "../../model/flows.ts";
import type { GuardPolicy, LoadedPolicy } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { GuardDecision } from "../../model/trace.ts";
import type { Rule } from "../../rules/rule.ts";
import { maskSecrets } from "../../secrets/mask.ts";
import { createRedactor } from "../../secrets/redactor.ts";

/** What the policy makes of a result. `replacement` has the result's own shape. */
export interface ResultCheck {
  decision: Omit<GuardDecision, "action">;
  replacement?: unknown;
}

const NOTICE = "Toolward withheld this result: it holds text that is hidden or that instructs the model.";
/** A shorter text is a label, such as the type of a block, which the client needs. */
const MAX_LABEL = 20;

/** The detector is loaded only under `withholdResults`. */
export async function checkResult(
  { server, tool }: ToolUse,
  content: unknown,
  policy: GuardPolicy,
  policies: readonly LoadedPolicy[],
): Promise<ResultCheck | undefined> {
  const redactor = createRedactor();
  const subject = { kind: "tool", name: tool.name } as const;
  const findingOf = ({ rule }: { rule: Rule }) => {
    const evidence = evidenceOf({ replies: [{ server, subject, content, hideSecrets: redactor.text }] });
    const { findings, gaps } = evaluate(evidence, [rule], policies);
    if (gaps[0]) throw new Error(gaps[0].reason);
    return findings.find(({ severity, confidence }) => isAtLeast(severity, "high") && confidence === "high");
  };
  const injection =
    policy.withholdResults && findingOf(await import("../../rules/behaviour/result-injection.ts"));
  if (injection) {
    const { rule, message, evidence } = injection;
    return {
      decision: { reason: "injection", rule, subject, message, evidence },
      replacement: withheld(content),
    };
  }
  const masked = maskSecrets(content, redactor);
  if (masked === content) return undefined;
  if (policy.maskSecrets) {
    const message = `The result of "${tool.name}" holds secrets that are to be masked.`;
    return { decision: { reason: "secret", subject, message }, replacement: masked };
  }
  const secret = findingOf(await import("../../rules/behaviour/secret-in-result.ts"));
  return secret && { decision: { reason: "secret", rule: secret.rule, subject, message: secret.message } };
}

function withheld(content: unknown): unknown {
  return JSON.parse(JSON.stringify(content), (_key, value) =>
    typeof value === "string" && value.length > MAX_LABEL ? NOTICE : value,
  );
}
