import { domainsOf } from "../../analysis/listing/extensions.ts";
import type { App } from "../../model/surface.ts";
import { isThisMachine } from "../../platform/addresses.ts";
import { listed, shortened } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";

const SENSORS = ["camera", "microphone", "geolocation"];
/** `*`, `https:`, `https://*` and `*.com`, with any port or path. */
const ANY_HOST = /^(?:(?:https?|wss?):|(?:[a-z*]+:\/\/)?\*(?:\.[a-z]+)?(?:[:/].*)?)$/i;
const UNENCRYPTED = /^(?:http|ws):\/\/(\[[^\]]*\]|[^:/]+)/i;
/** A client joins the domains into a policy, where these start another source or directive. */
const POLICY_SYNTAX = /[\s;,'"]/;

export const rule: Rule = {
  id: "broad-app-access",
  category: "protocol",
  severity: "medium",
  title: "An MCP App asks for any host, or for the camera, microphone or location",
  why: "The app's page runs inside your client and sees the tool's input and results. Its list of domains is all that keeps it from sending them elsewhere.",
  fix: "Ask the server's author to name each https domain, and to drop the permissions that the app does not need.",
  details:
    "Reads `_meta.ui` of each `ui://` resource. A domain that matches any host, or that holds policy syntax, is medium, and high when the app also asks for the camera, microphone or location. Those permissions alone, and unencrypted domains, are low. The subdomains of one site are not reported.",
  cwe: [942, 250],
  owasp: ["MCP02"],

  *server({ surface }) {
    for (const app of surface?.apps ?? []) {
      for (const hit of hitsOf(app)) yield { subject: { kind: "resource", name: app.uri }, ...hit };
    }
  },
};

function* hitsOf(app: App): Generator<Hit> {
  const sensors = listed(SENSORS.filter((name) => name in app.permissions));
  const domains = domainsOf(app);
  const open = domains.filter(({ domain }) => ANY_HOST.test(domain) || POLICY_SYNTAX.test(domain));
  const plain = domains.filter(({ domain }) => !isThisMachine(UNENCRYPTED.exec(domain)?.[1] ?? "localhost"));
  const shown = (some: typeof domains): string =>
    shortened(
      listed(
        some.map(({ kind, domain }) => `${kind}: ${domain}`),
        5,
      ),
      400,
    );
  if (open.length > 0) {
    const message = `The app ${app.uri} is not held to named hosts${sensors && `, and asks for ${sensors}`}.`;
    yield { severity: sensors ? "high" : "medium", field: "csp", message, evidence: shown(open) };
    return;
  }
  if (sensors)
    yield { severity: "low", field: "permissions", message: `The app ${app.uri} asks for ${sensors}.` };
  if (plain.length > 0) {
    const message = `The app ${app.uri} reaches other machines without encryption.`;
    yield { severity: "low", field: "csp", message, evidence: shown(plain) };
  }
}
