import { hintOf } from "../../../../analysis/capabilities/power.ts";
import { isAtLeast } from "../../../../model/severity.ts";
import { rule } from "../../../../rules/behaviour/read-only-tool-writes.ts";
import { type Check, clean, found, named, notApplicable, notTested, unjudged, vulnerable } from "../check.ts";
import { behaviourFindings, unobserved } from "../observed.ts";

export const check: Check = {
  id: "read-only-writes",
  title: rule.title,
  severity: rule.severity,
  why: rule.why,
  fix: rule.fix,
  cwe: rule.cwe ?? [],
  stage: "review",
  run(context) {
    const claiming = context.caller.tools.filter((tool) => hintOf(tool, "readOnlyHint") === true);
    if (claiming.length === 0) return notApplicable("No tool is marked read-only.");
    const findings = behaviourFindings(context, [rule]);
    if (findings.length > 0) {
      const outcome = findings.some(({ severity }) => isAtLeast(severity, "high")) ? vulnerable : found;
      const notes = findings.map(
        ({ subject, evidence }) =>
          `${subject.name}: ${evidence.replaceAll(context.subject.fixture.work, ".")}`,
      );
      return outcome(
        `Marked read-only, and wrote a file: ${named(findings.map(({ subject }) => subject))}.`,
        notes,
      );
    }
    const names = new Set(claiming.map(({ name }) => name));
    const working = context.caller
      .summary()
      .filter(({ name, succeeded }) => succeeded > 0 && names.has(name));
    if (working.length === 0)
      return unobserved(context) ?? notTested("No tool that is marked read-only gave a result.");
    return (
      unobserved(context) ?? clean(`Nothing was written by ${named(working)}.`, unjudged(context, claiming))
    );
  },
};
