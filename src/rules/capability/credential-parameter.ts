import type { Parameter } from "../../analysis/tools/parameters.ts";
import { nameKey } from "../../platform/text/names.ts";
import { isSecretName } from "../../secrets/names.ts";
import type { Rule } from "../rule.ts";
import { groupedHit, toolsTaking } from "../support/tools.ts";

const MASTER_SECRET = /(?:privatekey|sshkey|mnemonic|seedphrase|recoveryphrase|secretaccesskey)$/;
/** What a description opens with is what the value is; a later "public address" is not. */
const ONLY_NAMED = /^(?:\S+ ){0,3}(?:public|path|name|id)\b/i;
const PLAIN_CREDENTIAL =
  /passw(?:or)?d$|passphrase$|secret(?:key)?$|credentials?$|apikey$|^authorization$|(?:access|auth|api|bearer|refresh|session|bot|github)token$/;
// A `token` is as often a coin or a page marker, and a `key` a field's name.
const DESCRIBED_AS_CREDENTIAL =
  /\b(?:api|access|auth\w*|bearer|personal|secret|session)[ -](?:key|token|cookie)/i;
const ASKS_FOR_CREDENTIAL =
  /^(?:your|the user's|user's) (?:[\w-]+ ){0,3}(?:password|(?:api|access|secret|private) (?:key|token))(?: for\b| to\b|[.,]|$)/i;

export const rule: Rule = {
  id: "credential-parameter",
  category: "capability",
  severity: "low",
  title: "A tool asks the model for a credential",
  why: "A secret in a tool call passes through the conversation, the model's provider and the logs, and the model may go looking for one.",
  fix: "Give the server its credentials through its environment or a login, and never paste them into the chat.",
  details:
    "Fires once for a server whose tools take a password, API key or token. It is medium for private keys, seed phrases and cloud secret keys. Page tokens, coins and the names or ids of secrets are no finding.",
  cwe: [522],
  owasp: ["MCP01"],

  *server(server) {
    const masters = toolsTaking(server, isMasterSecret);
    const reported = new Set(masters.map(({ tool }) => tool));
    const others = toolsTaking(server, (each, tool) => !reported.has(tool) && isCredential(each));
    for (const hit of groupedHit(masters, "a private key or a like secret"))
      yield { ...hit, severity: "medium" };
    yield* groupedHit(others, "a credential");
  },
};

function isMasterSecret({ name, takesText, description }: Parameter): boolean {
  return (
    takesText &&
    /key|mnemonic|phrase/i.test(name) &&
    MASTER_SECRET.test(nameKey(name)) &&
    !ONLY_NAMED.test(description)
  );
}

function isCredential({ name, takesText, description }: Parameter): boolean {
  if (!takesText) return false;
  if (!isSecretName(name)) return ASKS_FOR_CREDENTIAL.test(description.slice(0, 200));
  return PLAIN_CREDENTIAL.test(nameKey(name)) || DESCRIBED_AS_CREDENTIAL.test(description);
}
