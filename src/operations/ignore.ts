import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { applyPolicies } from "../engine/policy.ts";
import { openEditable } from "../fix/edit/editable.ts";
import { ToolwardError } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { type ExceptionReport, type IgnoreEntry, type LoadedPolicy, POLICY_NAME } from "../model/policy.ts";
import type { Redacted } from "../model/redacted.ts";
import { displayPath, isFolder, isInside, statePath, statOf } from "../platform/paths.ts";
import { matchesWildcard } from "../platform/text/names.ts";
import { listed } from "../platform/text/phrases.ts";
import { requireInsideProject } from "../platform/write-file.ts";
import { allRules } from "../rules/registry.ts";
import { redactReport } from "../secrets/redactor.ts";
import { writeWithBackup } from "../store/backups.ts";
import { makeFolderFor } from "../store/files.ts";
import { readFindings } from "../store/policy/baseline.ts";
import { loadPolicies } from "../store/policy/load.ts";
import { audit } from "./audit.ts";

export interface IgnoreOptions extends Omit<IgnoreEntry, "rule" | "fingerprint"> {
  /** The project's folder. By default the current one, together with the user-level configs. */
  project?: string;
  /** A JSON report that holds the finding. By default the files are audited. */
  report?: string;
  /** The policy file to write to. */
  config?: string;
  dryRun?: boolean;
}

const FINGERPRINT = /^[\da-f]{8,32}$/;

/** Writes an `ignore` entry for the finding with this rule or fingerprint, provided that it would take effect. */
export async function ignoreFinding(
  wanted: string,
  options: IgnoreOptions,
): Promise<Redacted<ExceptionReport>> {
  const { reason, owner, expires, dryRun = false } = options;
  const project = resolve(options.project ?? ".");
  if (!isFolder(project))
    throw new ToolwardError("input", `${options.project} is no folder.`, "Name the project's folder.");
  const { findings, target } = select(wanted, await findingsFor(options), options);
  const entry: IgnoreEntry = JSON.parse(JSON.stringify(redactReport({ ...target, reason, owner, expires })));

  const isInProject =
    project !== homedir() && findings.every(({ location }) => !location || isInside(project, location.file));
  const file = resolve(options.config ?? (isInProject ? join(project, POLICY_NAME) : statePath(POLICY_NAME)));
  if (!options.config) requireInsideProject(file, project);
  const [own, ...outer] = await policiesFrom(file, project);
  const today = new Date().toISOString().slice(0, 10);
  const others = outer.map((policy) => ({ ...policy, ignore: [], severities: {} }));
  const trial = { ...own, ignore: [entry], severities: {} };
  const outcome = applyPolicies(findings, await allRules(), [trial, ...others], today);
  if (outcome.findings.length > 0)
    throw new ToolwardError("input", `Nothing was written, as this would follow: ${outcome.notes.join(" ")}`);

  if (!dryRun) await write(file, entry, own.ignore ?? []);
  return redactReport<ExceptionReport>({
    schemaVersion: 1,
    dryRun,
    file: displayPath(file),
    entry,
    findings: findings.length,
  });
}

/** Those that are ignored already too, so that an entry can be renewed. */
async function findingsFor({ report, project }: IgnoreOptions): Promise<Finding[]> {
  const audited = report ? undefined : await audit({ paths: project ? [project] : [] });
  const findings = audited
    ? [...audited.findings, ...audited.ignored.map(({ finding }) => finding)]
    : readFindings(report ?? "");
  return findings
    .filter(({ subject }) => subject)
    .map(({ location, ...finding }) => ({
      ...finding,
      location: location && { ...location, file: resolve(location.file) },
    }));
}

function select(
  wanted: string,
  all: readonly Finding[],
  { server, subject }: IgnoreOptions,
): { findings: Finding[]; target: Omit<IgnoreEntry, "reason"> } {
  const isFingerprint = FINGERPRINT.test(wanted);
  const findings = all.filter(
    (each) =>
      (isFingerprint ? each.fingerprint?.startsWith(wanted) : each.rule === wanted) &&
      matchesWildcard(server ?? "*", each.server ?? "") &&
      matchesWildcard(subject ?? "*", each.subject.name),
  );
  const [first] = findings;
  if (!first) {
    const hint =
      'Name a rule or a fingerprint from "toolward audit". If the finding takes --spawn or the like, save that audit with --json --out FILE and add --report FILE.';
    throw new ToolwardError("input", `No finding matches "${wanted}".`, hint);
  }
  const only = (flag: string, given: string | undefined, of: (finding: Finding) => string | undefined) => {
    const names = [...new Set(findings.map(of))];
    if (given !== undefined || names.length === 1) return given ?? names[0];
    const message = `${wanted} is found on ${listed(
      names.map((name) => name ?? "a whole set-up"),
      8,
    )}.`;
    throw new ToolwardError("usage", message, `Choose with ${flag} NAME, or take all with ${flag} "*".`);
  };
  const { rule, fingerprint } = first;
  if (isFingerprint)
    return {
      findings: findings.filter((each) => each.fingerprint === fingerprint),
      target: { rule, server: first.server, fingerprint },
    };
  // The name of a config is a path, which differs from one checkout to the next.
  const nameOf = ({ subject: { kind, name } }: Finding) =>
    kind === "server" || kind === "config" ? undefined : name;
  const target = { rule, server: only("--server", server, (each) => each.server) };
  return { findings, target: { ...target, subject: only("--subject", subject, nameOf) } };
}

/** The policy in `file`, be it new, and those beyond it. */
async function policiesFrom(file: string, project: string): Promise<[LoadedPolicy, ...LoadedPolicy[]]> {
  const name = displayPath(file);
  const { policies } = await loadPolicies(undefined, file === join(project, POLICY_NAME) ? [project] : []);
  const at = policies.findIndex((policy) => policy.file === name);
  const chain = at < 0 && statOf(file) ? (await loadPolicies(file, [])).policies : [];
  const [own = { file: name }, ...bases] = at < 0 ? chain : policies.slice(at);
  return [own, ...bases, ...(at < 0 ? policies : [])];
}

/** An entry for the same findings is replaced. Comments and layout stay. */
async function write(file: string, entry: IgnoreEntry, earlier: readonly IgnoreEntry[]): Promise<void> {
  const purpose = "ignore";
  if (!statOf(file)) {
    if (file === statePath(POLICY_NAME)) makeFolderFor(file);
    const after = Buffer.from(`${JSON.stringify({ ignore: [entry] }, null, 2)}\n`);
    return void (await writeWithBackup(file, { before: null, after, purpose }));
  }
  const keys = ["rule", "fingerprint", "server", "subject"] as const;
  const at = earlier.findIndex((each) => keys.every((key) => each[key] === entry[key]));
  const config = await openEditable(file);
  const value = { ...entry };
  config.apply([
    at < 0 ? { kind: "insert", path: ["ignore"], value } : { kind: "set", path: ["ignore", at], value },
  ]);
  await writeWithBackup(file, { before: config.original, after: config.bytes(), purpose });
}
