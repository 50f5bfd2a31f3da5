import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Approved, LOCKFILE_NAME } from "../../model/approval.ts";
import type { Drift } from "../../model/drift.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ApprovedPart, TraceHeader } from "../../model/trace.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { acceptedHashes, scopeOf } from "../../store/accepted.ts";
import { lockedLaunch } from "../../store/launch-text.ts";
import { lockedServerFinder, readLockfile } from "../../store/lockfile.ts";
import { readPin } from "../../store/pins.ts";

/** The approved definitions of one part, as one file has them. */
export interface Baseline {
  source: Drift["source"];
  entries: Approved[];
}

/** The lockfile that is named; else the one in the working folder, if it lists the server. */
export function lockFor(
  endpoint: Endpoint,
  name: string,
  named: string | undefined,
  redactor: Redactor,
): TraceHeader["lock"] {
  const file = resolve(named ?? LOCKFILE_NAME);
  if (named && !existsSync(file)) {
    throw new ToolwardError(
      "input",
      `There is no lockfile ${file}.`,
      'Write it with "toolward audit --spawn --lock".',
    );
  }
  const lockfile = readLockfile(file);
  const launch = lockedLaunch(endpoint, redactor, dirname(file));
  const entry = lockfile && lockedServerFinder(lockfile)({ name, launch });
  if (!entry && !named) return undefined;
  const isInProject = entry?.file?.startsWith("./") ?? false;
  return { file, name: entry?.name ?? name, launch, isInProject, isNamed: named !== undefined };
}

/**
 * A definition must be in each of these; there are none for a part that was never seen. They are read afresh
 * each time, so that what the user accepts counts at once. Throws when a file is damaged.
 */
export function readBaselines(
  { launch, lock }: Pick<TraceHeader, "launch" | "lock">,
  part: ApprovedPart,
): Baseline[] {
  const locked = lock && lockedPart(lock, part);
  const pinned = locked && lock.isNamed ? undefined : readPin(launch)?.[part];
  if (!locked) return pinned ? [{ source: "pins", entries: pinned }] : [];
  if (!pinned) return [{ source: "lockfile", entries: locked }];
  // Any project can bring a lockfile, so it adds to the user's pin only what the user wrote into it.
  const own = acceptedHashes("lockfile", scopeOf(lock.file));
  return [
    { source: "lockfile", entries: locked },
    { source: "pins", entries: [...pinned, ...locked.filter(({ hash }) => own.has(hash))] },
  ];
}

/** Undefined where the entry was written without listing that part. */
function lockedPart(lock: NonNullable<TraceHeader["lock"]>, part: ApprovedPart): Approved[] | undefined {
  const lockfile = readLockfile(lock.file);
  const entry = lockfile && lockedServerFinder(lockfile)({ name: lock.name, launch: lock.launch });
  return entry ? entry[part] : [];
}
