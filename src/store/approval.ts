import type { Approval, Approved } from "../model/approval.ts";
import { hashDefinition } from "../model/hash.ts";
import { isObject } from "../model/json.ts";
import type { Surface } from "../model/surface.ts";
import { compareText } from "../platform/text/order.ts";
import { createRedactor, type Redactor } from "../secrets/redactor.ts";

/**
 * What would be stored of a server, from its lists as they were sent. Lists that are left out stay unapproved.
 * Resources other than apps are never pinned: they are data, and change in honest use.
 */
export function approvalOf(launch: string, seen: Partial<Surface>, redactor: Redactor): Approval {
  const approve = (name: string, definition: unknown): Approved => approved(name, definition, redactor);
  const { instructions, tools, prompts, resourceTemplates, skills, apps } = seen;
  return {
    launch,
    instructions: instructions ? [approve("instructions", instructions)] : [],
    tools: tools?.map((tool) => approve(tool.name, tool)).sort(byNameAndHash),
    prompts: prompts?.map((prompt) => approve(prompt.name, prompt)).sort(byNameAndHash),
    resourceTemplates: resourceTemplates?.map((each) => approve(each.uriTemplate, each)).sort(byNameAndHash),
    skills: skills?.map((skill) => approve(skill.uri, skill)).sort(byNameAndHash),
    apps: apps?.map((app) => approve(app.uri, app)).sort(byNameAndHash),
  };
}

export function approved(name: string, definition: unknown, redactor: Redactor): Approved {
  return {
    name: redactor.text(name),
    hash: hashDefinition(definition),
    definition: withSortedKeys(redactor.json(definition)),
  };
}

/** `current`, keeping the parts of `earlier` that this run did not see. */
export function renewed(earlier: Approval | undefined, current: Approval): Approval {
  return {
    launch: current.launch,
    settings: current.settings ?? earlier?.settings,
    instructions: renewedList(earlier?.instructions, current.instructions),
    tools: renewedList(earlier?.tools, current.tools),
    prompts: renewedList(earlier?.prompts, current.prompts),
    resourceTemplates: renewedList(earlier?.resourceTemplates, current.resourceTemplates),
    skills: renewedList(earlier?.skills, current.skills),
    apps: renewedList(earlier?.apps, current.apps),
    withCapabilities: current.withCapabilities ?? earlier?.withCapabilities,
    behaviour: current.behaviour ?? earlier?.behaviour,
    code: current.code ?? earlier?.code,
  };
}

/** What only the guard has seen stays approved, until `current` shows it too or brings a new definition of it. */
function renewedList(
  earlier: Approved[] | undefined,
  current: Approved[] | undefined,
): Approved[] | undefined {
  // An earlier version may have missed a secret in a definition.
  if (!current)
    return earlier?.map((each) => ({ ...each, definition: createRedactor().json(each.definition) }));
  if (!earlier) return current;
  const [hashesBefore, hashesNow] = [earlier, current].map((list) => new Set(list.map(({ hash }) => hash)));
  const redefined = new Set(current.filter(({ hash }) => !hashesBefore?.has(hash)).map(({ name }) => name));
  const kept = earlier.filter(
    ({ guardOnly, name, hash }) => guardOnly && !hashesNow?.has(hash) && !redefined.has(name),
  );
  return [...current, ...kept].sort(byNameAndHash);
}

/** `list` with a definition that the guard saw. What `inspect` or `audit` saw under that name stays beside it. */
export function withGuardObservation(list: readonly Approved[], observed: Approved): Approved[] {
  if (list.some(({ hash }) => hash === observed.hash)) return [...list];
  const others = list.filter(({ name, guardOnly }) => !guardOnly || name !== observed.name);
  return [...others, observed].sort(byNameAndHash);
}

export function isApproval(value: unknown): value is Approval {
  if (!isObject(value) || typeof value.launch !== "string") return false;
  const { instructions, tools, prompts, resourceTemplates, skills, apps, behaviour, code, settings } = value;
  return (
    (settings === undefined || isObject(settings)) &&
    [instructions, tools, prompts, resourceTemplates, skills, apps].every((list) =>
      isAbsentOrListOf(list, isApproved),
    ) &&
    [behaviour, code].every((list) => isAbsentOrListOf(list, (phrase) => typeof phrase === "string"))
  );
}

export function isApproved(value: unknown): value is Approved {
  return isObject(value) && typeof value.name === "string" && typeof value.hash === "string";
}

function isAbsentOrListOf(list: unknown, isMember: (member: unknown) => boolean): boolean {
  return list === undefined || (Array.isArray(list) && list.every(isMember));
}

function byNameAndHash(a: Approved, b: Approved): number {
  return compareText(a.name, b.name) || compareText(a.hash, b.hash);
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}
