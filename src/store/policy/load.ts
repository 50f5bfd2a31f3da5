import { dirname, join, resolve } from "node:path";
import type { Expectations } from "../../model/evidence.ts";
import { type LoadedPolicy, POLICY_NAME } from "../../model/policy.ts";
import { displayPath, statePath, statOf } from "../../platform/paths.ts";
import { readNamedFile, readRegularFile } from "../../platform/read-file.ts";
import { refusedGuardKeys } from "./guard.ts";
import { MANAGED_POLICY, readManagedPolicy } from "./managed.ts";

const DEFAULT_TOKEN_BUDGET = 50_000;

export interface Policies {
  /** Nearest first. */
  policies: LoadedPolicy[];
  notes: string[];
}

/**
 * The named file; otherwise those in the project folders, then the user's own. `false` loads none of these.
 * The managed policy comes last, and when it is enforced no argument leaves it out.
 */
export async function loadPolicies(
  named: string | false | undefined,
  folders: readonly string[],
  nested: readonly string[] = [],
  managedFile: string = MANAGED_POLICY,
): Promise<Policies> {
  const managed = await readManagedPolicy(managedFile);
  const { policies, notes } =
    named === undefined ? await findPolicies(folders, nested) : await namedPolicies(named);
  const isEnforced = managed.some(({ enforce }) => enforce);
  if (named === undefined || isEnforced) policies.push(...managed);
  if (named !== undefined && isEnforced)
    notes.push(
      `The managed policy ${managedFile} is enforced, and holds under --config and --no-config too.`,
    );
  return { policies, notes: [...notes, ...refusedGuardKeys(policies)] };
}

async function namedPolicies(named: string | false): Promise<Policies> {
  const policies = named === false ? [] : await read(resolve(named), readNamedFile(resolve(named)));
  return { policies, notes: [] };
}

async function findPolicies(folders: readonly string[], nested: readonly string[]): Promise<Policies> {
  const loaded: Policies = { policies: [], notes: [] };
  const own = statePath(POLICY_NAME);
  for (const file of new Set([...[...nested, ...folders].map((folder) => join(folder, POLICY_NAME)), own])) {
    const stats = statOf(file);
    if (!stats) continue;
    const shown = displayPath(file);
    if (stats.uid !== (process.getuid?.() ?? stats.uid)) {
      loaded.notes.push(`${shown} belongs to another user and was not applied. --config applies it.`);
      continue;
    }
    const folder = file === own ? undefined : dirname(file);
    const isNested = folder !== undefined && !folders.includes(folder);
    const chain = await read(file, readRegularFile(file, { project: folder }));
    loaded.policies.push(...chain.map((policy) => ({ ...policy, folder, isNested })));
    if (isNested && chain[0]?.tokenBudget !== undefined)
      loaded.notes.push(`The token budget in ${shown} applies only when its folder is audited by itself.`);
  }
  return loaded;
}

async function read(file: string, bytes: Buffer): Promise<LoadedPolicy[]> {
  return (await import("./read.ts")).readPolicy(file, bytes);
}

/** The strictest limits hold, so a project cannot loosen the user's own. */
export function expectationsOf(all: readonly LoadedPolicy[]): Expectations {
  const policies = all.filter(({ isNested }) => !isNested);
  const budgets = policies.flatMap(({ tokenBudget }) => tokenBudget ?? []);
  const allowLists = policies.flatMap(({ servers }) => (servers?.allow ? [servers.allow] : []));
  const isLayered = policies.some((policy) => policy.extends || policy.enforce || policy.isManaged);
  return {
    tokenBudget: budgets.length > 0 ? Math.min(...budgets) : DEFAULT_TOKEN_BUDGET,
    allowedServers: allowLists.at(-1),
    furtherAllowLists: isLayered ? allowLists.slice(0, -1) : [],
    deniedServers: policies.flatMap(({ servers }) => servers?.deny ?? []),
    ranges: new Map(all.flatMap(({ ranges = [] }) => [...ranges])),
    requirements: all.flatMap(({ require, file, folder }) => (require ? { ...require, file, folder } : [])),
    recordingServers: all
      .filter((_, at) => !all.slice(at + 1).some(({ enforce }) => enforce))
      .flatMap(({ guard = {} }) =>
        [["*", guard] as const, ...Object.entries(guard.servers ?? {})].flatMap(([name, { flows }]) =>
          flows === "record" ? name : [],
        ),
      ),
    nestedLists: all.flatMap(({ isNested, folder, servers }) =>
      isNested && folder && servers ? { folder, ...servers } : [],
    ),
  };
}
