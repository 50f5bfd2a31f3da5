import type { UndeclaredLive } from "../../model/live.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";

export const rule: Rule = {
  id: "undeclared-live",
  category: "config",
  severity: "medium",
  title: "A server or tool is live, but no config declares it",
  why: "Connectors, plugins and built-in extensions give the agent tools that no config names, so no audit of the configs covers them.",
  fix: 'Switch it off in the client if you do not need it. Otherwise examine it with "toolward inspect".',
  details:
    "Fires under `audit --live` and `--live-tools` on a server that a client's records, a running process or your list show and that no config names, and on a tool that a declared server did not list when it was examined. It is low for a tool whose name identifies no server, since that may be one of the client's own. Processes are known by name only, so confidence is medium there.",
  cwe: [668],
  owasp: ["MCP09"],

  *machine({ live }) {
    for (const each of live?.undeclared ?? []) {
      yield {
        subject: { kind: "server", name: each.server },
        field: each.client,
        evidence: listed(each.tools, 20),
        ...wordingOf(each),
      };
    }
  },
};

function wordingOf({ kind, server, tools, source, lastSeen }: UndeclaredLive): Hit {
  const seen = `Seen in ${source}${lastSeen ? `, last on ${lastSeen}` : ""}.`;
  const amount = counted(tools.length, "tool");
  const messages = {
    server: `${server} is loaded${tools.length > 0 ? ` with ${amount}` : ""}, but no config declares it. ${seen}`,
    process: `${server} is running, but no config declares it.`,
    "unlisted-tools": `${server} gave the agent ${amount} that it did not list to Toolward. ${seen}`,
    "unplaced-tools": `The agent has ${amount} that no examined server lists. ${seen}`,
  };
  const message = messages[kind];
  if (kind === "unplaced-tools") return { message, severity: "low", confidence: "low" };
  return kind === "server" ? { message } : { message, confidence: "medium" };
}
