import { childOf, type TreeNode } from "../../collect/discover/formats/tree.ts";
import { canonicalJson } from "../../model/hash.ts";
import { isObject, type JsonPath, listOf } from "../../model/json.ts";
import type { Edit } from "./text.ts";

/** Whether the new document means what the old one did, but for the edit. A YAML alias is one way it may not. */
export function isSameExceptAt(
  before: TreeNode | undefined,
  after: TreeNode | undefined,
  edit: Edit,
): boolean {
  const [step = "", ...rest] = edit.path;
  const [was, is] = [childOf(before, step), childOf(after, step)];
  // In a large file nearly everything is untouched, which is far quicker to see in the trees themselves.
  if (rest.length > 0 && was && is && isSame(before, after, step))
    return isSameExceptAt(was, is, { ...edit, path: rest });
  const expected = edited(plain(before), edit.path, edit);
  return canonicalJson(withoutEmptyMaps(expected)) === canonicalJson(withoutEmptyMaps(plain(after)));
}

export function isSame(a: TreeNode | undefined, b: TreeNode | undefined, except?: string | number): boolean {
  if (a?.kind === "list" && b?.kind === "list")
    return (
      a.items.length === b.items.length &&
      a.items.every((each, at) => at === except || isSame(each, b.items[at]))
    );
  if (a?.kind !== "map" || b?.kind !== "map")
    return a?.kind === "scalar" && b?.kind === "scalar" && a.value === b.value;
  for (const [key, each] of a.members) if (key !== except && !isSame(each, b.members.get(key))) return false;
  return a.members.size === b.members.size;
}

export function plain(node: TreeNode | undefined): unknown {
  if (node?.kind === "list") return node.items.map(plain);
  if (node?.kind === "map")
    return Object.fromEntries([...node.members].map(([key, each]) => [key, plain(each)]));
  return node?.value;
}

function edited(data: unknown, [step, ...rest]: JsonPath, edit: Edit): unknown {
  if (step === undefined) {
    if (edit.kind !== "insert") return edit.kind === "set" ? edit.value : undefined;
    const list = listOf(data);
    return list.toSpliced(edit.index ?? list.length, 0, edit.value);
  }
  if (Array.isArray(data) && typeof step === "number") {
    const item = edited(data[step], rest, edit);
    return item === undefined ? data.toSpliced(step, 1) : data.toSpliced(step, 1, item);
  }
  if (!isObject(data)) return edit.kind === "remove" ? data : { [step]: edited(undefined, rest, edit) };
  return { ...data, [step]: edited(Object.hasOwn(data, step) ? data[step] : undefined, rest, edit) };
}

/** In TOML a table that has no header of its own goes with its last key. */
function withoutEmptyMaps(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withoutEmptyMaps);
  if (!isObject(data)) return data;
  const members = Object.entries(data)
    .map(([key, each]) => [key, withoutEmptyMaps(each)])
    .filter(([, each]) => each !== undefined);
  return members.length > 0 ? Object.fromEntries(members) : undefined;
}
