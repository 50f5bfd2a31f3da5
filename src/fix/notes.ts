import { dirname } from "node:path";
import type { ConfigFile } from "../model/declared.ts";
import type { ServerEvidence } from "../model/evidence.ts";
import { packageFile } from "../platform/package.ts";
import { displayPath } from "../platform/paths.ts";
import { listed } from "../platform/text/phrases.ts";
import { portablePath } from "../store/launch-text.ts";
import { readLockfile } from "../store/lockfile.ts";
import { editErrorIn } from "./edit-error.ts";
import type { Plan } from "./plan.ts";

// What follows from a plan, and no diff shows.

export function uncheckedFlowNotes(servers: readonly ServerEvidence[]): string[] {
  const unseen = servers.filter(({ status }) => status !== "examined" && status !== "disabled");
  const names = listed([...new Set(unseen.map(({ declared }) => declared.name))], 5);
  return names ? [`Toxic flows through ${names} were not checked, because their tools are not known.`] : [];
}

export async function staleLockNotes({ relaunched }: Plan, lockfiles: readonly string[]): Promise<string[]> {
  const notes: string[] = [];
  for (const lockfile of relaunched.size > 0 ? lockfiles : []) {
    const damage = await editErrorIn(() => {
      const approved = new Set(readLockfile(lockfile)?.servers.map(({ name, file }) => `${file}#${name}`));
      const stale = [...relaunched]
        .filter(({ name, origin }) =>
          approved.has(`${portablePath(origin.location.file, dirname(lockfile))}#${name}`),
        )
        .map(({ name }) => name);
      if (stale.length === 0) return;
      notes.push(
        `${displayPath(lockfile)} approves ${listed(stale, 5)} as launched before this fix. Afterwards, review and approve again with "toolward audit --spawn --accept".`,
      );
    });
    if (damage) notes.push(damage.message);
  }
  return notes;
}

export function guardNotes({ guarded }: Plan, configs: readonly ConfigFile[]): string[] {
  const files = new Set(
    [...guarded].filter(({ wrapped }) => !wrapped).map(({ origin }) => origin.location.file),
  );
  const notes = configs
    .filter(({ file, trackedByGit }) => trackedByGit && files.has(file))
    .map(
      ({ file }) =>
        `Git tracks ${displayPath(file)}, and the wrapper's command names paths on this machine. Do not commit that part.`,
    );
  if (files.size > 0 && /[\\/]_npx[\\/]/.test(packageFile("dist")))
    notes.push(
      "The wrapper would run from the cache of npx, which may be emptied. Install Toolward for good first.",
    );
  return notes;
}

export function variableNotes({ drafts }: Plan, configs: readonly ConfigFile[]): string[] {
  const files = new Set(
    drafts.changed.filter(({ variables }) => variables.length > 0).map(({ file }) => file),
  );
  return configs.some(({ file, client }) => client === "continue" && files.has(file))
    ? ["Continue reads its secrets from ~/.continue/.env, so set its variables there."]
    : [];
}
