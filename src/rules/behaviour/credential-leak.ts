import { credentialIn } from "../../analysis/traffic/credentials.ts";
import { staysOnMachine } from "../../analysis/traffic/destination.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "credential-leak",
  category: "behaviour",
  severity: "high",
  title: "A message carries a credential to where it does not belong",
  why: "An injected instruction steals a credential by having the model put it into a call. Once sent, it cannot be taken back.",
  fix: "Find out why the model sent it. If the tool needs one, allow that with wrap --allow-credentials; otherwise replace the credential.",
  details:
    "The guard applies it to the arguments of every call. It fires on a credential from the server's command, " +
    "headers or environment, in its usual encodings; on a token or private key that its shape gives away; and on " +
    "a value under a name such as `password`. Ids, placeholders, a sample JWT and a default or localhost login " +
    "in a URL are no finding. Neither is anything that a local server's tool only puts into a local file.",
  cwe: [522],
  owasp: ["MCP01"],

  *call(call) {
    const found = credentialIn(call);
    if (!found || staysOnMachine(call)) return;
    const field = shortened(found.argument, 200);
    yield {
      field,
      message: `The argument "${field}" of "${call.subject.name}" holds a credential (${found.kind}).`,
    };
  },
};
