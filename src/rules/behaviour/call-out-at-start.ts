import type { Behaviour } from "../../model/behaviour.ts";
import { isLoopbackConnection } from "../../platform/addresses.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

const MAX_SHOWN = 10;

export const rule: Rule = {
  id: "call-out-at-start",
  aliases: ["behaviour"],
  category: "behaviour",
  severity: "info",
  title: "A confined server tried to reach the network without being asked",
  why: "It is often an update check or usage statistics, and tells the other side that you run this server.",
  fix: "Check that you know the destination. Many servers have a switch for statistics and update checks.",
  details:
    "Fires once, with the destinations, when the server looks up a name or opens a connection before any tool is called. A connection to a port that it opened itself does not count, nor one to a Unix socket.",
  *server({ behaviour }) {
    const destinations = behaviour ? destinationsOf(behaviour) : [];
    if (destinations.length === 0) return;
    yield { message: "It tried to call out while starting.", evidence: listed(destinations, MAX_SHOWN) };
  },
};

function destinationsOf({ nameLookups, connections, portsOpened, reachedByTools = [] }: Behaviour): string[] {
  const ownPorts = portsOpened.map(portOf);
  const isOwn = (to: string): boolean => isLoopbackConnection(to) && ownPorts.includes(portOf(to));
  const addresses = connections.filter((to) => /^[\d[]/.test(to) && !isOwn(to));
  return [...nameLookups, ...addresses].filter((to) => !reachedByTools.includes(to));
}

function portOf(address: string): string {
  return address.slice(address.lastIndexOf(":") + 1);
}
