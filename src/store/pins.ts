import { existsSync, readdirSync, rmSync } from "node:fs";
import { changesSince } from "../analysis/changes/compare.ts";
import type { Approval, Pin } from "../model/approval.ts";
import type { Change } from "../model/drift.ts";
import { sha256 } from "../model/hash.ts";
import type { JsonObject } from "../model/json.ts";
import type { ServerReport } from "../model/report.ts";
import { statePath } from "../platform/paths.ts";
import { REDACTED } from "../secrets/spans.ts";
import { matchesStoredLaunch, redactStoredLaunch } from "../secrets/stored-launch.ts";
import { isApproval, renewed } from "./approval.ts";
import { OWNER_ONLY_FILE, readStored, type StoredFormat, withFileLock, writeStored } from "./files.ts";

const PIN: StoredFormat<Pin> = {
  name: "pin",
  version: 1,
  isValid: (document): document is JsonObject & Pin => isApproval(document),
};

export interface PinOutcome {
  approval: NonNullable<ServerReport["approval"]>;
  changes: Change[];
}

/** One file per server, so that runs on different servers never wait for each other. */
function pinFile(launch: string): string {
  return statePath("pins", `${sha256(launch).slice(0, 32)}.json`);
}

/** `launch` comes from `pinnedLaunch`. Throws when the pin is damaged. */
export function readPin(launch: string): Pin | undefined {
  const pin = readStored(pinFile(launch), PIN) ?? pinsWithSecret(launch)[0] ?? pinWithHiddenUrl(launch);
  return pin && { ...pin, launch };
}

/** The server's pins from a version that missed a secret in its launch, and so filed them under another name. */
function pinsWithSecret(launch: string): Pin[] {
  if (!launch.includes(REDACTED)) return [];
  return allPins().filter((pin) => pin.launch !== launch && redactStoredLaunch(pin.launch) === launch);
}

/** An earlier version took the `//host:port` of `-u URL` for a password. Servers may share that pin, so it stays. */
function pinWithHiddenUrl(launch: string): Pin | undefined {
  if (!/ -u '?\w+:[/\\]/.test(launch)) return undefined;
  return allPins().find((pin) => matchesStoredLaunch(redactStoredLaunch(pin.launch), launch));
}

function allPins(): Pin[] {
  const folder = statePath("pins");
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => {
    try {
      return readStored(statePath("pins", name), PIN) ?? [];
    } catch {
      // Another server's damaged pin is reported when that server is looked at.
      return [];
    }
  });
}

/**
 * Compares a server with its pin. Pins it on first sight; a changed one only under `accept`. `asPinned` is
 * the server as the pin's maker would see it now, where that is another view.
 */
export async function settlePin(
  current: Approval,
  serverName: string,
  accept = false,
  asPinned?: Approval,
): Promise<PinOutcome> {
  const look = (): PinOutcome & { next?: Pin } => {
    const pin = readPin(current.launch);
    const changes = pin ? changesSince(pin, asPinned ?? current, serverName) : [];
    if (changes.length > 0 && !accept) return { approval: "changed", changes };
    // What the guard did not see in its real client's list must not slip in unasked.
    if (asPinned && !accept && pin?.tools?.some(({ guardOnly }) => guardOnly))
      return { approval: "unchanged", changes };
    const next: Pin = { schemaVersion: 1, ...renewed(pin, current) };
    const sincePin = changes.length > 0 ? "accepted" : "unchanged";
    const approval = pin ? sincePin : "pinned";
    const isStored = JSON.stringify(next) === JSON.stringify(pin) && existsSync(pinFile(current.launch));
    return { approval, changes, next: isStored ? undefined : next };
  };
  const outcome = look();
  if (!outcome.next) return outcome;
  const file = pinFile(current.launch);
  return withFileLock(file, async () => {
    // Another run may have pinned it meanwhile.
    const { next, ...settled } = look();
    if (next) await writeStored(file, next, OWNER_ONLY_FILE);
    for (const { launch } of next ? pinsWithSecret(current.launch) : [])
      rmSync(pinFile(launch), { force: true });
    return settled;
  });
}
