import type { Entry } from "../client.ts";
import type { ConfigValue } from "../formats/value.ts";

/** JSON has no comments, so people write `"_note": "…"` or `"//": "…"`. */
const COMMENT_KEY = /^(?:[_/#$]|comment)/i;

/** The entries of a map from name to server, or of a list of servers that carry their names. */
export function entriesIn(container: ConfigValue): Entry[] {
  if (container.isList) return container.children().flatMap(listedEntry);
  return container
    .children()
    .filter(({ key, isMap }) => isMap || !COMMENT_KEY.test(key))
    .map((value) => ({ name: value.key, value }));
}

function listedEntry(value: ConfigValue, index: number): Entry[] {
  // A string names a file of servers, or a server that is declared elsewhere.
  if (value.isString) return [];
  const name = value.first("name", "uses", "id")?.text;
  if (name !== undefined) return [{ name, value }];
  const [only, ...others] = value.children();
  const isKeyed = only?.isMap && others.length === 0 && only.key !== "transport";
  return [isKeyed ? { name: only.key, value: only } : { name: `server ${index + 1}`, value }];
}
