import type { ServerEvidence } from "../../model/evidence.ts";
import type { TraceStep } from "../../model/finding.ts";
import type { Flaw, FlawClass, WrongCheck } from "../../model/server-code.ts";
import type { Severity } from "../../model/severity.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { Hit } from "../rule.ts";

const CWE: Record<FlawClass, number> = {
  "command-injection": 78,
  "argument-injection": 88,
  "code-injection": 94,
  "path-traversal": 22,
  ssrf: 918,
  "query-injection": 89,
  "read-only-bypass": 863,
};

const WRONG_CHECKS: Record<WrongCheck, string> = {
  "prefix-without-separator":
    "Its check is a prefix without a separator, which a neighbouring folder passes too.",
  "unresolved-path": "It checks the path before `..` is resolved.",
  "keyword-filter": "It goes by keywords, which procedures, comments and further statements get past.",
  "quoted-in-shell": "The quotes around it do not hold.",
  "first-word": "It checks only how the command begins.",
  "read-only-transaction": "The query can end the read-only transaction with COMMIT, and go on.",
};

/** What all findings in a server's code have in common. Code that was read proves less than a probe. */
export function inCode(step: TraceStep, cwe: number): Partial<Hit> {
  const { file, line, text } = step;
  return {
    category: "code",
    confidence: "medium",
    location: { file, line, column: 1 },
    evidence: text,
    cwe: [cwe],
    trace: [step],
  };
}

/** One finding for each tool with a flaw of this class. `does` follows the tool's name. */
export function* flawHits(
  { code, declared }: ServerEvidence,
  flawClass: FlawClass,
  does: string,
  severityOf: (flaw: Flaw) => Severity,
): Generator<Hit> {
  const flaws = code?.flaws.filter((flaw) => flaw.class === flawClass) ?? [];
  for (const group of groupBy(flaws, ({ tool, trace }) => tool ?? JSON.stringify(trace.at(-1))).values()) {
    const flaw = group.find((each) => severityOf(each) === "high") ?? group[0];
    const sink = flaw?.trace.at(-1);
    if (!flaw || !sink) continue;
    const { tool, wrongCheck, trace } = flaw;
    yield {
      ...inCode(sink, CWE[flawClass]),
      severity: severityOf(flaw),
      subject: tool ? { kind: "tool", name: tool } : undefined,
      field: flaw.parameter,
      message: `${tool ?? `A tool of ${declared.name}`} ${does}.${wrongCheck ? ` ${WRONG_CHECKS[wrongCheck]}` : ""}`,
      evidence: `${group.map(({ parameter }) => parameter).join(", ")} → ${sink.text}`,
      signals: wrongCheck ? [flawClass, wrongCheck] : [flawClass],
      trace,
    };
  }
}
