import type { Rule } from "../rule.ts";
import { info, pass } from "../support/results.ts";

export const rule: Rule = {
  id: "discovery",
  category: "conformance",
  severity: "info",
  title: "A server has only the legacy handshake",
  why: "A client that speaks only the modern revision cannot use it.",
  fix: "Move to an SDK that answers server/discover.",
  details: "Fires under screen when server/discover is not answered.",
  toolList: ({ facts: { era, protocolVersion } }) =>
    era === "modern"
      ? pass(`It answers server/discover, in revision ${protocolVersion}.`)
      : info(`It uses the legacy handshake, in revision ${protocolVersion}.`),
};
