import { fieldOf, writtenSecretsOf } from "../../analysis/written-secrets.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "secret-in-config",
  category: "secret",
  severity: "high",
  title: "A secret is written in a config",
  why: "Config files get committed, synced, backed up and pasted into bug reports, and an agent that reads files can read them too.",
  fix: "Put the value in an environment variable or a secret manager and refer to it (`toolward fix` does the edit). Replace the secret if the file was ever shared.",
  details:
    "Fires on token shapes of known providers, private keys, passwords in URLs, and literal values under a name such as `API_KEY`, `--token` or `Authorization`, also in disabled entries and comments. A stock password such as `postgres` is low, unless its URL names another machine. References (`${TOKEN}`), placeholders (`<your key>`), switches and paths are no secrets.",
  cwe: [798],
  owasp: ["MCP01"],

  *config({ straySecrets = [] }) {
    for (const { kind, location } of straySecrets) {
      yield {
        message: `This file has a secret (${kind}) in plain text, in a comment or beside its servers.`,
        field: kind,
        location,
        fix: "Remove it from the file. Replace the secret if the file was ever shared.",
      };
    }
  },

  *server({ declared }) {
    for (const { value, kind, shown, isStock } of writtenSecretsOf(declared)) {
      const field = fieldOf(value);
      yield {
        severity: isStock ? "low" : "high",
        message: `${declared.name} has ${isStock ? "a stock password" : `a secret (${kind})`} in plain text in ${field}.`,
        field,
        evidence: value.key ? `${value.key}: ${shown}` : shown,
        location: value.location,
        ...(isStock
          ? {
              fix: "Keep it for throwaway data only. Otherwise choose a password, and refer to it by a variable.",
            }
          : { remedy: { kind: "replace-secret", path: value.path } }),
      };
    }
  },
};
