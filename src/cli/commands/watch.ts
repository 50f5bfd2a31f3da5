import { type Command, InvalidArgumentError } from "commander";
import { watch } from "../../operations/watch.ts";
import { printableJson } from "../../platform/text/printable.ts";
import { renderTick } from "../../report/terminal/watch.ts";
import { addCheckOptions, checkOptionsFrom, type LookupFlags, TARGET_HELP } from "../health-options.ts";
import { positiveInteger } from "../options.ts";
import { paintFor } from "../output.ts";
import { standardOutput } from "../standard-streams.ts";

// Timers overflow past 2^31 ms and would fire at once.
const MAX_MINUTES = 30_000;

interface Flags extends LookupFlags {
  interval: number;
  count?: number;
  json?: boolean;
}

export const EXAMPLES = {
  "toolward watch @playwright/mcp": "Check a package every half hour, until Ctrl-C",
  "toolward watch .mcp.json --interval 360 --json": "Log a config's health four times a day",
};

export function define(command: Command): void {
  command
    .argument("<target>", `${TARGET_HELP}; or the path of a config`)
    .option("--interval <minutes>", "The time between two checks", minutes, 30)
    .option("--count <ticks>", "Stop after this many checks", positiveInteger)
    .option("--json", "Print one JSON document per line");
  addCheckOptions(command).action(run);
}

function minutes(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MAX_MINUTES) return value;
  throw new InvalidArgumentError(`Give a number of minutes above 0 and up to ${MAX_MINUTES}.`);
}

async function run(target: string, flags: Flags): Promise<void> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  // Not `once`: the file lock's clean-up kills the process if it finds no other listener.
  process.on("SIGINT", end).on("SIGTERM", end);
  standardOutput().once("error", end);
  const options = {
    ...checkOptionsFrom(flags),
    intervalMs: flags.interval * 60_000,
    count: flags.count,
    signal: ending.signal,
  };
  for await (const tick of watch(target, options)) {
    standardOutput().write(
      flags.json ? `${printableJson(tick)}\n` : renderTick(tick, paintFor(process.stdout)),
    );
  }
}
