import { secretsInFile } from "../../analysis/written-secrets.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "secret-file-tracked",
  category: "secret",
  severity: "high",
  title: "A config that holds a secret is tracked by git",
  why: "Once committed, a secret is in every clone and stays in the history after it is deleted.",
  fix: "Replace the secret at its provider, then keep only a reference to it in the file.",
  details:
    "Fires when a file with a `secret-in-config` finding is in git's index. The history is not read, so the secret may not be committed yet.",
  cwe: [540],
  owasp: ["MCP01"],

  *config(config, evidence) {
    const secrets = secretsInFile(config, evidence);
    if (!config.trackedByGit || secrets.length === 0) return;
    yield {
      message: `This file holds ${counted(secrets.length, "secret")} and is tracked by git.`,
      evidence: listed(
        secrets.map(({ field }) => field),
        5,
      ),
      location: secrets[0]?.location,
    };
  },
};
