import ipaddr from "ipaddr.js";

/**
 * `loopback`: this machine, for certain. `machine`: another name for it, which a resolver could send elsewhere.
 * `reserved`: neither an ordinary host on the internet nor one on a private network.
 */
export type HostScope = "loopback" | "machine" | "private" | "reserved" | "public";

const SCOPE_OF_RANGE: Partial<Record<string, HostScope>> = {
  loopback: "loopback",
  unspecified: "machine",
  private: "private",
  linkLocal: "private",
  uniqueLocal: "private",
  carrierGradeNat: "private",
};
const SCOPE_OF_NAME: [RegExp, HostScope][] = [
  [/^localhost$/, "loopback"],
  [/\.localhost$|^host\.(?:docker|containers)\.internal$/, "machine"],
  [/^[^.]+$|\.(?:local|localdomain|internal|lan|home|corp|home\.arpa)$/, "private"],
  [/\.(?:arpa|onion)$/, "reserved"],
];
/** Azure's host agent answers here, although the address lies in public space. */
const CLOUD_INTERNAL = "168.63.129.16";

/** Where a host name or an IP address leads, by its spelling alone. Nothing is looked up. */
export function scopeOfHost(host: string): HostScope {
  const name = host.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  if (!ipaddr.isValid(name)) return SCOPE_OF_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? "public";
  return SCOPE_OF_RANGE[ipaddr.process(name).range()] ?? (isGlobal(name) ? "public" : "reserved");
}

/** Whether traffic to this host is meant to stay on the user's machine. */
export function isThisMachine(host: string): boolean {
  return ["loopback", "machine"].includes(scopeOfHost(host));
}

/** Only in its usual spellings: an IPv4 address mapped into IPv6 does not count. */
export function isLoopback(url: URL): boolean {
  return scopeOfHost(url.hostname) === "loopback" && !url.hostname.startsWith("[::ffff:");
}

/** Whether nobody on the way can read what is sent there. */
export function isPrivateInTransit(url: URL): boolean {
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url));
}

/** For `HOST:PORT`, as the sandbox records a connection. */
export function isLoopbackConnection(to: string): boolean {
  return scopeOfHost(to.replace(/:[^:\]]*$/, "")) === "loopback";
}

/** No IPv6 form that wraps an IPv4 address (mapped, compatible, NAT64, 6to4, Teredo, ISATAP) is global. */
function isGlobal(text: string): boolean {
  const address = ipaddr.parse(text);
  if (address.range() !== "unicast" || text.includes("%")) return false;
  if (address instanceof ipaddr.IPv4) return address.toString() !== CLOUD_INTERNAL;
  const [, , , , flags = 0, marker] = address.parts;
  const isIsatap = marker === 0x5efe && (flags & 0xfcff) === 0;
  return address.match(ipaddr.IPv6.parseCIDR("2000::/3")) && !isIsatap;
}
