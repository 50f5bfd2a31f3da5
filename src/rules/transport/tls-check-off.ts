import { OFF, switchesTlsOff } from "../../analysis/variables.ts";
import type { Rule } from "../rule.ts";
import { commandWordsOf, placeOf, quoted, variablesOf } from "../support/launch.ts";

export const rule: Rule = {
  id: "tls-check-off",
  category: "transport",
  severity: "high",
  title: "Certificate checks are switched off",
  why: "Without them anyone on the network can pose as the other side and read or change all traffic, credentials included.",
  fix: "Remove the setting. To trust a private authority, name its certificate in `NODE_EXTRA_CA_CERTS` or `SSL_CERT_FILE`.",
  details:
    "Fires on variables and flags such as `NODE_TLS_REJECT_UNAUTHORIZED=0`, `PYTHONHTTPSVERIFY=0`, `SSL_VERIFY=false`, `--insecure` and `--no-verify-ssl`. A browser's `--ignore-https-errors` is medium.",
  cwe: [295],
  owasp: ["MCP07"],

  *server(server) {
    const message = `${server.declared.name} runs with certificate checks switched off.`;
    for (const { name, value, location } of variablesOf(server)) {
      if (switchesTlsOff(name, value))
        yield { message, field: `env.${name}`, evidence: `${name}=${value}`, location };
    }
    const words = commandWordsOf(server);
    for (const [index, word] of words.entries()) {
      if (!word.startsWith("--")) continue;
      const next = words[index + 1] ?? "";
      const [flag = "", value = OFF.test(next) ? next : "true"] = word.split("=");
      if (!switchesTlsOff(flag, OFF.test(value) ? value : "true")) continue;
      const severity = flag.endsWith("-errors") ? "medium" : "high";
      yield {
        severity,
        message,
        field: "args",
        evidence: quoted(server, word),
        location: placeOf(server, word),
      };
    }
  },
};
