import type { NamedInCall } from "../../model/arguments.ts";
import { hostOf } from "../../platform/hosts.ts";

export const STARTS_AS_URL: RegExp = /^\s*(?:(?:https?|wss?|ftp):\S|(?:[a-z][\w+.-]*:)+\/\/)/i;
const URL_IN_TEXT = /\b[a-z][a-z\d+.-]{1,30}:\/\/[^\s"'<>`]+/gi;
/** Whatever stands before the last scheme wraps the address, as in `view-source:` and `jdbc:`. */
const PARTS = /^(?:(?:[a-z][\w+.-]*:)*?(?:(https?|wss?|ftp):[/\\]*|([a-z][\w+.-]*):\/\/)|\/\/)?([^/?#]*)/i;
const NAMES_NO_HOST = /^(?:$|\/(?![/\\\s])|[.?#]|(?:about|data|file|mailto|tel|urn):)/i;
const NETWORK_SCHEME =
  /http|ws|ftp|ssh|git|tcp|udp|socks|sql|postgres|redis|mongo|amqp|ldap|smb|gopher|dict|telnet/i;
const DEFAULT_PORTS: Record<string, number> = { http: 80, ws: 80, https: 443, wss: 443, ftp: 21, ssh: 22 };

/** Adds the host of a URL, or of `[user@]host[:port][/path]`. */
export function addAddress(named: NamedInCall, field: string, text: string): void {
  const address = text.trim();
  if (NAMES_NO_HOST.test(address)) return;
  const [, webScheme, scheme = webScheme, authority = ""] = PARTS.exec(address) ?? [];
  // `notes://today` is a server's own name for a resource.
  if (
    scheme &&
    !NETWORK_SCHEME.test(scheme) &&
    /^[a-z][\w-]*$|^$/i.test(authority) &&
    authority !== "localhost"
  )
    return;
  // Libraries disagree on where the host is when these stand before it.
  const isAmbiguous = /[\\\s]|@.*@/.test(authority);
  const host = isAmbiguous ? undefined : hostOf(authority.replace(/^.*@/, ""));
  if (host && !/[*{},$]/.test(host.name))
    named.hosts.push({
      field,
      text,
      name: host.name,
      port: host.port ?? DEFAULT_PORTS[scheme?.toLowerCase() ?? ""],
    });
  else
    named.unparsed.push({
      field,
      text,
      kinds: ["hosts"],
      problem: "has no host that all programs read alike",
    });
}

export function addUrlsIn(named: NamedInCall, field: string, text: string): void {
  if (!text.includes("://")) return;
  for (const [url] of text.matchAll(URL_IN_TEXT))
    addAddress(named, field, url.replace(/[.,;:!?)]{1,5}$/, ""));
}
