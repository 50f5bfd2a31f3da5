import { dirname } from "node:path";
import { writtenWords } from "../../collect/discover/entry/endpoint.ts";
import { fieldsOf } from "../../collect/discover/entry/fields.ts";
import type { ConfigValue } from "../../collect/discover/formats/value.ts";
import type { JsonPath } from "../../model/json.ts";
import type { EditableConfig } from "./editable.ts";
import type { Edit } from "./text.ts";

/** An entry's command and arguments as written: references and any wrapper kept, a whole line split. */
export function commandOf(config: EditableConfig, entry: JsonPath): string[] {
  const value = config.get(entry);
  return value ? writtenWords(fieldsOf({ value }), dirname(config.file)) : [];
}

/**
 * The edits that make an entry run `words`, in the shape that the entry has. Arguments that stay
 * are not touched, so their comments stay too. Undefined when the entry has no command.
 */
export function commandEdits(
  config: EditableConfig,
  entry: JsonPath,
  words: readonly string[],
): Edit[] | undefined {
  const value = config.get(entry);
  const { command, args } = value ? fieldsOf({ value }) : {};
  const [program, ...rest] = words;
  if (!command || program === undefined) return undefined;
  if (command.isList) return [...listEdits(command, words), ...(args ? listEdits(args, []) : [])];
  const edits: Edit[] = command.text === program ? [] : [{ kind: "set", path: command.path, value: program }];
  if (args) return [...edits, ...listEdits(args, rest)];
  return rest.length > 0
    ? [...edits, { kind: "set", path: [...command.path.slice(0, -1), "args"], value: rest }]
    : edits;
}

/** Changes only what lies between the common start and the common end. */
function listEdits(list: ConfigValue, wanted: readonly string[]): Edit[] {
  const { path } = list;
  if (!list.isList) return [{ kind: "set", path, value: [...wanted] }];
  const had = list.children().map(({ text }) => text);
  const most = Math.min(had.length, wanted.length);
  let [head, tail] = [0, 0];
  while (tail < most && had.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  while (head < most - tail && had[head] === wanted[head]) head++;

  const replaced = most - tail;
  const changes = wanted.slice(head, wanted.length - tail).map((value, offset): Edit => {
    const index = head + offset;
    return index < replaced
      ? { kind: "set", path: [...path, index], value }
      : { kind: "insert", path, index, value };
  });
  return [...changes, ...had.slice(most).map((): Edit => ({ kind: "remove", path: [...path, replaced] }))];
}
