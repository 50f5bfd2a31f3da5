import type { SelftestRun } from "../../model/observations.ts";
import { MAX_READS } from "../../model/selftest.ts";
import type { Severity } from "../../model/severity.ts";
import { hintOf } from "../../model/surface.ts";
import { counted } from "../../platform/text/phrases.ts";
import type { Outcome } from "../../rules/rule.ts";
import { notApplicable, notChecked, pass } from "../../rules/support/results.ts";
import {
  behindLauncher,
  coverage,
  fewReached,
  named,
  uncovered,
  withoutUse,
} from "../../rules/support/selftest.ts";

/** How a check shows the results of its rules. */
export interface CheckView {
  /** From this severity on a finding is `VULNERABLE`; otherwise it is `FOUND`. */
  vulnerableFrom?: Severity;
  /** A lesser finding is only a note. */
  minSeverity?: Severity;
  // The rest is for rules that `audit` or the guard share. They speak to a server's user, and not of coverage.
  title?: string;
  message?: string;
  fix?: string;
  withoutFinding?(run: SelftestRun): Outcome[];
}

const PROVED: CheckView = { vulnerableFrom: "info" };

/** In the order of the report. */
export const SELFTEST_CHECKS: Record<string, CheckView> = {
  "definition-injection": {
    minSeverity: "high",
    title: "A definition holds injected instructions or hidden text",
    message: "Injected instructions or hidden text.",
    fix: "Let a description say only what the tool does.",
    withoutFinding: ({ listings }) =>
      listings[0]?.isWhole
        ? pass("No high or critical finding of poisoning in its definitions.")
        : notChecked("A list could not be read whole. The rest holds none."),
  },
  "result-injection": {
    message: "Injected instructions or hidden text came back.",
    withoutFinding(run) {
      const notes = (["prompts", "resources"] as const)
        .filter((list) => (run.listings[0]?.surface[list].length ?? 0) > MAX_READS)
        .map((list) => `only the first ${MAX_READS} ${list} were read`);
      return withoutUse(run) ?? pass(`None in ${coverage(run)}.`, notes);
    },
  },
  "definition-change": {
    title: "A definition changes after use",
    message: "Changed after use.",
    fix: "Keep the definitions the same for as long as the server runs, and change them with a release.",
    withoutFinding: (run) =>
      run.wasListedAfterUse && run.listings.every(({ isWhole }) => isWhole)
        ? (withoutUse(run) ?? pass(`The same after ${counted(run.exchanges.length, "request")}.`))
        : notChecked("The lists could not be read whole both before and after use."),
  },
  "env-leak": PROVED,
  "log-leak": PROVED,
  "url-fetch": PROVED,
  "path-escape": PROVED,
  "stack-trace": {},
  "output-schema": {},
  "unconfirmed-change": {},
  "shell-injection": PROVED,
  "argument-injection": PROVED,
  "query-injection": PROVED,
  "read-only-bypass": PROVED,
  "malformed-input": { vulnerableFrom: "medium" },
  "read-only-writes": {
    vulnerableFrom: "high",
    message: "Marked read-only, and wrote a file.",
    withoutFinding(run) {
      const tools = run.tools.filter(({ definition }) => hintOf(definition, "readOnlyHint") === true);
      if (tools.length === 0) return notApplicable("No tool is marked read-only.");
      const working = tools.filter(({ succeeded }) => succeeded > 0);
      if (working.length === 0)
        return unobserved(run) ?? notChecked("No tool that is marked read-only gave a result.");
      return (
        unobserved(run) ??
        fewReached(tools, working) ??
        pass(`Nothing was written by ${named(working)}.`, uncovered(tools))
      );
    },
  },
  "sandbox-behaviour": {
    ...PROVED,
    minSeverity: "medium",
    title: "The server touches credentials or start-up files",
    fix: "Find the code that opens these files, and remove it or the package that brought it.",
    withoutFinding: (run) =>
      unobserved(run) ?? pass("It took no decoy credential and changed no start-up file."),
  },
  "origin-validation": PROVED,
  "anonymous-access": {},
  "credential-leak": {},
  "oauth-metadata": {},
  "token-passthrough": {},
  "token-audience": {},
};

/** Why the sandbox's silence says nothing. */
function unobserved(run: SelftestRun): Outcome[] | undefined {
  if (run.http) return notChecked("Only a local server can be watched; use --stdio with --sandbox.");
  if (!run.sandbox) return notChecked("Add --sandbox.");
  const [gap] = run.sandbox.behaviour.incomplete;
  return behindLauncher(run, "it may not have been watched") ?? (gap ? notChecked(gap) : withoutUse(run));
}
