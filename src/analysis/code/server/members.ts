import { HARMLESS } from "../facts.ts";
import { anyOf } from "../merge.ts";
import { entriesOf } from "../objects.ts";
import { cleared, constant, joined, keyed, known, taintIn, UNKNOWN, type Value } from "../value.ts";
import { notePrivate, TOOL_NAME } from "./checks.ts";
import { ARGUMENTS, type Context, fieldOf, partOf } from "./context.ts";
import { baseName } from "./locations.ts";

const MAX_ENTRIES = 300;
const METHOD = /^(?:get|set|has|keys|values|items|entries|forEach|update)$/;

/** The members of texts, paths and URLs. */
const MEMBERS: [RegExp, (owner: Value, name: string, context: Context) => Value | undefined][] = [
  [/^(?:href|value)$/, ({ text, taints }) => known(text, taints)],
  [/^(?:length|size|port|protocol|scheme)$/, (owner) => cleared(partOf(owner, "number"), HARMLESS)],
  [/^(?:hostname|host|netloc|origin)$/, (owner) => partOf(owner, "host")],
  [
    /^is_(?:private|global|loopback|link_local|reserved)$/,
    (owner, _, context) => notePrivate(context, owner),
  ],
  [/^(?:parents?|parts)$/, (owner, name) => partOf(owner, name)],
  [/^(?:pathname|search)$/, (owner) => joined([known("/"), partOf(owner, "path")], "")],
  [/^(?:name|stem|suffix)$/, (owner) => (isPath(owner) ? baseName(owner) : undefined)],
];

/** A member of one of the code's own objects that is not there, or whose name is not known. */
export function missingMember(context: Context, { name }: Value, owner: Value, key: Value): Value {
  const { flow } = context;
  const unknown = { ...known(UNKNOWN), name };
  if (key.literal === undefined) return anyEntry(context, owner, key) ?? unknown;
  if (key.text === "length" && !owner.isDictionary)
    return { ...unknown, implies: owner.isFilled?.value.implies };
  const unnamed = owner.items?.filter((item) => item.key?.includes("${")) ?? [];
  // A loop may have copied all arguments under their own names.
  const isCopy = (item: Value) => item.taints.some(({ detail }) => detail === ARGUMENTS);
  if (unnamed.length > 0 && !METHOD.test(key.text))
    return uncertain(unnamed.map((item) => (isCopy(item) ? flow.member(keyed(item), key) : item)));
  return owner.isDictionary && !owner.bases && flow.isFresh(owner) ? constant(null) : unknown;
}

export function memberOfArgument(context: Context, owner: Value, key: Value): Value {
  const name = key.text;
  if (key.literal === undefined) return known(UNKNOWN, owner.taints);
  if (typeof key.literal === "number") return partOf(owner, name.replace("-", "last"));
  const isField = owner.taints.every(
    ({ detail, before }) =>
      detail === ARGUMENTS || (!before && !detail.includes("#") && context.declares(`${detail}.${name}`)),
  );
  const member = isField
    ? undefined
    : MEMBERS.find(([pattern]) => pattern.test(name))?.[1](owner, name, context);
  const taints = owner.taints.map((taint) =>
    taint.detail.length < 100 ? { ...taint, detail: `${taint.detail}.${name}` } : taint,
  );
  return member ?? known(UNKNOWN, taints);
}

function isPath({ name, taints }: Value): boolean {
  return name === "pathlib.Path()" || taints.some(({ before, cleared }) => before || cleared);
}

function anyEntry({ run }: Context, owner: Value, key: Value): Value | undefined {
  const entries = entriesOf(owner).slice(0, MAX_ENTRIES);
  const names = taintIn(key, TOOL_NAME)
    ? entries.flatMap((each) => (each.key?.includes("${") ? [] : (each.key ?? [])))
    : [];
  for (const name of names) run?.names.add(name);
  // While the tool's name is open, only the names are wanted.
  return entries.length === 0 || names.length > 0 ? undefined : uncertain(entries);
}

function uncertain(values: Value[]): Value {
  return { ...anyOf(values), key: undefined, truth: undefined, literal: undefined };
}

/** A member of something that a library made. `value` is what is known of it by its name alone. */
export function memberOfLibraryValue(value: Value, owner: Value, key: Value): Value {
  // A member of an enum, a URL and a compiled pattern.
  if (/^(?:value|href)$/.test(key.text) && owner.text !== UNKNOWN) return owner;
  if (key.text === "__name__" && owner.closure) return constant(owner.closure.definition.name ?? "");
  if (key.text === "shape" && owner.call) return owner;
  if (key.text === "stdin" && owner.call) return { ...value, call: owner.call };
  const given = fieldOf(owner.call && owner, key.text);
  if (given) return keyed(given);
  // What a server keeps in its context is the code's own.
  return {
    ...value,
    taints: [],
    isImported: value.isImported && !/^(?:lifespan_context|state)$/.test(key.text),
  };
}
