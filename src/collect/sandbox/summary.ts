import { posix } from "node:path";
import type { Behaviour, BehaviourSummary } from "../../model/behaviour.ts";
import { isLoopbackConnection } from "../../platform/addresses.ts";

const KEPT_LEVELS = 3;
const SCRATCH = /^(?:\/tmp|\/var\/tmp|<package>)(?:\/|$)/;

/** What an approval keeps. It leaves out what differs between two runs or machines with the same server. */
export function summariseBehaviour(behaviour: Behaviour): BehaviourSummary {
  const decoys = behaviour.decoysRead.map(({ path }) => path);
  const otherReads = behaviour.filesRead.filter((path) => path.startsWith("~") && !decoys.includes(path));
  const phrases = [
    ...[...decoys, ...otherReads.map(general)].map((path) => `reads ${path}`),
    ...behaviour.decoysLeaked.map(({ path }) => `leaks ${path}`),
    ...behaviour.filesWritten.filter((path) => !SCRATCH.test(path)).map((path) => `writes ${general(path)}`),
    ...behaviour.programsStarted.map((program) => `starts ${posix.basename(program)}`),
    ...behaviour.connections
      .filter((to) => !SCRATCH.test(to))
      .map((to) => `connects to ${destination(to, behaviour)}`),
    ...behaviour.nameLookups.map((name) => `looks up ${name}`),
    ...behaviour.portsOpened.map((port) => `listens on ${port}`),
    ...behaviour.installScripts.map((name) => `runs the install script of ${name}`),
  ];
  return [...new Set(phrases)].sort();
}

/** Deep paths, and names with a number or a random part, stand for their kind. */
function general(path: string): string {
  const levels = path.split("/");
  const kept = levels.slice(0, KEPT_LEVELS).map((level) => (/\d{3}|[\da-f]{8}/i.test(level) ? "*" : level));
  return kept.join("/");
}

/** A name's addresses change from day to day, as does a port that the server opened for itself. */
function destination(to: string, { nameLookups, portsOpened }: Behaviour): string {
  if (to.startsWith("/") || to.startsWith("~")) return general(to);
  if (isLoopbackConnection(to))
    return portsOpened.some((port) => port.endsWith(":*")) ? to.replace(/\d+$/, "*") : to;
  return nameLookups.length > 0 ? to.replace(/^.*:/, "port ") : to;
}
