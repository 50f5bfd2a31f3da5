import { isThisMachine, scopeOfHost } from "../../platform/addresses.ts";
import { findSecrets, isSecretName } from "../../secrets/detect.ts";
import type { Rule } from "../rule.ts";
import { placeOf, quoted, remoteOf } from "../support/launch.ts";

export const rule: Rule = {
  id: "plain-http",
  category: "transport",
  severity: "high",
  title: "A server on another host is reached without encryption",
  why: "Anyone on the way can read the calls and credentials, and can rewrite the tool descriptions that the model obeys.",
  fix: "Use the server's `https://` address, or a tunnel that ends on this machine.",
  details:
    "Fires on `http://` and `ws://` addresses, also behind a bridge such as `mcp-remote`. Loopback addresses are not reported. A host on a private network is medium, unless credentials are sent to it.",
  cwe: [319],
  owasp: ["MCP01", "MCP07"],

  *server(server) {
    const remote = remoteOf(server);
    const url = remote && URL.parse(remote.url);
    if (!url || !/^(?:http|ws):$/.test(url.protocol)) return;
    // A host that a variable supplies is unknown, and may well be this machine.
    if (isThisMachine(url.hostname) || /[${]/.test(url.hostname)) return;
    const names = [...Object.keys(remote.headers), ...url.searchParams.keys()];
    const hasCredentials = names.some(isSecretName) || findSecrets(remote.url).length > 0;
    // Tailscale encrypts the traffic to its names.
    const isPrivate = scopeOfHost(url.hostname) === "private" || url.hostname.endsWith(".ts.net");
    yield {
      severity: isPrivate && !hasCredentials ? "medium" : "high",
      message: `${server.declared.name} is reached without encryption${hasCredentials ? ", credentials included" : ""}.`,
      field: "url",
      evidence: quoted(server, remote.url),
      location: placeOf(server, `${url.protocol}//`),
    };
  },
};
