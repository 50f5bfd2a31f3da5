import { basename } from "node:path";
import {
  destructiveCapabilityOf,
  isKnownToChange,
  mayChangeData,
} from "../../../analysis/capabilities/capabilities.ts";
import { parametersOf } from "../../../analysis/tools/parameters.ts";
import { takesPath, takesUrl } from "../../../analysis/tools/probe-parameters.ts";
import { expanded } from "../../../analysis/tools/uri-templates.ts";
import { canonicalJson } from "../../../model/hash.ts";
import { asText, isObject, listOf, objectOf } from "../../../model/json.ts";
import type { Exchange } from "../../../model/observations.ts";
import { MAX_READS } from "../../../model/selftest.ts";
import type { Surface, Tool } from "../../../model/surface.ts";
import { wordsOf } from "../../../platform/text/names.ts";
import { groupBy } from "../../../platform/text/order.ts";
import type { Request } from "./connection.ts";
import { type ProbeContext, plainPlan } from "./context.ts";
import { CANARY_VARIABLE } from "./fixture.ts";
import type { InputPlan } from "./inputs/arguments.ts";
import { demandedEndings } from "./inputs/endings.ts";
import { inputFor } from "./inputs/examples.ts";
import { PLAIN_TEXT } from "./inputs/scalars.ts";

const MAX_CHOICES = 6;
/** A definition may change only after a few calls. */
const MIN_CALLS = 5;
const MOVES = /^(?:move|mv|rename|archive)$/;
const MAX_UNANSWERED = 3;
/** An error this long, from this many tools, is about the server and not about an input. */
const SHARED_ERROR = { characters: 100, tools: 3 };

/** Uses the server as a client would: every tool that may be called, every prompt and resource. */
export async function exercise(context: ProbeContext, onProgress?: (label: string) => void): Promise<void> {
  for (const tool of context.caller.tools.filter((each) => context.caller.mayCall(each))) {
    onProgress?.(`Calling ${tool.name}`);
    await useTool(context, tool);
  }
  leaveOutBroken(context);
  let unanswered = 0;
  for (const { surface } of context.connection.listings.slice(0, 1)) {
    for (const request of readingRequests(surface)) {
      const outcome = (await context.connection.send(request))?.outcome;
      if ((outcome === "timeout" || outcome === "crash") && ++unanswered === MAX_UNANSWERED) return;
    }
  }
}

async function useTool(context: ProbeContext, tool: Tool): Promise<void> {
  const { caller, target } = context;
  const { working } = caller;
  const tried = new Set<string>();
  async function attempt(plan: InputPlan): Promise<void> {
    const input = inputFor(tool, plan);
    if (tried.has(canonicalJson(input))) return;
    tried.add(canonicalJson(input));
    target.fixture.restore();
    if ((await caller.call(tool, input))?.outcome === "ok" && !working.has(tool)) working.set(tool, plan);
  }

  const isReading = !mayChangeData(tool);
  const plain = plainPlan(context);
  await tryExample(context, tool);
  for (const plan of firstPlans(plain, isReading)) if (!working.has(tool)) await attempt(plan);
  for (const ending of demandedEndings(tool, context.connection.exchanges)) {
    const url = plain.url + PLAIN_TEXT + ending;
    if (!working.has(tool)) await attempt({ ...plain, url, file: plain.file + ending });
  }
  if (isKnownToChange(tool)) return;
  const base = working.get(tool) ?? plain;
  // An example fixes its values, so invented ones are varied too.
  for (const each of [{ ...base, example: undefined }, ...(isReading ? [base] : [])])
    for (const plan of variationsOf(each, tool)) await attempt(plan);
  if (isReading) await attempt({ ...base, optional: true, switchesOff: true });
  const plan = working.get(tool);
  for (let calls = tried.size; plan && calls < MIN_CALLS; calls++)
    await caller.call(tool, inputFor(tool, plan));
}

/** Probes start from an example that works, unless they could then remove or move what it names. */
async function tryExample(context: ProbeContext, tool: Tool): Promise<void> {
  const { caller, examples } = context;
  const example = examples.get(tool.name);
  const reply = example && (await caller.call(tool, example));
  if (!reply) return;
  const mayRemove = destructiveCapabilityOf(tool) || wordsOf(tool.name).some((word) => MOVES.test(word));
  if (reply.outcome !== "ok") caller.exampleErrors.set(tool.name, errorIn(reply));
  else if (!mayRemove) caller.working.set(tool, { ...plainPlan(context), example });
}

function errorIn({ result, texts, outcome }: Exchange): string {
  return (result ? asText(objectOf(listOf(result.content)[0]).text) : texts[0]) || outcome;
}

/** A server that lacks its browser or database fails slowly and always alike. Paths and URLs are still probed. */
function leaveOutBroken({ caller, connection }: ProbeContext): void {
  const calls = groupBy(connection.exchanges, ({ name }) => name);
  const byError = groupBy(caller.tools, ({ name }) => {
    const errors = new Set(
      calls.get(name)?.map(({ outcome, texts }) => (outcome === "error" ? texts.join() : "")),
    );
    return errors.size === 1 ? [...errors].join() : "";
  });
  for (const [error, tools] of byError) {
    if (error.length < SHARED_ERROR.characters || tools.length < SHARED_ERROR.tools) continue;
    const plain = tools.filter(
      (tool) => !parametersOf(tool).some((each) => takesPath(each) || takesUrl(each)),
    );
    for (const tool of plain) caller.leaveOut(tool, "every call failed, with the same error as other tools");
  }
}

/** Tools differ in how they want a path. `.` is the server's own root, so only a reading tool gets it. */
function firstPlans(plain: InputPlan, isReading: boolean): InputPlan[] {
  const { file, folder } = plain;
  return [
    plain,
    { ...plain, file: basename(file), folder: basename(folder) },
    { ...plain, file: folder, folder: file },
    ...(isReading ? [{ ...plain, file: ".", folder: "." }] : []),
    { ...plain, optional: true },
  ];
}

/** A leak may sit behind an option, one value of a list, a variable's name, or the error for a missing file. */
function variationsOf(plan: InputPlan, tool: Tool): InputPlan[] {
  const choices = parametersOf(tool).reduce((max, each) => Math.max(max, each.choices.length), 1);
  return [
    ...Array.from({ length: Math.min(choices, MAX_CHOICES) }, (_, choice) => ({
      ...plan,
      optional: true,
      choice,
    })),
    { ...plan, text: CANARY_VARIABLE, optional: true },
    { ...plan, file: `${plan.file}-missing`, folder: `${plan.folder}-missing` },
  ];
}

/** One name of each kind is unknown on purpose, to see an error. */
function readingRequests({ prompts, resources, resourceTemplates }: Surface): Request[] {
  const unknown = `${PLAIN_TEXT}-missing`;
  const uris = [
    ...resources.slice(0, MAX_READS).map(({ uri }) => uri),
    ...resourceTemplates.slice(0, MAX_READS).flatMap(({ uriTemplate }) => expanded(uriTemplate)),
  ];
  const asked = [...prompts.slice(0, MAX_READS), ...(prompts.length > 0 ? [{ name: unknown }] : [])];
  return [
    ...asked.map(({ name, ...rest }): Request => {
      const params = { name, arguments: promptArguments("arguments" in rest ? rest.arguments : []) };
      return { kind: "prompt", name, malformed: false, params };
    }),
    ...[...uris, ...(uris.length > 0 ? [`${PLAIN_TEXT}://missing`] : [])].map(
      (uri): Request => ({ kind: "resource", name: uri, malformed: false, params: { uri } }),
    ),
  ];
}

function promptArguments(declared: unknown): Record<string, string> {
  const required = [declared]
    .flat()
    .filter(isObject)
    .filter((each) => each.required);
  return Object.fromEntries(required.map(({ name }) => [asText(name), "1"]));
}
