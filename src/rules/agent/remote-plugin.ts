import { concernAbout } from "../../analysis/code/malware/indicators.ts";
import type { Rule } from "../rule.ts";
import { at, whoSet } from "../support/agent.ts";

export const rule: Rule = {
  id: "remote-plugin",
  category: "agent",
  severity: "medium",
  title: "Plugins come from a source that nobody here has reviewed",
  why: "A plugin brings hooks, servers and instructions, and its source can change them at any update.",
  fix: "Clone the source and audit it before you accept the client's offer to install. Pin it to a commit.",
  details:
    "Fires when a project's settings add a marketplace that is fetched from elsewhere; pinned to a commit it is low. Any plugin or marketplace that comes over plain HTTP, from a bare IP address or from a paste site is high. The remote files are not read.",
  cwe: [829],
  owasp: ["MCP04"],

  *plugin(plugin) {
    const { source = "", values, name, role, setBy, isRequested } = plugin;
    const [value] = values;
    if (!value) return;
    if (source.includes("://") && concernAbout(source)) {
      yield {
        severity: "high",
        message: `The ${role} ${name} comes from an address that no publisher would use.`,
        ...at(value),
      };
    } else if (isRequested && setBy === "project") {
      const message = `${whoSet(plugin)} adds the ${role} ${name}, whose plugins were not checked.`;
      yield { severity: /#[\da-f]{40}$/.test(source) ? "low" : "medium", message, ...at(value) };
    }
  },
};
