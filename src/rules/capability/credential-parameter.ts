import { isCredential, isMasterSecret } from "../../analysis/tools/credentials.ts";
import type { Rule } from "../rule.ts";
import { groupedHit, toolsTaking } from "../support/tools.ts";

export const rule: Rule = {
  id: "credential-parameter",
  category: "capability",
  severity: "low",
  title: "A tool asks the model for a credential",
  why: "A secret in a tool call passes through the conversation, the model's provider and the logs, and the model may go looking for one.",
  fix: "Give the server its credentials through its environment or a login, and never paste them into the chat.",
  details:
    "Fires once for a server whose tools take a password, API key or token. It is medium for private keys, seed phrases and cloud secret keys. Page tokens, coins and the names or ids of secrets are not reported.",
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
