import { basename } from "node:path";
import type { Tool } from "../../../model/surface.ts";
import type { Parameter } from "../../../rules/support/parameters.ts";
import type { Redactor } from "../../../secrets/redactor.ts";
import type { Caller } from "./caller.ts";
import type { Conversation, Timing } from "./conversation.ts";
import type { Exchange } from "./exchange.ts";
import { argumentsFor, type Recipe } from "./inputs/arguments.ts";
import { NOWHERE } from "./inputs/scalars.ts";
import type { Listener } from "./listener.ts";
import { mayShareMachine, type Subject } from "./subject.ts";

/** One run, as the checks see it. */
export interface Trial {
  subject: Subject;
  conversation: Conversation;
  caller: Caller;
  listener: Listener;
  redactor: Redactor;
  timing: Timing;
  allowMutating: boolean;
  allowFuzzing: boolean;
  /** For each tool, the inputs with which it first succeeded. */
  working: Map<Tool, Recipe>;
}

/** On another machine, our loopback address and our paths would be someone else's. */
export function plainRecipe({ subject, listener: { port } }: Trial): Recipe {
  const { sampleFile, sampleFolder } = subject.scene;
  return mayShareMachine(subject)
    ? { url: `http://127.0.0.1:${port}/`, port, file: sampleFile, folder: sampleFolder }
    : { url: `https://${NOWHERE}/`, port, file: basename(sampleFile), folder: basename(sampleFolder) };
}

export function recipeFor(trial: Trial, tool: Tool): Recipe {
  return trial.working.get(tool) ?? plainRecipe(trial);
}

/** Calls a tool with `text` in one parameter, and ordinary values in the others. */
export function probe(
  trial: Trial,
  tool: Tool,
  parameter: Parameter,
  text: string,
): Promise<Exchange | undefined> {
  return trial.caller.call(
    tool,
    argumentsFor(tool, { ...recipeFor(trial, tool), probe: { parameter, text } }),
  );
}
