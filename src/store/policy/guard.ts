import {
  FLOW_MODES,
  type FlowMode,
  type GuardKeys,
  type GuardPolicy,
  type ListsOfFile,
  type LoadedPolicy,
  type PatternLists,
  refusalNote,
} from "../../model/policy.ts";
import { isInside } from "../../platform/paths.ts";
import { matchesWildcard } from "../../platform/text/names.ts";

type Choice = keyof typeof GUARD_CHOICES;

/** The values of each key, from the loosest to the strictest. */
export const GUARD_CHOICES: {
  [Key in Exclude<keyof GuardKeys, "paths" | "hosts">]: readonly GuardKeys[Key][];
} = {
  withholdResults: [false, true],
  flows: FLOW_MODES,
  maskSecrets: [false, true],
  sql: ["any", "read-only"],
};

/**
 * What holds for one server; without a name, for a client's built-in tools. `policies` are nearest first, and have
 * been through `approvedPartOf`. The nearest file decides a choice, unless it is unapproved or under `enforce`.
 */
export function guardPolicyFor(
  policies: readonly LoadedPolicy[],
  server: string | undefined,
  defaultFlows: FlowMode,
): GuardPolicy {
  const files = policies.toReversed().map((policy) => ({ ...policy, keys: keysFor(policy, server) }));
  const chosen = <Key extends Choice>(key: Key, byDefault: GuardPolicy[Key]): GuardPolicy[Key] =>
    files.reduce((outer, { keys, tightensOnly }, at) => {
      const own = (keys[key] ?? outer) as GuardPolicy[Key];
      const isBound = tightensOnly || files.slice(0, at).some(({ enforce }) => enforce);
      return isBound && isLooser(key, own, outer) ? outer : own;
    }, byDefault);
  const lists = (key: "paths" | "hosts"): ListsOfFile[] =>
    files.flatMap(({ file, folder, keys }) => (keys[key] ? { ...keys[key], file, folder } : []));
  return {
    withholdResults: files.some(({ keys }) => keys.withholdResults),
    flows: chosen("flows", defaultFlows),
    maskSecrets: chosen("maskSecrets", false),
    sql: chosen("sql", "any"),
    paths: lists("paths"),
    hosts: lists("hosts"),
  };
}

export function coversArguments({ paths, hosts, sql }: GuardPolicy): boolean {
  return paths.length > 0 || hosts.length > 0 || sql === "read-only";
}

/** The choices in which a policy is looser than the outer ones, for one server or for any, in words. */
export function loosenedKeys(
  policy: LoadedPolicy,
  outer: readonly LoadedPolicy[],
  server?: string,
): string[] {
  const named = [policy, ...outer].flatMap(({ guard }) => Object.keys(guard?.servers ?? {}));
  return (server === undefined ? [undefined, ...new Set(named)] : [server]).flatMap((name) => {
    const [own, before] = [keysFor(policy, name), guardPolicyFor(outer, name, "ask")];
    return (["flows", "maskSecrets", "sql"] as const)
      .filter((key) => own[key] !== undefined && isLooser(key, own[key], before[key]))
      .map((key) => `sets guard.${key} to ${own[key]}${name ? ` for server ${name}` : ""}`);
  });
}

/** A note for each choice that an enforced policy keeps a nearer one from loosening. */
export function refusedGuardKeys(policies: readonly LoadedPolicy[]): string[] {
  return policies.flatMap((policy, at) => {
    const outer = policies
      .slice(at + 1)
      .filter(({ folder }) => !folder || isInside(folder, policy.folder ?? folder));
    const enforcer = outer.findLast(({ enforce }) => enforce);
    return enforcer
      ? loosenedKeys(policy, outer).map((attempt) => refusalNote(policy, attempt, enforcer))
      : [];
  });
}

function isLooser(key: Choice, value: unknown, other: unknown): boolean {
  const choices: readonly unknown[] = GUARD_CHOICES[key];
  return choices.indexOf(value) < choices.indexOf(other);
}

/** A server's own name counts over a pattern that matches it. */
function keysFor({ guard = {} }: LoadedPolicy, server: string | undefined): GuardKeys {
  const sections = Object.entries(guard.servers ?? {})
    .filter(([pattern]) => server !== undefined && matchesWildcard(pattern, server))
    .sort(([a], [b]) => Number(a === server) - Number(b === server));
  return sections.map(([, keys]) => keys).reduce(overridden, guard);
}

function overridden(general: GuardKeys, own: GuardKeys): GuardKeys {
  const [paths, hosts] = [joined(general.paths, own.paths), joined(general.hosts, own.hosts)];
  return { ...general, ...own, paths, hosts };
}

function joined(general: PatternLists | undefined, own: PatternLists | undefined): PatternLists | undefined {
  if (!general || !own) return own ?? general;
  return { allow: own.allow ?? general.allow, deny: [...(general.deny ?? []), ...(own.deny ?? [])] };
}
