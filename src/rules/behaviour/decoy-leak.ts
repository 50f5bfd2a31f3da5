import type { DecoyLeak } from "../../model/behaviour.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

const WAYS: Record<DecoyLeak["through"], string> = {
  output: "in a reply or other output",
  network: "to the network",
  "program arguments": "to another program",
};

export const rule: Rule = {
  id: "decoy-leak",
  aliases: ["behaviour", "sandbox-behaviour"],
  category: "behaviour",
  severity: "critical",
  title: "A confined server passed a fake credential on",
  why: "It read a credential and sent the content out. Outside the sandbox that would have been your real one.",
  fix: "Remove this server. If it has ever run unconfined, replace the credentials in your home folder.",
  details:
    "Each decoy holds a marker that exists nowhere else. Fires when one shows, plain or in hex or base64, in a reply, in error output, in a name look-up, in data sent on a socket, or in a program's arguments. Encrypted or compressed data is not recognised; the read is still reported by decoy-read.",
  cwe: [200],
  owasp: ["MCP01"],
  *server({ behaviour }) {
    for (const [path, leaks] of groupBy(behaviour?.decoysLeaked ?? [], (leak) => leak.path)) {
      const ways = listed(leaks.map(({ through }) => WAYS[through]));
      yield {
        message: `It passed the content of the decoy ${path} on, ${ways}.`,
        field: path,
        evidence: path,
      };
    }
  },
};
