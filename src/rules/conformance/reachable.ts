import { counted, sentence } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { asCheck, fail, info, pass } from "../support/results.ts";

const TRANSPORTS = { stdio: "stdio", http: "Streamable HTTP", sse: "HTTP+SSE, which is deprecated" };

export const rule: Rule = {
  id: "reachable",
  aliases: ["login", "opt-out"],
  category: "conformance",
  severity: "medium",
  title: "A server does not list its tools to a client without credentials",
  why: "No client can use a server that does not answer. Behind a login or an opt-out, its tools go unchecked.",
  fix: "Read the cause on standard error. For a server behind a login, use toolward login and inspect.",
  details: "Fires under screen when the handshake or tools/list fails. A login and an opt-out are info.",
  access(access) {
    if (access.outcome === "refused")
      return asCheck("opt-out", info(`The server has opted out of being screened: it ${access.sign}.`));
    if (access.outcome === "unreachable") return asCheck("reachable", fail(sentence(access.reason)));
    if (access.outcome === "protected") {
      const login = info("Login required. A screen sends no credential, so its tools were not checked.");
      return [
        ...asCheck("reachable", pass(`It answered with HTTP ${access.status}.`)),
        ...asCheck("login", login),
      ];
    }
    const { transport, strayOutput } = access.facts;
    const stray = strayOutput
      ? ` It also sent ${counted(strayOutput.lines, "line")} of other output than MCP.`
      : "";
    return [
      ...asCheck("reachable", pass(`It answered over ${TRANSPORTS[transport]}.${stray}`)),
      ...asCheck("login", transport === "stdio" ? [] : info("It lists its tools without a login.")),
    ];
  },
};
