import { isIPv4 } from "node:net";
import { ToolwardError } from "../../model/errors.ts";
import { scopeOfHost } from "../../platform/addresses.ts";
import { type Host, type HostPattern, hostOf, hostPatternOf, matchesHost } from "../../platform/hosts.ts";
import { systemResolver } from "../../platform/http/urls.ts";

export type Destination = Required<Host>;

/** The addresses to connect to, or the grant that is lacking. */
export type Decision = { addresses: string[] } | { lacks: Destination };

export type Resolver = (name: string) => Promise<string[]>;

/** What `localhost` stands for. */
export const LOOPBACK: string[] = ["127.0.0.1", "[::1]"];

const isPort = (port: number): boolean => port > 0 && port < 65_536;

/** A value of `--allow-host`. */
export function requireHostPattern(text: string): HostPattern {
  const pattern = hostPatternOf(text);
  if (pattern && isPort(pattern.port ?? 1)) return pattern;
  // The text is not repeated: it may be a URL with a password.
  const hint =
    "Write it as api.example.com, *.example.com:443 or 127.0.0.1:5432, without a scheme or a path.";
  throw new ToolwardError("usage", "A value of --allow-host is not HOST or HOST:PORT.", hint);
}

/** One host, from text that is not the user's: it can be no pattern. */
export function plainHostOf(text: string): Host | undefined {
  const host = hostOf(text);
  return host && /^(?:\[.*|\w[\w.-]{0,252})$/.test(host.name) && isPort(host.port ?? 1) ? host : undefined;
}

export function formatHost({ name, port }: Host): string {
  return port === undefined ? name : `${name}:${port}`;
}

/** As sockets take it: an IPv6 address has no brackets. */
export function bare(name: string): string {
  return name.replace(/^\[|\]$/g, "");
}

/** Of a name as `hostOf` spells it. */
export function isAddress(name: string): boolean {
  return name.startsWith("[") || isIPv4(name);
}

/** A wildcard never stands for a private address. */
function isGranted(grants: readonly HostPattern[], to: Destination): boolean {
  const isPrivate = isAddress(to.name) && scopeOfHost(to.name) !== "public";
  return grants
    .filter(({ name }) => !(isPrivate && name.includes("*")))
    .flatMap((grant) => (grant.name === "localhost" ? LOOPBACK.map((name) => ({ ...grant, name })) : grant))
    .some((grant) => matchesHost(grant, to));
}

/** A name without a grant is not even looked up, since a look-up carries data out too. */
export async function decide(
  grants: readonly HostPattern[],
  to: Destination,
  resolve: Resolver = systemResolver,
): Promise<Decision> {
  const { name, port } = to;
  const isLocal = name === "localhost";
  if (!isLocal && !isGranted(grants, to)) return { lacks: to };
  const resolved = isLocal ? LOOPBACK : isAddress(name) ? [name] : await resolve(name);
  const found = resolved.flatMap((address) => hostOf(address)?.name ?? []);
  const addresses = found.filter(
    (address) => scopeOfHost(address) === "public" || isGranted(grants, { name: address, port }),
  );
  if (addresses.length > 0) return { addresses: addresses.map(bare) };
  return { lacks: isLocal ? to : { name: found[0] ?? name, port } };
}
