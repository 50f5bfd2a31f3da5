import { isIP } from "node:net";
import { scopeOfHost } from "../../platform/addresses.ts";
import { webUrl } from "../../platform/http/urls.ts";

const DEFAULT_PORT = "11434";
// A daemon that listens everywhere is reached through loopback, and a name is not left to the resolver.
const LOOPBACK_OF = new Map([
  ["localhost", "127.0.0.1"],
  ["0.0.0.0", "127.0.0.1"],
  ["[::]", "[::1]"],
]);

/** The address that a value of `OLLAMA_HOST` stands for. Undefined unless it is on this machine. */
export function localOllama(setting = ""): URL | undefined {
  const written = setting.trim().replace(/^["']|["']$/g, "");
  const url = webUrl(written.includes("://") ? written : withDefaults(written));
  if (!url) return undefined;
  const hostname = LOOPBACK_OF.get(url.hostname) ?? url.hostname;
  if (scopeOfHost(hostname) !== "loopback" || hostname.endsWith(".")) return undefined;
  return Object.assign(url, { hostname, pathname: url.pathname.replace(/\/?$/, "/") });
}

function withDefaults(written: string): string {
  const [authority = "", ...path] = written.split("/");
  const host = isIP(authority) === 6 ? `[${authority}]` : authority.replace(/^(?=:|$)/, "127.0.0.1");
  return [`http://${/:\d+$/.test(host) ? host : `${host}:${DEFAULT_PORT}`}`, ...path].join("/");
}
