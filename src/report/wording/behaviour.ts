import { type Behaviour, POWERFUL_BUILT_INS } from "../../model/behaviour.ts";

const CACHE_FILE =
  /(?:^|\/)(?:\.cache|\.npm\/_(?:cacache|logs|update-notifier)[^/]*|(?:node|v8)-compile-cache[^/]*)(?:\/|$)/;

/** What a confined server did or tried, as labelled lists. Empty lists are left out. */
export function behaviourLists(
  behaviour: Behaviour,
  withCaches = false,
): [label: string, entries: string[]][] {
  const files = (paths: string[]): string[] => paths.filter((path) => withCaches || !CACHE_FILE.test(path));
  const lists: [string, string[]][] = [
    ["Install scripts", behaviour.installScripts],
    ["Read", files(behaviour.filesRead)],
    ["Wrote", files(behaviour.filesWritten)],
    ["Started", behaviour.programsStarted],
    ["Looked up", behaviour.nameLookups],
    ["Connected to", behaviour.connections],
    ["Listened on", behaviour.portsOpened],
  ];
  return lists.filter(([, entries]) => entries.length > 0);
}

export const NOTHING_OBSERVED =
  "Nothing was seen outside its own files and caches. That covers its start only.";

/** `process spawning (child_process), file system (fs)` */
export function runtimeReachWords(builtIns: readonly string[]): string {
  const abilities = Object.entries(POWERFUL_BUILT_INS).flatMap(([ability, modules]) => {
    const loaded = modules.filter((name) => builtIns.includes(name));
    return loaded.length > 0 ? `${ability} (${loaded.join(", ")})` : [];
  });
  return abilities.join(", ") || "no built-in for processes, network or files";
}
