import { exclusionOf } from "../../analysis/server-lists.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "server-not-allowed",
  category: "config",
  severity: "high",
  title: "Your policy does not allow this server",
  why: "It gives the agent reach that the people in charge of this set-up have ruled out or never reviewed.",
  fix: "Remove the server, or have the lists of servers in toolward.config.json changed.",
  details:
    "Holds each enabled server against `servers.deny` and `servers.allow`. A pattern may match its package " +
    "(with or without `npm:` or `pypi:` and the version), its image, its URL or its host; behind a bridge, the bridge's package too. A pattern of only " +
    "letters, digits, `-`, `_` and `*` also matches the server's name, which anyone can choose. Deny wins.",
  cwe: [829],
  owasp: ["MCP09"],

  *server({ declared }, { expectations }) {
    const exclusion = declared.disabled ? undefined : exclusionOf(declared, expectations);
    if (!exclusion) return;
    yield exclusion.deniedBy === undefined
      ? { message: `${declared.name} is not on the list of allowed servers.` }
      : { message: `${declared.name} is on the list of denied servers.`, evidence: exclusion.deniedBy };
  },
};
