import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { secretsOfComponents } from "../analysis/agent/secrets.ts";
import { addIds } from "../analysis/inventory/identity.ts";
import { exclusionOf } from "../analysis/server-lists.ts";
import { setupsOf } from "../analysis/setups.ts";
import { withAgentCode } from "../collect/agent-code.ts";
import { discoverConfigs } from "../collect/discover/discover.ts";
import type { Reading } from "../collect/discover/live/observation.ts";
import { policyFoldersOf, projectsOf } from "../collect/discover/projects.ts";
import { type CollectOptions, collectServers } from "../collect/servers/collect.ts";
import type { Consent } from "../collect/servers/contact.ts";
import { LOCKFILE_NAME } from "../model/approval.ts";
import type { DeclaredServer, Discovery, Skill } from "../model/declared.ts";
import { ToolwardError } from "../model/errors.ts";
import type { SkillEvidence } from "../model/evidence.ts";
import type { Redacted } from "../model/redacted.ts";
import type { AuditReport } from "../model/report.ts";
import { alsoHiding } from "../secrets/redactor.ts";
import { expectationsOf } from "../store/policy/load.ts";
import { buildAuditReport } from "./audit-report/build.ts";
import { shownPlaces } from "./audit-report/display.ts";
import { loadPolicyAndBaseline, type PolicyOptions } from "./audit-report/policy.ts";
import { withRulesPreloaded } from "./audit-report/preload.ts";
import type { DiscoverOptions } from "./discover.ts";

export interface AuditOptions extends DiscoverOptions, CollectOptions, PolicyOptions {
  /** Saved surfaces, checked as one set-up. Alone, they are all that is audited. */
  snapshots?: string[];
  /** Ask registries and advisory databases about each server's package. */
  health?: boolean;
  /** Read the code of each server that is on the disk. With `health`, other packages are fetched. */
  source?: boolean;
  /** With `health`, answer from the cache. */
  offline?: boolean;
  /** Write the lockfile, unless something in it has changed. */
  lock?: boolean;
  /** Write the lockfile, changes included. */
  accept?: boolean;
  /** Default: `toolward.lock.json` in the audited project, else in the current folder. */
  lockfile?: string;
  /** Compare the configs with the clients' own records and the running processes. */
  live?: boolean;
  /** Compare the configs with the tools that this file lists, or with these names. */
  liveTools?: string | string[];
  /** Have a local Ollama model, or the one named, explain the findings. */
  narrate?: boolean | string;
  /** The machine's name in the report, for `toolward inventory`. */
  label?: string;
  /** Called before anything starts, to ask a person for more consent than the options give. */
  askConsent?(servers: readonly DeclaredServer[]): Promise<Consent & Pick<CollectOptions, "sandbox">>;
}

const NOTHING_DISCOVERED: Discovery = { servers: [], configs: [], skills: [], gaps: [], searched: [] };

/** Checks every configured server. It only reads files, unless `spawn` or `network` allow more. */
export async function audit(options: AuditOptions = {}): Promise<Redacted<AuditReport>> {
  const { paths = [], user, exclude, snapshots = [] } = options;
  const readsConfigs = snapshots.length === 0 || paths.length > 0 || user;
  const skills: SkillEvidence[] = [];
  const onSkill = async (skill: Skill): Promise<void> => {
    skills.push(await (await import("./screen-skill.ts")).screenSkill(skill));
  };
  const discovery = readsConfigs
    ? await discoverConfigs({
        paths,
        user,
        exclude,
        agent: true,
        forwardEnv: options.forwardEnv,
        onSkill,
      })
    : NOTHING_DISCOVERED;
  const projects = projectsOf(paths, discovery);
  const policy = await loadPolicyAndBaseline(options, ...policyFoldersOf(projects, discovery));
  const needsLockfile =
    policy.policies.some(({ require }) => require?.lockfile) &&
    discovery.servers.some(({ origin }) => origin?.scope === "project");
  const lockfile = lockfileOf(options, projects[0] ?? process.cwd(), needsLockfile);
  const toolList = await readLiveTools(options);

  const serverLists = expectationsOf(policy.policies);
  const granted = await options.askConsent?.(
    discovery.servers.filter((server) => !exclusionOf(server, serverLists)),
  );
  const { spawn, network, forwardEnv, sandbox } = { ...options, ...granted };
  const { reach, concurrency, connectTimeoutMs, signal, onProgress } = options;
  const listing = collectServers(
    discovery.servers,
    { spawn, network, forwardEnv, serverLists },
    { sandbox, reach, concurrency, connectTimeoutMs, signal, onProgress },
  );
  const collection = await (spawn || network ? withRulesPreloaded(listing) : listing);
  // Each step loads its code only when it is asked for, which keeps a files-only audit quick to start.
  const healthNotes = options.health
    ? await (await import("./health/servers.ts")).addHealth(collection, options)
    : [];
  if (options.source) {
    const { addCode } = await import("../collect/packages/servers.ts");
    await addCode(collection, { mayFetch: options.health && !options.offline, signal });
  }
  if (snapshots.length > 0) {
    const saved = (await import("../collect/servers/snapshots.ts")).collectSnapshots(snapshots);
    collection.servers = collection.servers.concat(saved.servers);
    collection.gaps = collection.gaps.concat(saved.gaps);
  }
  const agent = await withAgentCode(discovery.agent);
  collection.redactor = alsoHiding(collection.redactor, secretsOfComponents(agent?.components ?? []));
  const lock =
    lockfile &&
    (await (
      await import("./approval/lock.ts")
    ).settleLockfile(lockfile, discovery, collection, { skills, agent }));

  const { servers, redactor } = collection;
  const comparison =
    options.live || toolList ? await import("../collect/discover/live/compare.ts") : undefined;
  const live = await comparison?.compareLive(servers, { machine: options.live, list: toolList });
  const report = await buildAuditReport(
    {
      servers,
      setups: setupsOf(servers),
      configs: readsConfigs ? discovery.configs : undefined,
      live,
      skills,
      agent,
      gaps: [...discovery.gaps, ...collection.gaps],
      label: options.label,
      notes: [...(lock?.notes ?? []), ...healthNotes],
      componentChanges: lock?.componentChanges,
      approvals: lock?.approvals,
      searched: readsConfigs && servers.length === 0 ? shownPlaces(discovery.searched) : undefined,
      redactor,
    },
    policy,
  );
  addIds(report);
  if (!options.narrate) return report;
  const { withNarration } = await import("./audit-report/narration.ts");
  return redactor.report(await withNarration(report, options, redactor));
}

/** The lockfile that takes part in this run. One that is required and missing approves nothing. */
function lockfileOf(
  options: AuditOptions,
  project: string,
  isRequired: boolean,
): { file: string; lock: boolean; accept: boolean } | undefined {
  const { lock = false, accept = false } = options;
  const file = resolve(options.lockfile ?? join(project, LOCKFILE_NAME));
  if (existsSync(file) || lock || accept) return { file, lock, accept };
  if (options.lockfile === undefined) return isRequired ? { file, lock, accept } : undefined;
  throw new ToolwardError("input", `There is no lockfile at ${options.lockfile}.`, "Add --lock to write it.");
}

async function readLiveTools({ liveTools }: AuditOptions): Promise<Reading | undefined> {
  if (liveTools === undefined) return undefined;
  const { readToolList, toolListOf } = await import("../collect/discover/live/tool-list.ts");
  return typeof liveTools === "string" ? readToolList(liveTools) : toolListOf(liveTools);
}
