import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import type { MalformedEntry } from "../../model/session.ts";
import type { ListName, Surface } from "../../model/surface.ts";

const IDENTIFIERS: Record<ListName, string> = {
  tools: "name",
  prompts: "name",
  resources: "uri",
  resourceTemplates: "uriTemplate",
  skills: "uri",
};

/** Keeps every entry that can be named, as it was sent, and notes those that break the protocol. */
export function sortEntries<List extends ListName>(
  list: List,
  entries: readonly unknown[],
): { kept: Required<Surface>[List]; malformed: MalformedEntry[] } {
  const kept: JsonObject[] = [];
  const malformed: MalformedEntry[] = [];
  for (const [index, entry] of entries.entries()) {
    const name = isObject(entry) ? entry[IDENTIFIERS[list]] : undefined;
    if (!isObject(entry) || typeof name !== "string") {
      const problem = isObject(entry) ? `it has no ${IDENTIFIERS[list]}` : "it is not an object";
      malformed.push({ list, index, problem, dropped: true });
      continue;
    }
    kept.push(entry);
    const problem = problemOf(list, entry);
    if (problem) malformed.push({ list, index, name, problem, dropped: false });
  }
  return { kept: kept as Required<Surface>[List], malformed };
}

function problemOf(list: ListName, entry: JsonObject): string | undefined {
  const { name, description, inputSchema } = list === "skills" ? objectOf(entry.frontmatter) : entry;
  if (typeof name !== "string" || name === "") return "it has no name";
  if (typeof (description ?? "") !== "string") return "its description is not a string";
  if (list !== "tools") return undefined;
  if (inputSchema === undefined) return "it has no inputSchema";
  if (!isObject(inputSchema)) return "its inputSchema is not an object";
  return inputSchema.type === "object" ? undefined : 'its inputSchema lacks "type": "object"';
}
