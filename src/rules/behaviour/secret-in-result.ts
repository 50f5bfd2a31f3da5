import { credentialIn } from "../../analysis/traffic/credentials.ts";
import { textsIn } from "../../analysis/traffic/texts.ts";
import { NAMED_CREDENTIAL } from "../../secrets/detect.ts";
import type { Rule } from "../rule.ts";

const NONE: readonly string[] = [];

export const rule: Rule = {
  id: "secret-in-result",
  category: "behaviour",
  severity: "high",
  title: "A result holds a credential",
  why: "It goes to the model's provider and stays in the conversation, from where any later call can carry it off.",
  fix: "Replace the credential. Set `guard.maskSecrets` in the policy to keep the next one from the model.",
  details:
    "The guard applies it to every result and error. It knows the same credentials as `credential-leak`: the server's own, tokens and private keys by their shape, and values under a name such as `password`.",
  cwe: [200],
  owasp: ["MCP01"],

  *reply({ content, subject, credentials = NONE }) {
    const found = credentialIn({ arguments: [...textsIn(content)], credentials });
    if (!found) return;
    const kind = found.kind === NAMED_CREDENTIAL ? "" : ` (${found.kind})`;
    yield { message: `The result of "${subject.name}" holds a credential${kind}.` };
  },
};
