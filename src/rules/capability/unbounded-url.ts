import { can } from "../../analysis/capabilities/capabilities.ts";
import type { Rule } from "../rule.ts";
import { hasConfinedNetwork } from "../support/confinement.ts";
import { groupedHit, toolsTaking, unboundedAs } from "../support/tools.ts";

export const rule: Rule = {
  id: "unbounded-url",
  category: "capability",
  severity: "info",
  title: "A tool contacts any address",
  why: "The model can be led to reach services on your own network, or to carry data out in the address.",
  fix: "Limit the server to the hosts that it needs, by its own options or with `toolward wrap --install --sandbox`.",
  details:
    "Fires once for a server whose tools fetch from, or send to, a URL that no `enum`, `const` or `pattern` narrows. A link that is only stored is not reported, nor is a server that `wrap --sandbox` keeps to named hosts.",
  cwe: [918],
  owasp: ["MCP02"],

  server(server) {
    if (hasConfinedNetwork(server)) return [];
    const isOpenUrl = unboundedAs("url");
    const matches = toolsTaking(
      server,
      (each, tool) => isOpenUrl(each) && (can(tool, "fetch") || can(tool, "send")),
    );
    return groupedHit(matches, "any URL");
  },
};
