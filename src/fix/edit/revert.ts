import { diffArrays } from "diff";
import { canonicalJson } from "../../model/hash.ts";
import { formatPath, isObject, type JsonObject, type JsonPath } from "../../model/json.ts";
import { openEditable } from "./editable.ts";
import type { Edit, Value } from "./text.ts";
import { plain } from "./verify.ts";

/** One value before an edit, after it, and as others have left it since. */
interface Versions<T = unknown> {
  before: T;
  after: T;
  current: T;
}

type Step = Edit | { kind: "keep"; path: JsonPath };

const COMMAND_KEYS = ["command", "cmd"];
const LAUNCH_KEYS = [...COMMAND_KEYS, "args", "arguments"];

/**
 * Takes an edit out of a config that has changed since. It goes by values, because clients lay their files
 * out anew. `kept` names the places that were changed again, and so stay as they are.
 */
export async function revert(
  file: string,
  versions: Versions<Buffer>,
): Promise<{ bytes: Buffer; kept: string[] }> {
  const config = await openEditable(file, versions.current);
  const dataOf = async (bytes: Buffer): Promise<unknown> =>
    plain((await openEditable(file, bytes)).get([])?.node) ?? {};
  const [before, after] = [await dataOf(versions.before), await dataOf(versions.after)];
  const current = plain(config.get([])?.node) ?? {};
  const steps = [before, after, current].every(isObject)
    ? [...inMap({ before, after, current } as Versions<JsonObject>, [])]
    : [...inValue({ before, after, current }, [])];
  config.apply(steps.filter((step) => step.kind !== "keep"));
  const kept = steps.filter(({ kind }) => kind === "keep").map(({ path }) => formatPath(path));
  return { bytes: config.bytes(), kept };
}

function* inValue({ before, after, current }: Versions, path: JsonPath): Generator<Step> {
  if (isSame(before, after) || isSame(before, current)) return;
  const isOurs = isSame(after, current);
  if (isOurs && before === undefined) yield { kind: "remove", path };
  else if (isObject(current) && [before, after].every((each) => each === undefined || isObject(each)))
    yield* inMap({ before: before ?? {}, after: after ?? {}, current } as Versions<JsonObject>, path);
  else if (
    Array.isArray(current) &&
    [before, after].every((each) => each === undefined || Array.isArray(each))
  )
    yield* inList({ before: before ?? [], after: after ?? [], current } as Versions<unknown[]>, path);
  else if (isOurs) yield { kind: "set", path, value: before as Value };
  // What was removed since took the edit with it.
  else if (current !== undefined) yield { kind: "keep", path };
}

function* inMap(maps: Versions<JsonObject>, path: JsonPath): Generator<Step> {
  const at = (key: string): Versions => {
    const [before, after, current] = [maps.before, maps.after, maps.current].map((map) =>
      Object.hasOwn(map, key) ? map[key] : undefined,
    );
    return { before, after, current };
  };
  const launch = LAUNCH_KEYS.map(at);
  // Half of a wrapper would start nothing, so a new command goes whole or not at all.
  const keepsLaunch =
    COMMAND_KEYS.map(at).some(({ before, after }) => !isSame([before].flat()[0], [after].flat()[0])) &&
    launch.some(({ after, current }) => !isSame(after, current)) &&
    launch.some(({ before, current }) => !isSame(before, current));
  if (keepsLaunch) yield { kind: "keep", path };
  // A remote entry that became a bridge cannot have its URL back beside that command.
  if (keepsLaunch && launch.every(({ before }) => before === undefined)) return;
  for (const key of new Set([...Object.keys(maps.after), ...Object.keys(maps.before)]))
    if (!keepsLaunch || !LAUNCH_KEYS.includes(key)) yield* inValue(at(key), [...path, key]);
}

/** From the end, so that no edit moves the place of the next. */
function* inList({ before, after, current }: Versions<unknown[]>, path: JsonPath): Generator<Step> {
  const [inBefore, inCurrent] = [align(after, before), align(after, current)];
  const isOurs = isSame(after, current);
  const countIn = (list: unknown[], item: unknown): number =>
    list.filter((each) => isSame(each, item)).length;
  const steps: { place: number; steps: Step[] }[] = [];
  const taken = new Set(inCurrent.values());
  for (const [index, item] of after.entries()) {
    const was = inBefore.get(index);
    const isIntact =
      inCurrent.has(index) && (was !== undefined || isSame(current[inCurrent.get(index) ?? 0], item));
    // A client may have sorted the list.
    const moved = () => current.findIndex((each, at) => !taken.has(at) && isSame(each, item));
    const place = isIntact ? (inCurrent.get(index) ?? -1) : moved();
    taken.add(place);
    if (was === undefined && !isOurs && countIn(current, item) <= countIn(before, item)) continue;
    const versions = { before: before[was ?? -1], after: item, current: current[place] };
    if (place >= 0) steps.push({ place, steps: [...inValue(versions, [...path, place])] });
  }
  const inAfter = new Map([...inBefore].map(([index, was]) => [was, index]));
  let index = 0;
  for (const [was, item] of before.entries()) {
    const survivor = inAfter.get(was);
    if (survivor !== undefined) index = (inCurrent.get(survivor) ?? index - 1) + 1;
    else if (isOurs || countIn(current, item) < countIn(before, item))
      steps.push({ place: index - 0.5, steps: [{ kind: "insert", path, index, value: item as Value }] });
  }
  yield* steps
    .sort((a, b) => a.place - b.place)
    .reverse()
    .flatMap((each) => each.steps);
}

/** Where the items of `from` stand in `to`: equal ones, maps of the same name, and those replaced one for one. */
function align(from: unknown[], to: unknown[]): Map<number, number> {
  const keyOf = (item: unknown): string =>
    canonicalJson(isObject(item) && item.name ? { name: item.name } : item);
  const places = new Map<number, number>();
  let [left, right, removed] = [0, 0, 0];
  for (const part of diffArrays(from.map(keyOf), to.map(keyOf))) {
    const count = part.value.length;
    const start = part.added ? left - removed : left;
    const paired = part.removed ? 0 : Math.min(count, part.added ? removed : count);
    for (let step = 0; step < paired; step++) places.set(start + step, right + step);
    removed = part.removed ? count : 0;
    if (!part.added) left += count;
    if (!part.removed) right += count;
  }
  return places;
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (a !== undefined && b !== undefined && canonicalJson(a) === canonicalJson(b));
}
