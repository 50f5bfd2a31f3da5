import { join, resolve } from "node:path";
import { secretsOfComponents } from "../analysis/agent/secrets.ts";
import { setupsOf } from "../analysis/setups.ts";
import { withAgentCode } from "../collect/agent-code.ts";
import { discoverConfigs } from "../collect/discover/discover.ts";
import { policyFoldersOf, projectsOf } from "../collect/discover/projects.ts";
import {
  type CollectOptions,
  collectServers,
  consentOf,
  type ServerCollection,
} from "../collect/servers/collect.ts";
import { Drafts } from "../fix/drafts.ts";
import { guardNotes, staleLockNotes, uncheckedFlowNotes, variableNotes } from "../fix/notes.ts";
import { type Configured, isConfigured, manualStepOf, type Plan, type Task } from "../fix/plan.ts";
import { coverFlows } from "../fix/remedies/cover-flows.ts";
import { dropUnusedTools } from "../fix/remedies/disable-tools.ts";
import { type Move, type MoveOptions, moveSecrets } from "../fix/remedies/move-secret.ts";
import { pinPackages } from "../fix/remedies/pin-package.ts";
import { removeAutoApprovals } from "../fix/remedies/remove-auto-approval.ts";
import { removeSettings } from "../fix/remedies/remove-setting.ts";
import { replaceSecrets } from "../fix/remedies/replace-secret.ts";
import { restrictPermissions } from "../fix/remedies/restrict-permissions.ts";
import { reportPlan } from "../fix/report.ts";
import { undoLatest } from "../fix/undo.ts";
import { VariableNames } from "../fix/variable-names.ts";
import { VersionFinder } from "../fix/versions/finder.ts";
import { reservedVariables, writeDrafts } from "../fix/write.ts";
import { LOCKFILE_NAME } from "../model/approval.ts";
import type { Component } from "../model/component.ts";
import type { Setup } from "../model/evidence.ts";
import type { Finding, Remedy } from "../model/finding.ts";
import { FIX_KINDS, type FixKind, type FixReport, type FlowRemedy, type UndoReport } from "../model/fix.ts";
import type { Gap } from "../model/location.ts";
import type { Redacted } from "../model/redacted.ts";
import type { SecretPlace } from "../model/stored-secret.ts";
import type { ServerUsage } from "../model/usage.ts";
import { counted } from "../platform/text/phrases.ts";
import { targetOf } from "../platform/write-file.ts";
import { secretsOfServer } from "../secrets/known.ts";
import { alsoHiding, redactReport } from "../secrets/redactor.ts";
import { pinnedLaunch } from "../store/launch-text.ts";
import { listSecrets } from "../store/secrets.ts";
import { evaluateAll } from "./audit-report/build.ts";
import { shownGap } from "./audit-report/display.ts";
import { loadPolicyAndBaseline, type PolicyOptions } from "./audit-report/policy.ts";
import type { DiscoverOptions } from "./discover.ts";
import { usageReport } from "./report.ts";
import { approveAfterEdit } from "./secrets/approvals.ts";
import { discard, storeAndCheck } from "./secrets/moves.ts";

export const MIN_CALLS = 20;

export interface FixOptions extends DiscoverOptions, CollectOptions, Pick<PolicyOptions, "config"> {
  /** Ask the registries about packages that have no copy on this machine. `network` allows that too. */
  health?: boolean;
  /** Make only these kinds of change. */
  only?: FixKind[];
  /** Move written secrets there, in place of referring to variables. `write` then starts their servers once. */
  storeSecrets?: SecretPlace;
  /** How to settle toxic flows. By default, in the first of these ways that the client has. */
  flows?: FlowRemedy;
  /** How many calls of a server must be on record before its other tools count as unused. */
  minCalls?: number;
  /** A lockfile besides the project's, to be told when the fix makes it stale. */
  lockfile?: string;
}

/** What a fix would do. Nothing is changed until `write` is called. */
export interface ProposedFix {
  report: Redacted<FixReport>;
  write(): Promise<Redacted<FixReport>>;
  /** The same fix with only the changes of these ids. No server is started again. */
  choose(ids: readonly string[]): Promise<ProposedFix>;
}

/** What the remedies work from. */
interface FixContext {
  collection: ServerCollection;
  setups: Setup[];
  findings: Finding[];
  componentOf: Map<Finding, Component>;
  moving?: MoveOptions;
}

export async function proposeFix(options: FixOptions = {}): Promise<ProposedFix> {
  const { paths = [], user, exclude, only = [...FIX_KINDS] } = options;
  const discovery = await discoverConfigs({ paths, user, exclude, agent: true });
  const { configs } = discovery;
  const asRead = new Drafts(discovery);
  const projects = projectsOf(paths, discovery);
  const policy = await loadPolicyAndBaseline(options, ...policyFoldersOf(projects, discovery));
  const collection = await collectServers(discovery.servers, consentOf(options, policy.policies), options);
  const agent = await withAgentCode(discovery.agent);
  const ownSecrets = secretsOfComponents(agent?.components ?? []);
  const { servers } = collection;
  const redactor = alsoHiding(collection.redactor, ownSecrets);
  const setups = setupsOf(servers);
  const skills = discovery.skills.map((skill) => ({ skill }));
  const evaluation = await evaluateAll({ servers, setups, configs, skills, agent }, policy);
  const { findings, ignored } = evaluation;

  const place = options.storeSecrets;
  const taken = place ? listSecrets().map(({ name }) => name) : [];

  /** With `failures`, the secrets are stored already, and the moves that failed are left out. */
  async function propose(
    chosen?: readonly string[],
    failures?: MoveOptions["failures"],
  ): Promise<ProposedFix> {
    const plan: Plan = {
      drafts: asRead.unedited(),
      isChosen: (id) => chosen?.includes(id) ?? true,
      manual: [],
      notes: [],
      relaunched: new Set(),
      guarded: new Set(),
    };
    const moving = place && { place, taken, failures };
    const moves = await applyRemedies(
      plan,
      { collection, setups, findings, componentOf: evaluation.componentOf, moving },
      options,
    );
    plan.manual.push(
      ...findings.filter(({ remedy, severity }) => !remedy && severity !== "info").map(manualStepOf),
    );
    const lockfiles = projects.map((project) => join(project, LOCKFILE_NAME));
    plan.notes.push(
      ...(await staleLockNotes(plan, options.lockfile ? [resolve(options.lockfile)] : lockfiles)),
      ...guardNotes(plan, configs),
      ...variableNotes(plan, configs),
      ...(only.includes("flows") ? uncheckedFlowNotes(servers) : []),
      ...(ignored.length > 0 ? [`Left as your policy asks: ${counted(ignored.length, "finding")}.`] : []),
      ...(servers.length === 0 && !agent?.components.length
        ? ['No MCP server was found. "toolward discover" says where it looked.']
        : []),
      ...policy.notes,
      ...evaluation.notes,
    );
    const report = redactor.report<FixReport>({
      ...(await reportPlan(plan, [...discovery.servers.flatMap(secretsOfServer), ...ownSecrets], redactor)),
      gaps: [...discovery.gaps, ...collection.gaps, ...evaluation.gaps, ...gapsOf(failures)].map(shownGap),
    });
    async function storeAndWrite(): Promise<Redacted<FixReport>> {
      if (!place || failures) return redactor.report(await write(plan, moves, report, paths));
      const checking = { ...options, ...consentOf(options, policy.policies) };
      return (await propose(chosen, await storeAndCheck(moves, place, checking))).write();
    }
    return { report, write: storeAndWrite, choose: (ids) => propose(ids) };
  }
  return propose();
}

/** Takes back the latest fix; with `paths`, the latest that concerns them. */
export async function undoFix(paths: readonly string[] = []): Promise<Redacted<UndoReport>> {
  return redactReport(await undoLatest(realPaths(paths)));
}

/** Edits in place come first: removals and the guard's wrapper move the values that findings point at. */
async function applyRemedies(plan: Plan, context: FixContext, options: FixOptions): Promise<Move[]> {
  const { collection, setups, findings, componentOf, moving } = context;
  const { only = [...FIX_KINDS], minCalls = MIN_CALLS, user, paths = [] } = options;
  const due = (kind: FixKind, remedy: Remedy["kind"]): Finding[] =>
    only.includes(kind) ? findings.filter((finding) => finding.remedy?.kind === remedy) : [];
  const tasks = (kind: FixKind, remedy: Remedy["kind"]): Task[] =>
    due(kind, remedy).flatMap((finding) => {
      const server = collection.servers.find((each) => each === componentOf.get(finding)?.data)?.declared;
      return isConfigured(server) ? { finding, server } : [];
    });

  const declared = collection.servers.map((server) => server.declared);
  const secrets = tasks("secrets", "replace-secret");
  await replaceSecrets(
    plan,
    moving ? [] : secrets,
    new VariableNames(declared, reservedVariables(), process.env),
  );
  const versions = new VersionFinder(Boolean(options.health || options.network), collection.redactor);
  await pinPackages(plan, tasks("pins", "pin-package"), versions).finally(() => versions.close());
  await removeAutoApprovals(plan, tasks("approvals", "remove-auto-approval"));
  await removeSettings(plan, due("approvals", "remove-setting"));
  const moves = moving ? await moveSecrets(plan, secrets, moving) : [];
  const includesUser = user ?? paths.length === 0;
  await coverFlows(plan, due("flows", "disable-tools"), setups, {
    remedy: options.flows,
    includesUser,
  });
  if (only.includes("unused")) await dropUnusedTools(plan, recordedUse(collection), minCalls);
  await restrictPermissions(plan, due("permissions", "restrict-permissions"));
  return moves;
}

function gapsOf(failures: MoveOptions["failures"] = new Map()): Gap[] {
  const reason = `The secrets of ${counted(failures.size, "server")} could not be moved.`;
  return failures.size > 0 ? [{ code: "not-edited", reason, named: true }] : [];
}

/** Records go by name, and a namesake that runs something else may be used quite differently. */
function recordedUse({ servers, redactor }: ServerCollection): Map<Configured, ServerUsage> {
  const byName = new Map(usageReport().servers.map((usage) => [usage.name, usage]));
  const recorded = new Map<Configured, ServerUsage>();
  for (const { declared } of servers) {
    const usage = byName.get(declared.name);
    if (!usage || !isConfigured(declared) || declared.disabled || !declared.endpoint) continue;
    if (usage.checkCommand.includes(pinnedLaunch(declared.endpoint, redactor))) recorded.set(declared, usage);
  }
  return recorded;
}

async function write(
  { drafts, relaunched }: Plan,
  moves: readonly Move[],
  report: FixReport,
  paths: readonly string[],
): Promise<FixReport> {
  const { changed } = drafts;
  if (changed.length === 0) return report;
  const results = [...(await writeDrafts(changed, realPaths(paths))).values()];
  const files = report.files.map((file, index): FixReport["files"][number] => {
    const { reason, backup } = results[index] ?? {};
    return { ...file, status: reason ? "left-alone" : "written", reason, backup };
  });
  const written = new Set(files.filter(({ status }) => status === "written").map(({ file }) => file));
  const variables = report.variables.filter(({ location }) => written.has(location.file));
  const targets = new Set(changed.filter((_, index) => !results[index]?.reason).map(({ target }) => target));
  const isWritten = ({ origin }: Configured): boolean => targets.has(targetOf(origin.location.file));
  for (const move of moves) if (!isWritten(move.server)) await discard(move);
  for (const server of [...relaunched].filter(isWritten))
    await approveAfterEdit(server, moves.find((move) => move.server === server)?.secrets ?? []);
  const stored = moves
    .filter(({ server }) => isWritten(server))
    .flatMap(({ server, secrets }) => secrets.map(({ name }) => ({ name, server: server.name })));
  return {
    ...report,
    written: written.size > 0,
    files,
    variables,
    stored: stored.length > 0 ? stored : undefined,
  };
}

function realPaths(paths: readonly string[]): string[] {
  return paths.map((path) => targetOf(resolve(path)));
}
