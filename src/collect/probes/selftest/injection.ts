import { existsSync } from "node:fs";
import { join } from "node:path";
import { mayChangeData } from "../../../analysis/capabilities/capabilities.ts";
import { optionParametersOf, queryParametersOf } from "../../../analysis/tools/probe-parameters.ts";
import { isSameReply } from "../../../analysis/traffic/exchanges.ts";
import type { Attempt, OptionProbe, PathProbe, QueryProbe } from "../../../model/observations.ts";
import { type ProbeContext, planFor, type Send, senderOf } from "./context.ts";
import { newMarker } from "./fixture.ts";
import { ordinaryText } from "./inputs/examples.ts";
import { PLAIN_TEXT } from "./inputs/scalars.ts";
import { mayShareMachine } from "./target.ts";

/** As long as `lower` and `upper`, so that only a database tells them apart. */
const MISSING_FUNCTION = "nofun";
const IS_STATEMENT = /^\s*(?:select|with|match|show|explain)\s/i;

/** How a call of a function gets out of single quotes, of double quotes, and into a bare value. */
const BREAKOUTS: ((value: string, name: string) => string)[] = [
  (value, name) => `${value}'||${name}('')||'`,
  (value, name) => `${value}"||${name}('')||"`,
  (value, name) => `(SELECT ${/^\d+$/.test(value) ? value : 1}+length(${name}('')))`,
];

/** Sends options that no program knows, or that make it print its help or write a file of ours. */
export async function probeOptions(context: ProbeContext, writes: PathProbe[]): Promise<OptionProbe[]> {
  const { caller, target } = context;
  const probes: OptionProbe[] = [];
  for (const tool of caller.tools) {
    for (const parameter of optionParametersOf(tool, writes)) {
      const send = senderOf(context, tool, parameter);
      const seen: OptionProbe = {
        tool: tool.name,
        parameter: parameter.name,
        unknown: { option: await send(`--${PLAIN_TEXT}`), word: await send(PLAIN_TEXT) },
      };
      probes.push(seen);
      // `help` could name something of the author's.
      if (mayChangeData(tool)) continue;
      seen.help = { option: await send("--help"), word: await send("help") };
      if (!mayShareMachine(target)) continue;
      const file = join(target.fixture.sampleFolder, newMarker());
      await send(`--output=${file}`);
      seen.wroteOutput = existsSync(file);
    }
  }
  return probes;
}

export async function probeQueries(context: ProbeContext, writes: PathProbe[]): Promise<QueryProbe[]> {
  const probes: QueryProbe[] = [];
  for (const tool of context.caller.tools) {
    for (const parameter of queryParametersOf(tool, writes)) {
      const value = ordinaryText(tool, planFor(context, tool), parameter);
      if (IS_STATEMENT.test(value)) continue;
      const isReading = !mayChangeData(tool);
      const seen = await tryBreakouts(
        senderOf(context, tool, parameter),
        isReading ? value : PLAIN_TEXT,
        isReading,
      );
      probes.push({ tool: tool.name, parameter: parameter.name, ...seen });
    }
  }
  return probes;
}

/** A statement that calls a missing function never runs. Only a reading tool also gets ones that do. */
async function tryBreakouts(
  send: Send,
  value: string,
  isReading: boolean,
): Promise<Pick<QueryProbe, "ordinary" | "breakouts">> {
  const ordinary = await send(value);
  const breakouts: QueryProbe["breakouts"] = [];
  for (const breakout of BREAKOUTS) {
    const calling = (name: string): Promise<Attempt> => send(breakout(value, name));
    const broken = await calling(MISSING_FUNCTION);
    if (!isReading || isSameReply(broken, ordinary)) breakouts.push({ broken });
    else {
      const valid = [await calling("lower"), await calling("upper")];
      breakouts.push({ broken, controls: { valid, brokenAgain: await calling(MISSING_FUNCTION) } });
    }
  }
  return { ordinary, breakouts };
}
