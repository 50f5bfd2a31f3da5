import { credentialIn } from "../../analysis/traffic/credentials.ts";
import { staysOnMachine } from "../../analysis/traffic/destination.ts";
import { finderOf } from "../../analysis/traffic/exchanges.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { NAMED_CREDENTIAL } from "../../secrets/detect.ts";
import { MIN_NEEDLE_LENGTH } from "../../secrets/search.ts";
import type { Rule } from "../rule.ts";
import { notApplicable, notChecked, pass } from "../support/results.ts";
import { coverage, inReply, withoutUse } from "../support/selftest.ts";

/** A shorter header value, such as a tenant's name, is no key and may be in a reply by chance. */
const MIN_KEY_LENGTH = MIN_NEEDLE_LENGTH * 3;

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
    "in a URL are no finding. Neither is anything that a local server's tool only puts into a local file. " +
    "Under selftest it fires when a reply holds the credential that the client sent.",
  cwe: [522],
  owasp: ["MCP01"],

  *call(call) {
    const found = credentialIn(call);
    if (!found || staysOnMachine(call)) return;
    const field = shortened(found.argument, 200);
    const kind = found.kind === NAMED_CREDENTIAL ? "" : ` (${found.kind})`;
    yield {
      field,
      message: `The argument "${field}" of "${call.subject.name}" holds a credential${kind}.`,
    };
  },

  selftest(run) {
    const sent = run.http?.credentials ?? [];
    if (sent.length === 0) return notApplicable("No credential was sent.");
    const keys = sent.filter(({ length }) => length >= MIN_KEY_LENGTH);
    if (keys.length === 0) return notChecked("The credential is too short to be told from other text.");
    const holdsKey = finderOf(...keys);
    const leaks = run.exchanges.filter(({ texts }) => texts.some(holdsKey));
    if (leaks.length === 0) return withoutUse(run) ?? pass(`It is in none of ${coverage(run)}.`);
    const why =
      "The client keeps the credential from the model. A reply that repeats it puts it into the conversation.";
    const fix = "Leave request headers out of results and errors.";
    return leaks.map((reply) => ({ ...inReply(reply, "The credential came back."), why, fix }));
  },
};
