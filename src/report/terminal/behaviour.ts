import type { Behaviour } from "../../model/behaviour.ts";
import { listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { behaviourLists, NOTHING_OBSERVED } from "../wording/behaviour.ts";
import { table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const MAX_ENTRIES = 8;

interface Observed {
  name: string;
  behaviour?: Behaviour;
}

/** One block for each server that did something, and one for all that did not. */
export function behaviourBlocks(servers: readonly Observed[], paint: Paint, verbose: boolean): string[][] {
  const quiet = servers.filter(
    ({ behaviour }) => behaviour?.traced && behaviourLists(behaviour, verbose).length === 0,
  );
  if (quiet.length < 2) return servers.map((server) => behaviourLines(server, paint, verbose));
  const isQuiet = new Set(quiet);
  const names = listed([...new Set(quiet.map(({ name }) => name))], verbose ? undefined : MAX_ENTRIES);
  return [
    ...servers
      .filter((server) => !isQuiet.has(server))
      .map((server) => behaviourLines(server, paint, verbose)),
    [
      paint.heading("Quiet in the sandbox"),
      ...wrap(
        printable(
          `${names}: nothing was seen outside their own files and caches. That covers their start only.`,
        ),
        "  ",
      ),
    ],
  ];
}

function behaviourLines({ name, behaviour }: Observed, paint: Paint, verbose = false): string[] {
  if (!behaviour?.traced) return [];
  const rows = behaviourLists(behaviour, verbose).map(([label, entries]) => [
    paint.faint(label),
    printable(listed(entries, verbose ? undefined : MAX_ENTRIES)),
  ]);
  return [
    ...wrap(paint.heading(`What ${printable(name)} did or tried in the sandbox`)),
    ...(rows.length > 0 ? table(rows) : wrap(NOTHING_OBSERVED, "  ")),
  ];
}
