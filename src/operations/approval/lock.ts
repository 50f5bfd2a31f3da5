import { dirname } from "node:path";
import type { ServerCollection } from "../../collect/servers/collect.ts";
import { type LockedServer, type Lockfile, NOT_READ } from "../../model/approval.ts";
import type { Discovery } from "../../model/declared.ts";
import type { ComponentChange } from "../../model/drift.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { ServerReport } from "../../model/report.ts";
import { displayPath } from "../../platform/paths.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import { renewed } from "../../store/approval.ts";
import { portablePath } from "../../store/launch-text.ts";
import { readLockfile, updateLockfile } from "../../store/lockfile.ts";
import {
  type Comparison,
  compareWithLockfile,
  type Lockable,
  type ServerComparison,
} from "./lock-comparison.ts";
import { hiddenAsPrecaution } from "./settings.ts";
import { isWithoutCapabilities, viewsWithoutCapabilities } from "./without-capabilities.ts";

interface LockRequest {
  file: string;
  /** Write what is not approved yet. */
  write: boolean;
  /** Write changes too. */
  accept: boolean;
  /** Configs that were read without a gap: a server that they no longer declare leaves the lockfile. */
  wholeConfigs: string[];
}

export interface LockOutcome {
  approvals: Map<ServerEvidence, ServerReport["approval"]>;
  componentChanges?: ComponentChange[];
  notes: string[];
}

/** Compares servers and skills with the lockfile, sets their `drift`, and writes the lockfile where asked. */
export async function settleLockfile(
  { file, lock, accept }: { file: string; lock: boolean; accept: boolean },
  { configs, gaps }: Discovery,
  examination: ServerCollection,
  others: Lockable,
): Promise<LockOutcome> {
  const isWanted = lock || accept;
  const write = isWanted && ![...gaps, ...examination.gaps].some(({ named }) => named);
  const withGaps = new Set(gaps.map((gap) => gap.file ?? gap.location?.file));
  const wholeConfigs = configs.map((config) => config.file).filter((each) => !withGaps.has(each));
  try {
    const outcome = await compareAndWrite({ file, write, accept, wholeConfigs }, examination, others);
    if (isWanted && !write)
      outcome.notes.push("The lockfile was not written: a named file could not be read.");
    return outcome;
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    // It fails the run like a named file: CI must not pass because the approval is unreadable.
    examination.gaps.push({
      code: "changes-not-checked",
      reason: error.message,
      hint: error.hint,
      named: true,
    });
    return { approvals: new Map(), notes: [] };
  }
}

async function compareAndWrite(
  request: LockRequest,
  examination: ServerCollection,
  others: Lockable,
): Promise<LockOutcome> {
  const stored = readLockfile(request.file);
  const older = stored?.servers.some(isWithoutCapabilities)
    ? compareWithLockfile(examination, { skills: [] }, stored, request.file).servers
    : [];
  const views = await viewsWithoutCapabilities(
    older.map((each) => ({ ...each, earlier: each.locked })),
    examination,
  );
  const compare = (lockfile?: Lockfile): Comparison =>
    compareWithLockfile(examination, others, lockfile, request.file, views);
  const name = displayPath(request.file);
  if (!request.write) {
    const comparison = compare(stored);
    return {
      ...withDrift(comparison),
      notes: [...olderEntryNotes(name, comparison, views), ...unreadFileNotes(comparison)],
    };
  }

  let outcome: LockOutcome = { approvals: new Map(), notes: [] };
  await updateLockfile(request.file, (earlier) => {
    const comparison = compare(earlier);
    const hasChanged =
      [...comparison.servers, ...comparison.skills].some(({ drift }) => drift.changes.length > 0) ||
      comparison.components.changes.length > 0;
    if (hasChanged && !request.accept) {
      const note = `${name} was left as it is, because of the changes above. --accept approves them.`;
      outcome = { ...withDrift(comparison), notes: [note, ...olderEntryNotes(name, comparison, views)] };
      return undefined;
    }
    const next = merged(earlier, comparison, request);
    outcome = {
      approvals: writtenApprovals(comparison),
      notes: [...writtenNotes(name, next), ...unreadFileNotes(comparison)],
    };
    return next;
  });
  return outcome;
}

function withDrift({ servers, skills, components }: Comparison): Omit<LockOutcome, "notes"> {
  for (const { skill, drift } of skills) skill.drift = drift;
  for (const { server, drift } of servers) server.drift = drift;
  const compared = servers.filter(({ locked }) => locked);
  const approvals: LockOutcome["approvals"] = new Map(
    compared.map((each) => [each.server, each.drift.changes.length > 0 ? "changed" : approvalStatus(each)]),
  );
  return { approvals, componentChanges: components.changes };
}

/** Only a server whose tools were compared is known to be unchanged. */
function approvalStatus({ locked, current, drift }: ServerComparison): "unchanged" | undefined {
  return !drift.unlisted && locked?.tools && current.tools ? "unchanged" : undefined;
}

function writtenApprovals({ servers }: Comparison): LockOutcome["approvals"] {
  return new Map(servers.map((each) => [each.server, statusOnceWritten(each)]));
}

function statusOnceWritten(comparison: ServerComparison): ServerReport["approval"] {
  const { drift, current, locked } = comparison;
  if (drift.changes.length > 0) return "accepted";
  return current.tools && (!locked?.tools || drift.unlisted) ? "pinned" : approvalStatus(comparison);
}

/** Entries that this run did not see stay as they were. */
function merged(
  earlier: Lockfile | undefined,
  { servers, skills, components }: Comparison,
  request: LockRequest,
): Lockfile {
  const wholeConfigs = new Set(request.wholeConfigs.map((file) => portablePath(file, dirname(request.file))));
  const replaced = new Set(
    servers.filter(({ locked, current }) => locked?.file === current.file).map(({ locked }) => locked),
  );
  const seenFolders = new Set(skills.map(({ current }) => current.folder));
  const keptServers = earlier?.servers.filter(
    (entry) => !replaced.has(entry) && !wholeConfigs.has(entry.file ?? ""),
  );
  const keptSkills = earlier?.skills.filter(({ folder }) => !seenFolders.has(folder));
  return {
    schemaVersion: 1,
    servers: [...(keptServers ?? []), ...servers.map(renewedEntry)],
    skills: [...(keptSkills ?? []), ...skills.map(({ current }) => current)],
    components: components.entries,
  };
}

/** A script or an env file that is missing here stays approved. */
function renewedEntry({ locked, current, drift }: ServerComparison): LockedServer {
  const isAsLocked =
    !drift.unlisted &&
    locked?.file === current.file &&
    !drift.changes.some(({ aspect }) => aspect === "launch");
  const kept = isAsLocked && locked?.settings;
  // A new or narrower sandbox is no change, and is what counts from now on.
  const settings = kept ? { ...kept, sandbox: current.settings?.sandbox } : current.settings;
  return { ...current, ...renewed(locked, current), settings };
}

function olderEntryNotes(
  name: string,
  { servers, skills, components }: Comparison,
  views: ReadonlyMap<ServerEvidence, unknown>,
): string[] {
  const olderServers = servers.filter(({ locked }) => locked && !locked.settings);
  const olderSkills = skills.filter(({ locked }) => locked && !locked.allFiles);
  const uncovered = [
    ["the variables, headers, working folder and scripts", olderServers.length, "server"],
    [
      "the tools for capable clients",
      servers.filter(({ server, drift }) => views.has(server) && drift.changes.length === 0).length,
      "server",
    ],
    ["folders such as node_modules and __pycache__", olderSkills.length, "skill"],
  ] as const;
  const ofComponents = `${name} does not cover hooks and settings yet. Review them, and add them with --lock.`;
  return uncovered
    .filter(([, count]) => count > 0)
    .map(
      ([what, count, kind]) =>
        `${name} does not cover ${what} of ${counted(count, kind)} yet. Review them, and add them with --lock.`,
    )
    .concat(components.uncovered > 0 ? [ofComponents] : []);
}

function unreadFileNotes({ servers }: Comparison): string[] {
  const unread = servers.flatMap(({ locked, current, drift }) => {
    const filesOf = (server?: LockedServer) => ({
      ...server?.settings?.scripts,
      ...server?.settings?.envFiles,
    });
    const files = filesOf(current);
    const expected = drift.changes.length > 0 || drift.unlisted ? files : { ...filesOf(locked), ...files };
    return Object.keys(expected).filter((file) => (files[file] ?? NOT_READ) === NOT_READ);
  });
  const names = listed([...new Set(unread)], 3);
  return names
    ? [`Files that are missing or could not be read were not compared with the lockfile: ${names}.`]
    : [];
}

function writtenNotes(name: string, { servers, skills, components = [] }: Lockfile): string[] {
  const approved = [
    counted(servers.length, "server"),
    ...(skills.length > 0 ? [counted(skills.length, "skill")] : []),
    ...(components.length > 0 ? [counted(components.length, "hook or setting", "hooks and settings")] : []),
  ];
  const launchOnly = servers.filter(({ tools }) => !tools).length;
  const notes = [`${name} now approves ${listed(approved)}.`];
  if (launchOnly > 0) {
    notes.push(
      `For ${counted(launchOnly, "server")} it holds only the command or URL. Add --spawn or --network to pin the tools.`,
    );
  }
  const hidden = servers.flatMap(({ settings }) => hiddenAsPrecaution(settings));
  if (hidden.length > 0) {
    const names = listed([...new Set(hidden)], 5);
    notes.push(`It holds no value for ${names}, which may be secret, so a change there can go unseen.`);
  }
  return notes;
}
