import { matchesWildcard } from "./text/names.ts";

/** Where a connection goes. An IPv6 address keeps its brackets. */
export interface Host {
  name: string;
  port?: number;
}

/** `name` may hold `*`. With `prefix`, it is the address of a network. */
export interface HostPattern extends Host {
  prefix?: number;
}

const AUTHORITY = /^(\[[\da-f:.]+\]|[^\s/\\:@?#[\]]+)(?::(\d{1,5}))?$/i;
const IPV4 = /^\d+\.\d+\.\d+\.\d+$/;
const MAPPED_IPV4 = /^\[::ffff:([\da-f]{1,4}):([\da-f]{1,4})\]$/;

/** `host` or `host:port` in one spelling: lower case, Punycode, no final dot, and numbers as a usual address. */
export function hostOf(authority: string): Host | undefined {
  const isBareIpv6 = /^[\da-f.]*:[\da-f.]*:[\da-f:.]*$/i.test(authority);
  const [, written, port] = AUTHORITY.exec(isBareIpv6 ? `[${authority}]` : authority) ?? [];
  if (!written || !URL.canParse(`http://${written}`)) return undefined;
  const { hostname } = new URL(`http://${written}`);
  const [, high, low] = MAPPED_IPV4.exec(hostname) ?? [];
  const name = high && low ? new URL(`http://0x${high}${low.padStart(4, "0")}`).hostname : hostname;
  return { name: name.replace(/\.$/, ""), port: port ? Number(port) : undefined };
}

/** Undefined for text that is no host, such as a URL. */
export function hostPatternOf(text: string): HostPattern | undefined {
  const [, address, prefix] = /^(.+)\/(\d{1,3})$/.exec(text) ?? [];
  if (!address) {
    const host = hostOf(text);
    // `10.0.*` is no wildcard for addresses: it would match the name 10.0.example.com.
    return host &&
      /^(?:\[.*|[\w*-]+(?:\.[\w*-]+)*)$/.test(host.name) &&
      !/^\d[\d.]*\*[\d.*]*$/.test(host.name)
      ? host
      : undefined;
  }
  const network = hostOf(address);
  const size = network && bitsOf(network.name)?.length;
  return network && size && Number(prefix) <= size ? { ...network, prefix: Number(prefix) } : undefined;
}

/** A pattern without a port matches every port. */
export function matchesHost(pattern: HostPattern, { name, port }: Host): boolean {
  if (pattern.port !== undefined && pattern.port !== port) return false;
  if (pattern.prefix === undefined) return matchesWildcard(pattern.name, name);
  const [network = "", address = ""] = [bitsOf(pattern.name), bitsOf(name)];
  return network.length === address.length && address.startsWith(network.slice(0, pattern.prefix));
}

/** Of an address as `hostOf` spells it. */
function bitsOf(name: string): string | undefined {
  const bits = (groups: string[], radix: number, width: number): string =>
    groups.map((group) => Number.parseInt(group, radix).toString(2).padStart(width, "0")).join("");
  if (IPV4.test(name)) return bits(name.split("."), 10, 8);
  if (!name.startsWith("[")) return undefined;
  const [head = "", tail = ""] = name
    .slice(1, -1)
    .split("::")
    .map((half) => bits(half.split(":").filter(Boolean), 16, 16));
  return head.padEnd(128 - tail.length, "0") + tail;
}
