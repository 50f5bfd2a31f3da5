import { basename } from "node:path";
import type { Parameter } from "../../../analysis/tools/parameters.ts";
import type { Exchange } from "../../../model/observations.ts";
import type { Tool } from "../../../model/surface.ts";
import type { Caller } from "./caller.ts";
import type { Connection, Timing } from "./connection.ts";
import { argumentsFor, type InputPlan } from "./inputs/arguments.ts";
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
  return context.caller.call(
    tool,
    argumentsFor(tool, { ...planFor(context, tool), probe: { parameter, text } }),
  );
}
