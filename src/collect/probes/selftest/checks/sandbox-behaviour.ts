import { isAtLeast } from "../../../../model/severity.ts";
import { rule as decoyLeak } from "../../../../rules/behaviour/decoy-leak.ts";
import { rule as decoyRead } from "../../../../rules/behaviour/decoy-read.ts";
import { rule as persistentWrite } from "../../../../rules/behaviour/persistent-write.ts";
import { type Check, clean, named, vulnerable } from "../check.ts";
import { behaviourFindings, unobserved } from "../observed.ts";

export const check: Check = {
  id: "sandbox-behaviour",
  title: "The server touches credentials or start-up files",
  severity: "high",
  why: "On a user's machine these would be real keys and real shell profiles. A dependency may be the cause.",
  fix: "Find the code that opens these files, and remove it or the package that brought it.",
  cwe: [506],
  stage: "review",
  run(context) {
    const findings = behaviourFindings(context, [decoyLeak, decoyRead, persistentWrite]);
    const notes = findings.map(({ message, evidence }) =>
      message.includes(evidence) ? message : `${message} ${evidence}`,
    );
    const grave = findings.filter(({ severity }) => isAtLeast(severity, "medium"));
    if (grave.length > 0)
      return vulnerable(`Seen in the sandbox: ${named(grave.map(({ rule }) => rule))}.`, notes);
    return unobserved(context) ?? clean("It took no decoy credential and changed no start-up file.", notes);
  },
};
