import { basename, join, resolve } from "node:path";
import { enforcerOf } from "../../engine/policy.ts";
import { looseningsIn, refusedLoosenings } from "../../guard/enforcement/policy.ts";
import { eventsOf, findSession, listSessions } from "../../guard/trace/reader.ts";
import type { Approval } from "../../model/approval.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { Gap } from "../../model/location.ts";
import { POLICY_NAME } from "../../model/policy.ts";
import type { Redacted } from "../../model/redacted.ts";
import type { GuardDecision, GuardRecord, TraceHeader } from "../../model/trace.ts";
import type { Acceptance, PolicyAcceptance, Restoration } from "../../model/wrapping.ts";
import { isFolder } from "../../platform/paths.ts";
import { createRedactor, redactReport } from "../../secrets/redactor.ts";
import { accept, scopeOf } from "../../store/accepted.ts";
import { withGuardObservation } from "../../store/approval.ts";
import { lockedServerFinder, updateLockfile } from "../../store/lockfile.ts";
import { readPin, settlePin } from "../../store/pins.ts";
import { hashPolicy } from "../../store/policy/approval.ts";
import { refusedGuardKeys } from "../../store/policy/guard.ts";
import { loadPolicies } from "../../store/policy/load.ts";
import { type PreviewOptions, previewGuard } from "./preview.ts";

type Candidate = NonNullable<GuardDecision["candidate"]>;

/**
 * Approves the changed and new definitions that the guard withheld in a session, exactly as it saw them.
 * `inspect` cannot, when the server shows it other tools than it shows the client.
 */
export async function acceptWithheld(
  wanted: string,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<Redacted<Acceptance>> {
  const gaps: Gap[] = [];
  const session = findSession(wanted, gaps);
  const { header } = session;
  const latest = new Map<string, GuardRecord>();
  for (const event of eventsOf(session, { payloads: true, gaps })) {
    if (event.type === "guard" && event.candidate) latest.set(JSON.stringify(event.subject), event);
  }
  const accepted = [...latest.values()];
  const candidates = accepted.flatMap(({ candidate }) => candidate ?? []);
  if (candidates.length > 0 && !dryRun) await store(header, candidates);
  return redactReport<Acceptance>({
    schemaVersion: 1,
    server: header.server,
    dryRun,
    lockfile: header.lock?.file,
    accepted,
    gaps,
  });
}

async function store({ server, launch, lock }: TraceHeader, candidates: Candidate[]): Promise<void> {
  const amended = (approval: Approval): Approval => {
    for (const { part, approved } of candidates)
      approval[part] = withGuardObservation(approval[part] ?? [], approved);
    return approval;
  };
  if (!lock) return void (await settlePin(amended(readPin(launch) ?? { launch }), server, true));
  await updateLockfile(lock.file, (lockfile) => {
    if (!lockfile)
      throw new ToolwardError("input", `The lockfile ${lock.file} is gone.`, "Restore it first.");
    const entry = lockedServerFinder(lockfile)({ name: lock.name, launch: lock.launch });
    // The pin stands in for the lists that an entry lacks. A server without an entry has nothing approved.
    const { instructions, tools, prompts, resourceTemplates, skills } = amended(
      entry
        ? { ...readPin(launch), ...entry }
        : { launch, instructions: [], tools: [], prompts: [], resourceTemplates: [], skills: [] },
    );
    const lists = { instructions, tools, prompts, resourceTemplates, skills };
    const next = { name: lock.name, launch: lock.launch, ...entry, ...lists };
    return { ...lockfile, servers: [...lockfile.servers.filter((each) => each !== entry), next] };
  });
  // The lockfile may have listed them already, on the project's word alone.
  const hashes = candidates.map(({ approved }) => approved.hash);
  if (!lock.isNamed) await accept({ kind: "lockfile", scope: scopeOf(lock.file), hashes }, () => true);
}

/** Lets a project's policy loosen the guard, for as long as it says what it says at this moment. */
export async function acceptPolicy(
  path: string,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<Redacted<PolicyAcceptance>> {
  const file = scopeOf(resolve(isFolder(path) ? join(path, POLICY_NAME) : path));
  if (basename(file) !== POLICY_NAME) {
    const hint = `Name a project's folder or its ${POLICY_NAME}. A file that --config names needs no approval.`;
    throw new ToolwardError("usage", `${path} is not a project's policy.`, hint);
  }
  const chain = (await loadPolicies(file, [])).policies.filter(({ isManaged }) => !isManaged);
  const all = [...chain, ...(await loadPolicies(undefined, [])).policies];
  const loosenings = chain.flatMap((policy, at) => looseningsIn(policy, all.slice(at + 1)));
  const refused = [...refusedLoosenings(all), ...refusedGuardKeys(all)];
  if (!dryRun) await accept({ kind: "policy", scope: file, hashes: chain.map(hashPolicy) });
  return redactReport<PolicyAcceptance>({ schemaVersion: 1, dryRun, file, loosenings, refused });
}

/** Brings back one definition that the guard withheld as poisoned, or would. Any edit to it withholds it again. */
export async function restoreDefinition(
  id: string,
  options: PreviewOptions & { reason: string; dryRun?: boolean },
): Promise<Redacted<Restoration>> {
  const { dryRun = false } = options;
  const found = recordedDecision(id) ?? (await previewedDecision(id, options));
  if (!found?.definition) {
    const hint =
      'Copy the whole command from the guard\'s error, "toolward report" or "wrap --install --guard".';
    throw new ToolwardError("input", `No withheld definition has the id "${id}".`, hint);
  }
  const { server, subject, rule, evidence, definition } = found;
  const enforcer = rule && enforcerOf([rule], (await loadPolicies(undefined, [process.cwd()])).policies);
  if (enforcer) {
    const message = `${enforcer.file} is enforced, and does not list ${rule} as overridable.`;
    throw new ToolwardError("input", message, "Ask its owner for an exception in that file.");
  }
  const reason = createRedactor().text(options.reason);
  const name = `${subject.kind} ${subject.name}`;
  if (!dryRun) await accept({ kind: "definition", scope: server, name, hashes: [definition.hash], reason });
  return redactReport<Restoration>({ schemaVersion: 1, dryRun, server, subject, rule, evidence, reason });
}

type ServerDecision = GuardDecision & { server: string };

function recordedDecision(id: string): ServerDecision | undefined {
  for (const session of listSessions([]).toReversed()) {
    for (const event of session.header.guard ? eventsOf(session, { payloads: true, gaps: [] }) : []) {
      if (event.type === "guard" && event.definition?.id === id)
        return { ...event, server: session.header.server };
    }
  }
  return undefined;
}

async function previewedDecision(id: string, options: PreviewOptions): Promise<ServerDecision | undefined> {
  return (await previewGuard(options))
    .flatMap(({ server, withheld }) => withheld.map((decision) => ({ ...decision, server })))
    .find(({ definition }) => definition?.id === id);
}
