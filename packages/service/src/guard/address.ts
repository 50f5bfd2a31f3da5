import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { scopeOfHost } from "toolward";
import { Problem, RUN_IT_YOURSELF } from "../problem.ts";

export function isPublicAddress(text: string): boolean {
  return isIP(text) !== 0 && scopeOfHost(text) === "public";
}

/**
 * The one address to connect to, if all of a name's addresses are public. The choice does not
 * depend on the order of the answer, so rotating it does not spread screens past the hourly cap.
 */
export function chooseAddress(host: string, addresses: readonly string[]): string {
  if (!addresses.every(isPublicAddress)) {
    // Which address it was stays unsaid: it would describe our own network.
    const detail = `${host} has a private, loopback, link-local or otherwise special address.`;
    throw new Problem("address-refused", `${detail} ${RUN_IT_YOURSELF}`);
  }
  const [first] = addresses.toSorted((a, b) => isIP(a) - isIP(b) || (a < b ? -1 : 1));
  if (!first) throw new Problem("name-not-found", `${host} has no address in DNS. Check its spelling.`);
  return first;
}

/** What limits count as one address: an IPv4 address, or the /64 that one IPv6 machine can have. */
export function addressGroup(text: string): string {
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
