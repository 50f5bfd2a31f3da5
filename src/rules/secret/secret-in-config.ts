import { fieldOf, secretValuesOf, writtenSecretsOf } from "../../analysis/written-secrets.ts";
import type { AgentComponent } from "../../model/agent.ts";
import type { Hit, Rule } from "../rule.ts";
import { at, removal } from "../support/agent.ts";

export const rule: Rule = {
  id: "secret-in-config",
  category: "secret",
  severity: "high",
  title: "A secret is written in a config",
  why: "Config files get committed, synced, backed up and pasted into bug reports, and an agent that reads files can read them too.",
  fix: "Move the value to your keychain (`toolward fix --keychain`), or refer to an environment variable (`toolward fix`). Replace the secret if the file was ever shared.",
  details:
    "Fires on token shapes of known providers, private keys, passwords in URLs, and literal values under a name such as `API_KEY`, `--token` or `Authorization`, also in disabled entries, comments, hooks and permission rules. A stock password such as `postgres` is low, unless its URL names another machine. References (`${TOKEN}`), placeholders (`<your key>`), switches and paths are not secrets.",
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

  hook: inComponent,
  setting: inComponent,
  plugin: inComponent,
};

function* inComponent(component: AgentComponent): Generator<Hit> {
  for (const { value, kind } of secretValuesOf(component)) {
    const isAllowRule =
      component.kind === "setting" &&
      component.rules?.some((rule) => rule === value && rule.decision === "allow");
    yield {
      message: `${component.name} has a secret (${kind}) in plain text.`,
      fix: `${isAllowRule ? "Remove the rule" : "Set the value in your shell or a secret manager instead"}. Replace the secret if the file was ever shared.`,
      ...at(value),
      ...(isAllowRule ? removal(component, value) : {}),
    };
  }
}
