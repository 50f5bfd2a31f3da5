import { dirname, resolve } from "node:path";
import { shownValue } from "../../analysis/agent/secrets.ts";
import { isTelling } from "../../analysis/agent/variables.ts";
import { listChanges } from "../../analysis/changes/compare.ts";
import type { AgentComponent, AgentSetup } from "../../model/agent.ts";
import type { LockedComponent, Lockfile } from "../../model/approval.ts";
import type { ComponentChange } from "../../model/drift.ts";
import { statOf } from "../../platform/paths.ts";
import { groupBy } from "../../platform/text/order.ts";
import { createRedactor } from "../../secrets/redactor.ts";
import { approved } from "../../store/approval.ts";
import { portablePath } from "../../store/launch-text.ts";

export interface ComponentComparison {
  /** What the lockfile holds once it is written: what is there now, and the entries that this run did not see. */
  entries: LockedComponent[];
  changes: ComponentChange[];
  /** How many a lockfile without `components` leaves out. */
  uncovered: number;
}

/**
 * What runs and what redirects or loosens, beside what the lockfile at `file` approves.
 * `launchFields` changed for a server. An env file can serve both, and its change is reported once.
 */
export function compareComponents(
  setup: AgentSetup | undefined,
  lockfile: Lockfile | undefined,
  file: string,
  launchFields: readonly string[],
): ComponentComparison {
  const isReported = ({ name, file }: LockedComponent): boolean =>
    launchFields.some((field) => field === `env.${name} (${file.replace(/^\.\//, "")})`);
  const folder = dirname(file);
  const keyOf = ({ file, kind, name }: LockedComponent): string => JSON.stringify([file, kind, name]);
  const groups = groupBy(setup?.components.filter(isPinned) ?? [], ({ location, kind, name }) =>
    JSON.stringify([location.file, kind, name]),
  );
  const current = [...groups.values()].map((group) => ({
    first: group[0] as AgentComponent,
    entry: entryOf(group, folder),
  }));
  const earlier = new Map(lockfile?.components?.map((entry) => [keyOf(entry), entry]));
  const lockedFiles = new Set([...earlier.values()].map((entry) => entry.file));

  const changes = current.flatMap(({ first, entry }): ComponentChange[] => {
    const locked = earlier.get(keyOf(entry));
    earlier.delete(keyOf(entry));
    // A project's lockfile knows nothing of each user's own hooks.
    const isItsConcern = lockfile?.components && (entry.file.startsWith("./") || lockedFiles.has(entry.file));
    if (!isItsConcern || isReported(entry)) return [];
    const [change] = listChanges(entry.kind, locked ? [locked] : [], [entry]);
    return change ? [{ ...change, location: first.location, component: first }] : [];
  });
  const read = new Set(setup?.files.map((each) => portablePath(each, folder)));
  const isGone = (entry: LockedComponent): boolean =>
    read.has(entry.file) ||
    (setup !== undefined && entry.file.startsWith("./") && !statOf(resolve(folder, entry.file)));
  const unseen = groupBy([...earlier.values()], isGone);
  const location = { file, line: 1, column: 1 };
  const removed = (unseen.get(true) ?? []).flatMap((entry) =>
    isReported(entry) ? [] : listChanges(entry.kind, [entry], []).map((change) => ({ ...change, location })),
  );
  return {
    entries: [...(unseen.get(false) ?? []), ...current.map(({ entry }) => entry)],
    changes: [...changes, ...removed],
    uncovered:
      lockfile && !lockfile.components
        ? current.filter(({ entry }) => entry.file.startsWith("./")).length
        : 0,
  };
}

/** Instructions change in every pull request, and an untracked file is in no other checkout. */
function isPinned(component: AgentComponent): boolean {
  if (component.setBy === "user" && component.project !== undefined) return false;
  if (component.kind === "setting") return isTelling(component);
  return (
    component.kind === "hook" ||
    (component.kind === "plugin" && Boolean(component.isRequested && !component.isOff))
  );
}

/** Secrets are hidden before the hash is taken, and by this component's words alone, so every machine agrees. */
function entryOf(group: readonly AgentComponent[], folder: string): LockedComponent {
  const { kind, name, client, location } = group[0] as AgentComponent;
  const redactor = createRedactor();
  const lines = group.flatMap((each) => {
    const matcher = each.kind === "hook" && each.matcher ? `[${each.matcher}] ` : "";
    const rules = each.kind === "setting" ? each.rules : undefined;
    return each.values.map((value, at) => {
      const lead = rules ? `${rules[at]?.decision} ` : value.key ? `${value.key}=` : matcher;
      return redactor.text(lead + shownValue(value)).replaceAll("\r\n", "\n");
    });
  });
  // What a package manager installs has a lockfile of its own, and may be missing in CI.
  const scripts = group
    .flatMap((each) => (each.kind === "hook" ? each.scripts : []))
    .filter((script) => !/[\\/](?:node_modules|\.?venv)[\\/]/.test(script.location.file))
    .map((script) => [portablePath(script.location.file, folder), script.hash]);
  const definition = { description: lines.sort().join("\n"), ...Object.fromEntries(scripts) };
  return { kind, client, file: portablePath(location.file, folder), ...approved(name, definition, redactor) };
}
