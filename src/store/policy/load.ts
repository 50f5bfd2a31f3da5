import { isAscii } from "node:buffer";
import { dirname, join, resolve } from "node:path";
import type { Expectations } from "../../model/evidence.ts";
import { type LoadedPolicy, POLICY_NAME } from "../../model/policy.ts";
import { displayPath, statePath, statOf } from "../../platform/paths.ts";
import { readNamedFile, readRegularFile } from "../../platform/read-file.ts";

const DEFAULT_TOKEN_BUDGET = 50_000;

export interface Policies {
  /** Nearest first. */
  policies: LoadedPolicy[];
  notes: string[];
}

/** The named file alone; otherwise those in the project folders, then the user's own. `false` loads none. */
export async function loadPolicies(
  named: string | false | undefined,
  folders: readonly string[],
  nested: readonly string[] = [],
): Promise<Policies> {
  const loaded: Policies = { policies: [], notes: [] };
  if (named === false) return loaded;
  if (named !== undefined)
    return { policies: [await read(resolve(named), readNamedFile(resolve(named)))], notes: [] };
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
    const policy = { ...(await read(file, readRegularFile(file, { project: folder }))), folder, isNested };
    loaded.policies.push(policy);
    if (isNested && policy.tokenBudget !== undefined)
      loaded.notes.push(`The token budget in ${shown} applies only when its folder is audited by itself.`);
  }
  return loaded;
}

async function read(file: string, bytes: Buffer): Promise<LoadedPolicy> {
  const { parsePolicy } = await import("./parse.ts");
  // The hook reads the policy for every event, and the decoders are slow to load.
  const isPlain = isAscii(bytes) && !bytes.includes(0);
  const text = isPlain ? bytes.toString() : (await import("../../platform/text/decode.ts")).decodeText(bytes);
  return { ...parsePolicy(text, displayPath(file)), file: displayPath(file) };
}

/** The strictest limits hold, so a project cannot loosen the user's own. */
export function expectationsOf(all: readonly LoadedPolicy[]): Expectations {
  const policies = all.filter(({ isNested }) => !isNested);
  const budgets = policies.flatMap(({ tokenBudget }) => tokenBudget ?? []);
  return {
    tokenBudget: budgets.length > 0 ? Math.min(...budgets) : DEFAULT_TOKEN_BUDGET,
    allowedServers: policies.findLast(({ servers }) => servers?.allow)?.servers?.allow,
    deniedServers: policies.flatMap(({ servers }) => servers?.deny ?? []),
    recordingServers: all.flatMap(({ guard = {} }) =>
      [["*", guard] as const, ...Object.entries(guard.servers ?? {})].flatMap(([name, { flows }]) =>
        flows === "record" ? name : [],
      ),
    ),
    nestedLists: all.flatMap(({ isNested, folder, servers }) =>
      isNested && folder && servers ? { folder, ...servers } : [],
    ),
  };
}
