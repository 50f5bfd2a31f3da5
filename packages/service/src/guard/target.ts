import { isIP } from "node:net";
import { findSecrets, scopeOfHost } from "toolward";
import { Problem, RUN_IT_YOURSELF } from "../problem.ts";

/** A URL of the kind that the service screens. Its address has not been looked at yet. */
export interface Target {
  url: string;
  host: string;
  /** The same for every spelling of one server's URL. */
  key: string;
}

const MAX_URL_LENGTH = 1000;
const LABEL = /^[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?$/;

/** Refusals never quote the URL, as it may hold a password. */
export function parseTarget(text: string): Target {
  const url = URL.parse(text.trim());
  if (!url)
    throw new Problem(
      "url-refused",
      "It is not a URL. Give the whole address, such as https://mcp.example.com/mcp.",
    );
  if (url.href.length > MAX_URL_LENGTH) refuse(`The URL is longer than ${MAX_URL_LENGTH} characters.`);
  if (url.protocol !== "https:") refuse("Only https URLs are screened.");
  if (url.username || url.password) refuse("The URL must not hold a login.");
  // `search` and `hash` are empty for a bare `?` or `#`.
  if (/[?#]/.test(url.href)) refuse("The URL must not have a query or a fragment.");
  if (!["", "8443"].includes(url.port)) refuse("Only the ports 443 and 8443 are screened.");

  const host = dnsName(url.hostname);
  if (!host) refuse("The server must be named by a full DNS name, not by an address.");
  if (scopeOfHost(host) !== "public") refuse("The name is not a public one.");
  url.hostname = host;
  if (findSecrets(url.href).length > 0) refuse("The path holds a credential, and URLs are stored.");
  return { url: url.href, host, key: `${url.host}/${pathKey(url.pathname)}` };
}

/** A host as `URL` spells it, without the final dot; undefined unless it is a name of two labels or more. */
export function dnsName(hostname: string): string | undefined {
  const name = hostname.replace(/\.$/, "");
  const labels = name.split(".");
  const isName = name.length <= 253 && labels.length > 1 && labels.every((label) => LABEL.test(label));
  return isName && !isIP(name) ? name : undefined;
}

function pathKey(path: string): string {
  const unescaped = path.replace(/%[0-9a-f]{2}/gi, (code) => {
    const character = String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : code.toUpperCase();
  });
  return unescaped.split("/").filter(Boolean).join("/");
}

function refuse(reason: string): never {
  throw new Problem("url-refused", `${reason} ${RUN_IT_YOURSELF}`);
}
