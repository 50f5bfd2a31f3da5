import { dirname, join } from "node:path";
import { changesSince, listChanges } from "../../analysis/changes/compare.ts";
import type { ServerCollection } from "../../collect/servers/collect.ts";
import type { AgentSetup } from "../../model/agent.ts";
import type { Approval, LockedServer, LockedSkill, Lockfile } from "../../model/approval.ts";
import type { Skill } from "../../model/declared.ts";
import type { Drift } from "../../model/drift.ts";
import type { ServerEvidence, SkillEvidence } from "../../model/evidence.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { matchesStoredLaunch } from "../../secrets/stored-launch.ts";
import { approved } from "../../store/approval.ts";
import { lockedLaunch, portablePath } from "../../store/launch-text.ts";
import { lockedServerFinder } from "../../store/lockfile.ts";
import { type ComponentComparison, compareComponents } from "./components.ts";
import { currentApproval } from "./current.ts";
import { launchSettingsOf } from "./settings.ts";
import { contentsCoveredBy, lockedContents } from "./skill-contents.ts";

export interface ServerComparison {
  server: ServerEvidence;
  current: LockedServer;
  locked?: LockedServer;
  drift: Drift;
}

interface SkillComparison {
  skill: SkillEvidence;
  current: LockedSkill;
  locked?: LockedSkill;
  drift: Drift;
}

export interface Comparison {
  servers: ServerComparison[];
  skills: SkillComparison[];
  components: ComponentComparison;
}

/** What a lockfile holds besides servers. */
export interface Lockable {
  skills: readonly SkillEvidence[];
  agent?: AgentSetup;
}

/**
 * Each server, skill, hook and setting as it is now, beside what the lockfile at `file` approves.
 * A server in `views` is compared by that view.
 */
export function compareWithLockfile(
  examination: ServerCollection,
  { skills, agent }: Lockable,
  lockfile: Lockfile | undefined,
  file: string,
  views: ReadonlyMap<ServerEvidence, Approval> = new Map(),
): Comparison {
  const servers = compareServers(examination, lockfile, dirname(file), views);
  const launchFields = servers.flatMap(({ drift }) =>
    drift.changes.flatMap(({ aspect, fields }) => (aspect === "launch" ? fields : [])),
  );
  return {
    servers,
    skills: compareSkills(skills, lockfile, file, examination.redactor),
    components: compareComponents(agent, lockfile, file, launchFields),
  };
}

function compareServers(
  examination: ServerCollection,
  lockfile: Lockfile | undefined,
  folder: string,
  views: ReadonlyMap<ServerEvidence, Approval>,
): ServerComparison[] {
  const { servers, redactor } = examination;
  const find = lockfile && lockedServerFinder(lockfile);
  const lockedFiles = new Set(lockfile?.servers.map(({ file }) => file));
  const keyOf = (file: string | undefined, name: string): string => JSON.stringify([file, name]);
  const declared = new Set(
    servers.map(({ declared: { origin, name } }) =>
      keyOf(origin && portablePath(origin.location.file, folder), redactor.text(name)),
    ),
  );
  return servers.flatMap((server) => {
    const { name, origin, endpoint, disabled } = server.declared;
    if (disabled) return [];
    const file = origin && portablePath(origin.location.file, folder);
    const launch = endpoint ? lockedLaunch(endpoint, redactor, folder) : "";
    const approval = currentApproval(server, launch, redactor);
    const settings = launchSettingsOf(server.declared, redactor, folder);
    const identity = { name: redactor.text(name), client: origin?.client, file, launch, settings };
    const current: LockedServer = { ...identity, ...approval };
    const locked = find?.(current);
    // A project's lockfile knows nothing of each user's own servers.
    const isItsConcern = file === undefined || file.startsWith("./") || lockedFiles.has(file);
    const isOlderSpelling = locked && !locked.settings && matchesStoredLaunch(locked.launch, launch);
    const baseline = isOlderSpelling ? { ...locked, launch } : locked;
    const all = baseline ? changesSince(baseline, views.get(server) ?? current, current.name) : [];
    // Another entry's approval of the same command holds for the tools, but not for other settings.
    const isOwn =
      locked?.file === file &&
      (locked?.name === current.name || !declared.has(keyOf(file, locked?.name ?? "")));
    const changes = isOwn ? all : all.filter(({ aspect }) => aspect !== "launch");
    const isListed = locked !== undefined && changes.length === all.length;
    return {
      server,
      current,
      locked,
      drift: { source: "lockfile", unlisted: !isListed && isItsConcern, changes },
    };
  });
}

function compareSkills(
  skills: readonly SkillEvidence[],
  lockfile: Lockfile | undefined,
  file: string,
  redactor: Redactor,
): SkillComparison[] {
  const lockedByFolder = new Map(lockfile?.skills.map((skill) => [skill.folder, skill]));
  return skills.map((skill) => {
    const lockable = withoutCheckoutFiles(skill.skill, file);
    const current = lockedSkillOf(lockable, dirname(file), redactor);
    const locked = lockedByFolder.get(current.folder);
    const isOlder = locked && !locked.allFiles;
    const compared = isOlder
      ? approved(lockable.name, contentsCoveredBy(locked, lockable), redactor)
      : current;
    const changes = locked ? listChanges("skill", [{ ...locked, name: current.name }], [compared]) : [];
    const unlisted = !locked && current.folder.startsWith("./");
    return { skill, current, locked, drift: { source: "lockfile", unlisted, changes } };
  });
}

/** A skill may be the project itself. Its lockfile cannot hold its own hash, and each checkout has its own hooks. */
function withoutCheckoutFiles(skill: Skill, lockfile: string): Skill {
  const isProject = skill.folder === dirname(lockfile);
  const files = skill.files.filter(
    ({ path }) => join(skill.folder, path) !== lockfile && !(isProject && path.startsWith(".git/")),
  );
  return { ...skill, files };
}

function lockedSkillOf(skill: Skill, lockFolder: string, redactor: Redactor): LockedSkill {
  return {
    folder: portablePath(skill.folder, lockFolder),
    ...approved(skill.name, lockedContents(skill), redactor),
    allFiles: true,
  };
}
