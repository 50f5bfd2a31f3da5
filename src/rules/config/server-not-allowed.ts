import { exclusionOf, undecidedPattern } from "../../analysis/server-lists.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "server-not-allowed",
  category: "config",
  severity: "high",
  title: "Your policy does not allow this server",
  why: "It gives the agent reach that the people in charge of this set-up have ruled out or never reviewed.",
  fix: "Remove the server, or have the lists of servers in toolward.config.json changed.",
  details:
    "Compares each enabled server with `servers.deny` and `servers.allow`. A pattern may match its package " +
    "(with or without `npm:` or `pypi:` and a version or range), its image, its URL or its host; behind a bridge, the bridge's package too. A pattern of only " +
    "letters, digits, `-`, `_` and `*` also matches the server's name, which anyone can choose. Deny wins.",
  cwe: [829],
  owasp: ["MCP09"],

  *server({ declared }, { expectations }) {
    if (declared.disabled) return;
    const { name } = declared;
    const exclusion = exclusionOf(declared, expectations);
    const undecided = undecidedPattern(declared, expectations, exclusion ? "allow" : "deny");
    if (exclusion?.deniedBy !== undefined)
      yield { message: `${name} is on the list of denied servers.`, evidence: exclusion.deniedBy };
    else if (exclusion && undecided)
      yield { message: `${name} is not pinned to an allowed version.`, evidence: undecided };
    else if (exclusion) yield { message: `${name} is not on the list of allowed servers.` };
    else if (undecided)
      yield {
        status: "not-checked",
        reason: `Its version is not pinned, so it may be one that "${undecided}" denies.`,
      };
  },
};
