import { actInLine } from "../../analysis/code/malware/lines.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import { ACTS } from "./acts.ts";

const WIPES = /\brm\s{1,9}-[a-z]{0,4}r[a-z]{0,4}\s{1,9}["']?(?:\/|~\/?|\$HOME\/?)\*?["']?(?:[\s;&]|$)/i;

/**
 * Every command line of an entry: its launch, the scripts in it, and what it runs on the side. One that
 * is switched off counts too: another client may read the same file, and one click switches it on.
 */
export function scriptsOf({ declared }: ServerEvidence): string[] {
  const { endpoint, launch, sideCommands } = declared;
  return [
    ...(launch?.shellScripts ?? []),
    ...(endpoint?.transport === "stdio" ? [[endpoint.command, ...endpoint.args].join(" ")] : []),
    ...sideCommands.map(({ command }) => command),
  ];
}

/** What a script does that no server needs in order to start. */
export function hostileActOf(script: string): string | undefined {
  const act = actInLine(script);
  if (act && act !== "download-and-run") return ACTS[act].does;
  return WIPES.test(script) ? "deletes the home folder or the whole disk" : undefined;
}
