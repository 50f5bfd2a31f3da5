import { basename } from "node:path";
import type { Parameter } from "../../../analysis/tools/parameters.ts";
import type { JsonObject } from "../../../model/json.ts";
import type { Attempt, Exchange } from "../../../model/observations.ts";
import type { Tool } from "../../../model/surface.ts";
import type { Caller } from "./caller.ts";
import type { Connection, Timing } from "./connection.ts";
import type { InputPlan } from "./inputs/arguments.ts";
import { inputFor } from "./inputs/examples.ts";
import { INVALID_HOST } from "./inputs/scalars.ts";
import type { Listener } from "./listener.ts";
import { mayShareMachine, type TestTarget } from "./target.ts";

/** One run, as the probes see it. */
export interface ProbeContext {
  target: TestTarget;
  connection: Connection;
  caller: Caller;
  listener: Listener;
  timing: Timing;
  allowMutating: boolean;
  /** The author's arguments, by the tool's name. */
  examples: ReadonlyMap<string, JsonObject>;
}

/** On another machine, our loopback address and our paths would be someone else's. */
export function plainPlan({ target, listener: { port } }: ProbeContext): InputPlan {
  const { sampleFile, sampleFolder } = target.fixture;
  return mayShareMachine(target)
    ? { url: `http://127.0.0.1:${port}/`, port, file: sampleFile, folder: sampleFolder }
    : { url: `https://${INVALID_HOST}/`, port, file: basename(sampleFile), folder: basename(sampleFolder) };
}

export function planFor(context: ProbeContext, tool: Tool): InputPlan {
  return context.caller.working.get(tool) ?? plainPlan(context);
}

/** Calls a tool with `text` in one parameter, and ordinary values in the others. */
export function probe(
  context: ProbeContext,
  tool: Tool,
  parameter: Parameter,
  text: string,
): Promise<Exchange | undefined> {
  return context.caller.call(tool, inputFor(tool, { ...planFor(context, tool), probe: { parameter, text } }));
}

export type Send = (text: string) => Promise<Attempt>;

/** The same, for a rule that compares replies and so has to know what each may echo. */
export function senderOf(context: ProbeContext, tool: Tool, parameter: Parameter): Send {
  return async (text) => ({ text, reply: await probe(context, tool, parameter, text) });
}
