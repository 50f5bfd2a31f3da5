import { basename } from "node:path";
import type { Parameter } from "../../../analysis/tools/parameters.ts";
import type { Exchange } from "../../../analysis/traffic/exchanges.ts";
import type { Tool } from "../../../model/surface.ts";
import type { Redactor } from "../../../secrets/redactor.ts";
import type { Caller } from "./caller.ts";
import type { Connection, Timing } from "./connection.ts";
import { argumentsFor, type InputPlan } from "./inputs/arguments.ts";
import { NOWHERE } from "./inputs/scalars.ts";
import type { Listener } from "./listener.ts";
import { mayShareMachine, type Subject } from "./target.ts";

/** One run, as the checks see it. */
export interface ProbeContext {
  subject: Subject;
  connection: Connection;
  caller: Caller;
  listener: Listener;
  redactor: Redactor;
  timing: Timing;
  allowMutating: boolean;
  allowFuzzing: boolean;
  /** For each tool, the inputs with which it first succeeded. */
  working: Map<Tool, InputPlan>;
}

/** On another machine, our loopback address and our paths would be someone else's. */
export function plainPlan({ subject, listener: { port } }: ProbeContext): InputPlan {
  const { sampleFile, sampleFolder } = subject.fixture;
  return mayShareMachine(subject)
    ? { url: `http://127.0.0.1:${port}/`, port, file: sampleFile, folder: sampleFolder }
    : { url: `https://${NOWHERE}/`, port, file: basename(sampleFile), folder: basename(sampleFolder) };
}

export function planFor(context: ProbeContext, tool: Tool): InputPlan {
  return context.working.get(tool) ?? plainPlan(context);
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
