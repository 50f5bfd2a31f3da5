import type { Approval, Approved, LaunchSettings } from "../../model/approval.ts";
import type { Change } from "../../model/drift.ts";
import type { DiffPart, Subject, SubjectKind } from "../../model/finding.ts";
import { canonicalJson } from "../../model/hash.ts";
import { formatPath, isObject, type JsonPath } from "../../model/json.ts";
import type { ToolChanges, ToolHash } from "../../model/screen.ts";
import { groupBy } from "../../platform/text/order.ts";
import { wordDiff } from "../../platform/text/word-diff.ts";
import { newInCode } from "./code.ts";

const MAX_FIELDS_SHOWN = 20;

/** How a server differs from its approval. Parts that either side lacks are not compared. */
export function changesSince(approval: Approval, current: Approval, serverName: string): Change[] {
  const server: Subject = { kind: "server", name: serverName };
  return [
    ...launchChanges(approval, current, server),
    ...listChanges("instructions", approval.instructions, current.instructions),
    ...listChanges("tool", approval.tools, current.tools),
    ...listChanges("prompt", approval.prompts, current.prompts),
    ...listChanges("template", approval.resourceTemplates, current.resourceTemplates),
    ...listChanges("skill", approval.skills, current.skills),
    ...listChanges("resource", approval.apps, current.apps),
    ...additions(approval, current, server),
  ];
}

/** One change at most. It has `fields` when only the settings differ. */
function launchChanges(before: Approval, after: Approval, subject: Subject): Change[] {
  const change = { subject, aspect: "launch", change: "changed" } as const;
  const { fields, diff } =
    before.settings && after.settings
      ? settingChanges(before.settings, after.settings)
      : { fields: [], diff: [] };
  if (before.launch === after.launch) return fields.length > 0 ? [{ ...change, fields, diff }] : [];
  const ofSettings: DiffPart[] = diff.length > 0 ? [{ change: "same", text: "\n" }, ...diff] : [];
  return [{ ...change, fields: [], diff: [...wordDiff(before.launch, after.launch), ...ofSettings] }];
}

function settingChanges(before: LaunchSettings, after: LaunchSettings): Pick<Change, "fields" | "diff"> {
  const isLooser = before.sandbox && !after.sandbox?.every((grant) => isCovered(grant, before.sandbox ?? []));
  const shown = (settings: LaunchSettings) => ({
    ...comparable(settings, after),
    sandbox: isLooser ? (settings.sandbox && ["--sandbox", ...settings.sandbox])?.join(" ") : undefined,
  });
  return differences(shown(before), shown(after));
}

/** Writing includes reading. A folder does not stand for those in it, as they may be links. */
function isCovered(grant: string, approved: readonly string[]): boolean {
  return approved.includes(grant) || approved.includes(grant.replace(/^--sandbox-read /, "--sandbox-write "));
}

/** A script that is not there, as before a build, runs nothing. An env file is often kept out of a checkout. */
function comparable({ envFiles, ...settings }: LaunchSettings, current: LaunchSettings): LaunchSettings {
  const present = Object.entries(settings.scripts ?? {}).filter(([file]) => current.scripts?.[file]);
  const fromFiles = Object.keys(current.envFiles ?? {}).flatMap((file) =>
    Object.entries(envFiles?.[file] ?? {}).map(([name, value]) => [`${name} (${file})`, value]),
  );
  const { headers = {}, sources = {}, secrets = {} } = settings;
  const env = { ...settings.env, ...Object.fromEntries(fromFiles) };
  return { ...settings, env, headers, sources, secrets, scripts: Object.fromEntries(present) };
}

/** Only what is new counts: a server that does less than was approved is no concern. */
function additions(before: Approval, after: Approval, subject: Subject): Change[] {
  const added = {
    behaviour: before.behaviour && after.behaviour?.filter((phrase) => !before.behaviour?.includes(phrase)),
    code: before.code && after.code && newInCode(before.code, after.code),
  };
  return (["behaviour", "code"] as const).flatMap((aspect) =>
    (added[aspect] ?? []).map(
      (text): Change => ({ subject, aspect, change: "added", fields: [], diff: [{ change: "added", text }] }),
    ),
  );
}

/** The names under which two lists hold other definitions, with what each holds. Order does not matter. */
function differingNames<T extends ToolHash>(
  before: readonly T[],
  after: readonly T[],
): { name: string; earlier: T[]; later: T[] }[] {
  const [was, is] = [groupBy(before, ({ name }) => name), groupBy(after, ({ name }) => name)];
  const hashesOf = (list: T[]): string => String(list.map(({ hash }) => hash).sort());
  return [...new Set([...is.keys(), ...was.keys()])]
    .map((name) => ({ name, earlier: was.get(name) ?? [], later: is.get(name) ?? [] }))
    .filter(({ earlier, later }) => hashesOf(earlier) !== hashesOf(later));
}

/** By name, sorted. A name that is listed twice has changed when any of its definitions has. */
export function compareTools(before: readonly ToolHash[], after: readonly ToolHash[]): ToolChanges {
  const changes: ToolChanges = { added: [], removed: [], changed: [] };
  for (const { name, earlier, later } of differingNames(before, after))
    changes[kindOfChange(earlier[0], later[0])].push(name);
  for (const names of Object.values(changes)) names.sort();
  return changes;
}

/** Any approved definition passes, so a second one under an approved name counts as changed. */
export function listChanges(
  kind: SubjectKind,
  before?: readonly Approved[],
  after?: readonly Approved[],
): Change[] {
  if (!before || !after) return [];
  const approvedHashes = new Set(before.map(({ hash }) => hash));
  const changeOf = (name: string, earlier: unknown, later: unknown): Change => ({
    subject: { kind, name },
    aspect: "definition",
    // A server always has instructions, if only empty ones.
    change: kind === "instructions" ? "changed" : kindOfChange(earlier, later),
    ...differences(earlier, later),
  });
  return differingNames(before, after).flatMap(({ name, earlier, later }) =>
    later.length > 0
      ? later
          .filter(({ hash }) => !approvedHashes.has(hash))
          .map(({ definition }) => changeOf(name, earlier[0]?.definition, definition))
      : earlier
          .filter(({ guardOnly }) => !guardOnly)
          .map(({ definition }) => changeOf(name, definition, undefined)),
  );
}

function kindOfChange(before: unknown, after: unknown): Change["change"] {
  if (before === undefined) return "added";
  return after === undefined ? "removed" : "changed";
}

function differences(before: unknown, after: unknown): Pick<Change, "fields" | "diff"> {
  const isOneSided = before === undefined || after === undefined;
  if (isOneSided) return { fields: [], diff: wordDiff(summaryOf(before), summaryOf(after)) };
  const leaves = [...differingLeaves(before, after, [])];
  const diff = leaves.slice(0, MAX_FIELDS_SHOWN).flatMap(({ field, earlier, later }, index): DiffPart[] => {
    const label = `${index > 0 ? "\n" : ""}${field}: `;
    return [...(field ? [{ change: "same" as const, text: label }] : []), ...wordDiff(earlier, later)];
  });
  return { fields: leaves.map(({ field }) => field).filter(Boolean), diff };
}

function summaryOf(definition: unknown): string {
  return textOf(
    isObject(definition) ? (definition.description ?? definition.frontmatter ?? definition.csp) : definition,
  );
}

interface Leaf {
  field: string;
  earlier: string;
  later: string;
}

function* differingLeaves(before: unknown, after: unknown, path: JsonPath): Generator<Leaf> {
  if (isObject(before) && isObject(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      const [earlier, later] = [before, after].map((side) =>
        Object.hasOwn(side, key) ? side[key] : undefined,
      );
      yield* differingLeaves(earlier, later, [...path, key]);
    }
  } else if (JSON.stringify(before) !== JSON.stringify(after)) {
    yield { field: formatPath(path), earlier: textOf(before), later: textOf(after) };
  }
}

function textOf(value: unknown): string {
  if (value === undefined) return "";
  return typeof value === "string" ? value : canonicalJson(value);
}
