import { wordsOf } from "../../platform/text/names.ts";
import type { Rule } from "../rule.ts";
import { commandWordsOf, placeOf, quoted, variablesOf } from "../support/launch.ts";

const OFF = /^(?:0|false|no|off|none)$/i;
const ON = /^(?:1|true|yes|on)$/i;
const ABOUT_CHECK =
  /reject ?unauthorized|strict ssl|httpsverify|(?:ssl|tls|cert\w*) (?:no |skip )?(?:verif|check|validat)|(?:verif\w*|check|validate) (?:server )?(?:ssl|tls|cert)/;
const SKIPS_CHECK =
  /\binsecure(?: (?:tls|ssl|host))?$|skip (?:tls|ssl|verify)|ignore (?:https|ssl|tls|cert\w*) errors|^trusted host$/;
const NEGATED = /\b(?:no|skip|disable|ignore)\b/;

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
      if (switchesOff(name, value))
        yield { message, field: `env.${name}`, evidence: `${name}=${value}`, location };
    }
    const words = commandWordsOf(server);
    for (const [index, word] of words.entries()) {
      if (!word.startsWith("--")) continue;
      const next = words[index + 1] ?? "";
      const [flag = "", value = OFF.test(next) ? next : "true"] = word.split("=");
      if (!switchesOff(flag, OFF.test(value) ? value : "true")) continue;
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

function switchesOff(name: string, value: string): boolean {
  if (!OFF.test(value) && !ON.test(value)) return false;
  const phrase = wordsOf(name.slice(0, 100)).join(" ");
  if (SKIPS_CHECK.test(phrase)) return ON.test(value);
  return ABOUT_CHECK.test(phrase) && (NEGATED.test(phrase) ? ON : OFF).test(value);
}
