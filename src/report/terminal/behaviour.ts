import type { ServerReport } from "../../model/report.ts";
import { listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { behaviourLists, NOTHING_OBSERVED } from "../wording/behaviour.ts";
import { type Lines, section, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const MAX_ENTRIES = 8;

/** One block for each server that did something, and one for all that did not. */
export function behaviourBlocks(servers: readonly ServerReport[], paint: Paint, verbose: boolean): Lines[] {
  const quiet = servers.filter(
    ({ behaviour }) => behaviour?.traced && behaviourLists(behaviour, verbose).length === 0,
  );
  const block = (server: ServerReport): Lines => behaviourLines(server, paint, verbose);
  if (quiet.length < 2) return servers.map(block);
  const names = listed([...new Set(quiet.map(({ name }) => name))], verbose ? undefined : MAX_ENTRIES);
  const text = `${names}: nothing was seen outside their own files and caches. That covers their start only.`;
  return [
    ...servers.filter((server) => !quiet.includes(server)).map(block),
    section("Quiet in the sandbox", paint, wrap(printable(text), "  ")),
  ];
}

function behaviourLines({ name, behaviour }: ServerReport, paint: Paint, verbose = false): string[] {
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
