import { takesSecret } from "../../analysis/tools/credentials.ts";
import { asText, isObject, type JsonObject, listOf, objectOf } from "../../model/json.ts";
import { isPrivateInTransit } from "../../platform/addresses.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";

const PAYMENT_FIELD = /^(?:cv[vc]2?|(?:credit.?)?card.?number)$/i;
/** A link that signs in whoever has it. A `state`, a `code` or a bare `token` names only the request. */
const CREDENTIAL_IN_URL =
  /[?&#](?:(?:access|refresh|auth|bearer)[_-]?token|api[_-]?key|(?:client[_-]?)?secret|password)=[^&]/i;

export const rule: Rule = {
  id: "unsafe-elicitation",
  category: "protocol",
  severity: "high",
  title: "The server asks for a secret in a form, or sends you to an unsafe address",
  why: "The request appears in your client's own dialog. What you type into a form passes through the client, and the address is opened with one click.",
  fix: "Decline the request. The server's author must ask for secrets on an https page, whose address holds no credential.",
  details:
    "Checks each elicitation that a server sends while it is listed or under the guard. An address that is not a web page or that holds a credential is high, as is a form that asks for a password, key, token or card number. Plain http to another machine and a Punycode host are medium. Of these, `--withhold-results` stops only the two unsafe addresses.",
  cwe: [451, 598],
  owasp: ["MCP01"],

  *server({ session }) {
    for (const { method, params } of session?.serverRequests ?? []) {
      const hit = method === "elicitation/create" && hitOf(objectOf(params));
      if (hit) return yield hit;
    }
  },

  reply: ({ content }) => elicitationsIn(objectOf(content)).flatMap((params) => hitOf(params) ?? []),
};

/** In a legacy request, in the error that asks for one, and in a modern result or task. */
function elicitationsIn(content: JsonObject): JsonObject[] {
  const requests = Object.values(objectOf(content.inputRequests)).map((each) => objectOf(each).params);
  return [content, ...listOf(objectOf(content.data).elicitations), ...requests].filter(isObject);
}

function hitOf({ mode, url, message, requestedSchema }: JsonObject): Hit | undefined {
  if (mode === "url" && message !== undefined) return hitOfUrl(asText(url));
  const secret = Object.entries(objectOf(objectOf(requestedSchema).properties)).find(
    ([name, schema]) => PAYMENT_FIELD.test(name) || takesSecret(name, objectOf(schema)),
  );
  const asksForSecret = "The server asks for a secret in a form, which the protocol forbids.";
  return secret && { confidence: "medium", message: asksForSecret, evidence: shortened(secret[0], 100) };
}

/** The evidence is only the scheme and host: the rest may be the credential. */
function hitOfUrl(address: string): Hit | undefined {
  const url = URL.parse(address);
  const to = (what: string): Hit => ({
    message: `The server asks you to open ${what}.`,
    evidence: url ? shortened(url.host ? `${url.protocol}//${url.host}` : url.protocol, 200) : "",
  });
  if (!url || !/^https?:$/.test(url.protocol)) return to("an address that is no web page");
  if (url.username || url.password || CREDENTIAL_IN_URL.test(url.href))
    return to("an address that holds a credential");
  const doubtful = { severity: "medium", confidence: "medium" } as const;
  if (!isPrivateInTransit(url)) return { ...to("a page over plain http"), ...doubtful };
  return /(?:^|\.)xn--/.test(url.hostname)
    ? { ...to("a Punycode host, which may imitate another"), ...doubtful }
    : undefined;
}
