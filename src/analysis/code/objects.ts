import { anyOf } from "./merge.ts";
import { keyed, SPREAD, type Value, type Variable } from "./value.ts";

const MAX_INHERITANCE = 12;
const MAX_MEMBERS = 5_000;

export function read(variable: Variable): Value {
  const { read: current } = variable;
  if (!current) return variable.value;
  // Two modules may import a name from each other.
  variable.read = undefined;
  const value = current();
  variable.read = current;
  return value;
}

/** The object, then all that it inherits from. */
export function lineageOf(object: Value): Value[] {
  const all = [object];
  for (const each of all) {
    if (each.bases && all.length < (object.module ? MAX_MEMBERS : MAX_INHERITANCE)) all.push(...each.bases);
  }
  return all;
}

/** A member that the code stored, and the object that holds it. */
export function lookUp(object: Value, key: string): { value: Value; holder: Value } | undefined {
  for (const holder of object.bases ? lineageOf(object) : [object]) {
    const value = ownMember(holder, key);
    if (value) return { value, holder };
  }
  return undefined;
}

function ownMember({ items, fields, module, isDictionary }: Value, key: string): Value | undefined {
  if (!items) return fields?.get(key);
  const item = items.findLast((each) => each.key === key) ?? (isDictionary ? undefined : items[Number(key)]);
  const variable = item ? undefined : module?.scope.variables.get(key);
  return variable ? read(variable) : item;
}

/** All members that have a name, with those of a module's `export *`. */
export function entriesOf(object: Value): Value[] {
  if (!object.module) return (object.items ?? []).filter(({ key }) => key !== SPREAD);
  return lineageOf(object).flatMap(({ items = [], module }) => {
    const variables = [...(module?.scope.variables ?? [])].filter(
      ([key]) => !/^(?:exports|module)$/.test(key),
    );
    return items.length > 0 ? items : variables.map(([key, variable]) => keyed(read(variable), key));
  });
}

/** `replaces`: whether what the member held is certainly gone. */
export function store(object: Value, key: string, value: Value, replaces: (before: Value) => boolean): void {
  const { items } = object;
  const index = items?.findLastIndex((each) => each.key === key) ?? -1;
  const before = items ? items[index] : object.fields?.get(key);
  const stored = keyed(before && !replaces(before) ? anyOf([value, before]) : value, key);
  if (!items) object.fields = (object.fields ?? new Map()).set(key, stored);
  else if (index >= 0) items[index] = stored;
  else if (items.length < MAX_MEMBERS) items.push(stored);
}
