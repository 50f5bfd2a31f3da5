import { unreadPartsOf } from "../analysis/listing/ambiguity.ts";
import { sortEntries } from "../analysis/listing/entries.ts";
import { appOf, appUrisOf } from "../analysis/listing/extensions.ts";
import { ToolwardError } from "../model/errors.ts";
import { isObject, type JsonObject, nestsDeeperThan } from "../model/json.ts";
import { MAX_LIST_ENTRIES, MAX_NESTING } from "../model/limits.ts";
import type { MalformedEntry } from "../model/session.ts";
import type { App, ListName, Surface } from "../model/surface.ts";
import { readNamedJson } from "../platform/read-json.ts";
import { groupBy } from "../platform/text/order.ts";
import { formatNumber } from "../platform/text/phrases.ts";
import { writeOutputFile } from "../platform/write-output.ts";
import { storedText } from "./files.ts";

const VERSION = 1;
const LISTS: readonly ListName[] = ["tools", "prompts", "resources", "resourceTemplates", "skills"];

export interface Snapshot {
  surface: Surface;
  /** Entries that had to be left out. */
  malformed: MalformedEntry[];
  unread: string[];
}

/** Reads a saved surface, a bare `tools/list` result or reply, or a bare array of tools. */
export function readSnapshot(file: string): Snapshot {
  const lists = listsIn(readNamedJson(file));
  if (!lists)
    throw refusal(
      file,
      "it holds no list of tools",
      'Make one with "toolward inspect --save FILE". A config goes to "toolward audit".',
    );
  const malformed: MalformedEntry[] = [];
  const { serverInfo, instructions } = lists;
  const surface: Surface = {
    serverInfo: isObject(serverInfo) && !nestsDeeperThan(serverInfo, MAX_NESTING) ? serverInfo : undefined,
    instructions: typeof instructions === "string" ? instructions : undefined,
    tools: entriesOf(lists, "tools", file, malformed),
    prompts: entriesOf(lists, "prompts", file, malformed),
    resources: entriesOf(lists, "resources", file, malformed),
    resourceTemplates: entriesOf(lists, "resourceTemplates", file, malformed),
  };
  const skills = entriesOf(lists, "skills", file, malformed);
  if (skills.length > 0) surface.skills = skills;
  const apps = appsIn(lists, surface);
  if (apps.length > 0) surface.apps = apps;
  return { surface, malformed, unread: unreadPartsOf(lists) };
}

/** The caller hides secrets first. */
export function writeSnapshot(file: string, surface: Surface): void {
  const snapshot = { schemaVersion: VERSION, ...surface };
  writeOutputFile(file, storedText(snapshot));
}

/** Those that were saved; else what the entries of `resources` ask for. */
function appsIn({ apps }: JsonObject, surface: Surface): App[] {
  const isApp = (app: unknown): app is App =>
    isObject(app) && typeof app.uri === "string" && isObject(app.csp) && isObject(app.permissions);
  if (Array.isArray(apps) && !nestsDeeperThan(apps, MAX_NESTING + 2)) return apps.filter(isApp);
  const listed = groupBy(surface.resources, ({ uri }) => uri);
  return appUrisOf(surface).map((uri) => appOf(uri, listed.get(uri) ?? []));
}

function listsIn(document: unknown): JsonObject | undefined {
  if (Array.isArray(document)) return { tools: document };
  if (!isObject(document)) return undefined;
  const hasList = (each: unknown): each is JsonObject =>
    isObject(each) && LISTS.some((list) => Array.isArray(each[list]));
  return [document, document.result].find(hasList);
}

function entriesOf<List extends ListName>(
  lists: JsonObject,
  list: List,
  file: string,
  malformed: MalformedEntry[],
): Required<Surface>[List] {
  const entries = lists[list] ?? [];
  if (!Array.isArray(entries)) throw refusal(file, `its "${list}" is no list`, "Save it again.");
  if (entries.length > MAX_LIST_ENTRIES) {
    const cause = `it lists more ${list} than the limit of ${formatNumber(MAX_LIST_ENTRIES)}`;
    throw refusal(file, cause, "Split it into several files.");
  }
  // The entry itself is one level above its schemas.
  const tooDeep = entries.findIndex((entry) => nestsDeeperThan(entry, MAX_NESTING + 1));
  if (tooDeep >= 0) {
    const cause = `${list}[${tooDeep}] nests deeper than the limit of ${MAX_NESTING} levels`;
    throw refusal(file, cause, "Flatten its schema.");
  }
  const sorted = sortEntries(list, entries);
  malformed.push(...sorted.malformed.filter(({ dropped }) => dropped));
  return sorted.kept;
}

function refusal(file: string, cause: string, hint: string): ToolwardError {
  return new ToolwardError("input", `Cannot use ${file} as a snapshot: ${cause}.`, hint);
}
