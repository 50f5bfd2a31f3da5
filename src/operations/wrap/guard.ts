import { dirname } from "node:path";
import { lockFor, readApproval } from "../../guard/enforcement/approvals.ts";
import { poisonFinder } from "../../guard/enforcement/poison.ts";
import type { GuardOptions, GuardSettings } from "../../guard/enforcement/settings.ts";
import { eventsOf, findSession } from "../../guard/trace/reader.ts";
import type { Approval, Approved } from "../../model/approval.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { Gap } from "../../model/location.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import type { ApprovedPart, GuardRecord, TraceHeader } from "../../model/trace.ts";
import type { Acceptance } from "../../model/wrapping.ts";
import { exclusionOf } from "../../rules/support/server-lists.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { withGuardObservation } from "../../store/approval.ts";
import { lockedServerFinder, updateLockfile } from "../../store/lockfile.ts";
import { settlePin } from "../../store/pins.ts";
import { expectationsOf, loadPolicies } from "../../store/policy/load.ts";

export { GuardedRelay } from "../../guard/enforcement/relay.ts";

/** The files that one guard goes by. */
export interface GuardTerms {
  lock: TraceHeader["lock"];
  policies: LoadedPolicy[];
  /** Why the server may not run at all. */
  refusal?: string;
}

/** A damaged file is an error now, before the server is started or contacted. */
export async function readTerms(
  declared: DeclaredServer,
  redactor: Redactor,
  options: GuardOptions & Pick<GuardSettings, "warn">,
): Promise<GuardTerms> {
  const endpoint = declared.endpoint as Endpoint;
  const lock = lockFor(endpoint, declared.name, options.lockfile, redactor);
  // Clients start servers in any folder; the lockfile tells which project this one belongs to.
  const folders = lock ? [dirname(lock.file), process.cwd()] : [process.cwd()];
  const { policies, notes } = await loadPolicies(options.config, folders);
  for (const note of notes) options.warn(note);
  return { lock, policies, refusal: refusalOf(declared, policies) };
}

function refusalOf(declared: DeclaredServer, policies: readonly LoadedPolicy[]): string | undefined {
  const exclusion = exclusionOf(declared, expectationsOf(policies));
  if (!exclusion) return undefined;
  const { deniedBy } = exclusion;
  if (deniedBy === undefined)
    return `it is not in servers.allow of ${policies.findLast(({ servers }) => servers?.allow)?.file}`;
  const policy = policies.find(({ servers }) => servers?.deny?.includes(deniedBy));
  return `it matches "${deniedBy}" in servers.deny of ${policy?.file}`;
}

export function prepareGuard(
  declared: DeclaredServer,
  header: TraceHeader,
  redactor: Redactor,
  options: GuardOptions & GuardTerms & Pick<GuardSettings, "warn">,
): Omit<GuardSettings, "decide"> {
  const { policies } = options;
  readApproval(header);
  return {
    ...options,
    withholdResults: options.withholdResults || policies.some(({ guard }) => guard?.withholdResults),
    header,
    redactor,
    findPoison: poisonFinder(declared, policies, redactor),
  };
}

/**
 * Approves the changed and new definitions that the guard withheld in a session, exactly as it saw them.
 * `inspect` cannot, when the server shows it other tools than it shows the client.
 */
export async function acceptWithheld(
  wanted: string,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<Acceptance> {
  const gaps: Gap[] = [];
  const session = findSession(wanted, gaps);
  const { header } = session;
  const latest = new Map<string, GuardRecord>();
  for (const event of eventsOf(session, { payloads: true, gaps })) {
    if (event.type === "guard" && event.candidate) latest.set(JSON.stringify(event.subject), event);
  }
  const accepted = [...latest.values()];
  if (accepted.length > 0 && !dryRun)
    await store(
      header,
      accepted.flatMap(({ candidate }) => candidate ?? []),
    );
  return { schemaVersion: 1, server: header.server, dryRun, lockfile: header.lock?.file, accepted, gaps };
}

async function store(
  header: TraceHeader,
  candidates: { part: ApprovedPart; approved: Approved }[],
): Promise<void> {
  const amended = (): Approval => {
    const approval = readApproval(header);
    for (const { part, approved } of candidates)
      approval[part] = withGuardObservation(approval[part] ?? [], approved);
    return approval;
  };
  const { lock } = header;
  if (!lock) return void (await settlePin(amended(), header.server, true));
  await updateLockfile(lock.file, (lockfile) => {
    if (!lockfile)
      throw new ToolwardError("input", `The lockfile ${lock.file} is gone.`, "Restore it first.");
    const entry = lockedServerFinder(lockfile)({ name: lock.name, launch: lock.launch });
    const { launch, instructions, tools, prompts, resourceTemplates } = amended();
    const next = { name: lock.name, ...entry, launch, instructions, tools, prompts, resourceTemplates };
    return { ...lockfile, servers: [...lockfile.servers.filter((each) => each !== entry), next] };
  });
}
