import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Approval, type Approved, LOCKFILE_NAME } from "../../model/approval.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ApprovedPart, TraceHeader } from "../../model/trace.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { lockedLaunch } from "../../store/launch-text.ts";
import { lockedServerFinder, readLockfile } from "../../store/lockfile.ts";
import { readPin, settlePin } from "../../store/pins.ts";

/** Where a server's approval is kept: in its lockfile entry if it has one, else in its pin. */
export type ApprovalPlace = Pick<TraceHeader, "server" | "launch" | "lock">;

const NOTHING_APPROVED = { instructions: [], tools: [], prompts: [], resourceTemplates: [] };

/** A lockfile that is named always decides. The one in the working folder does when it lists the server. */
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
  const isInProject = entry?.file?.startsWith("./") ?? false;
  return entry || named ? { file, name: entry?.name ?? name, launch, isInProject } : undefined;
}

/** Read afresh each time, so that what the user accepts counts at once. Throws when the file is damaged. */
export function readApproval({ launch, lock }: ApprovalPlace): Approval {
  if (!lock) return readPin(launch) ?? { launch };
  const lockfile = readLockfile(lock.file);
  const entry = lockfile && lockedServerFinder(lockfile)({ name: lock.name, launch: lock.launch });
  if (!entry) return { launch: lock.launch, ...NOTHING_APPROVED };
  // A lockfile written without starting the server holds no lists; the pin stands in for those.
  return entry.tools ? entry : { ...readPin(launch), ...entry };
}

/** Pins a part that had no approval. `extending` adds a later page to what this same run has just pinned. */
export async function pinPart(
  { server, launch }: ApprovalPlace,
  part: ApprovedPart,
  entries: Approved[],
  extending: boolean,
): Promise<void> {
  await settlePin({ launch, [part]: entries }, server, extending);
}
