import type { Place } from "../../../model/code.ts";
import type { TraceStep } from "../../../model/finding.ts";
import type { CodeTool, Flaw, Listener, Reach, ServerCode, Unfollowed } from "../../../model/server-code.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { aliasesIn } from "../aliases.ts";
import { languageOf } from "../snippets.ts";
import type { Parse } from "../syntax/parser.ts";
import { ALL_PARAMETERS, type Context, type HttpUse, type ReachSets, type Run } from "./context.ts";
import { ServerModel } from "./server-model.ts";
import { stepFinder } from "./steps.ts";
import { ToolRunner } from "./tools.ts";

export interface SourceFile {
  /** Relative to the package's root, with forward slashes. */
  path: string;
  text: string;
}

type StepAt = (place: Place) => TraceStep;

/** The steps for loading a program, and again for its tools. Counting them, unlike a clock, gives one result everywhere. */
const BASE_STEPS = 2_000_000;
const STEPS_PER_CHARACTER = 0.5;
/** A larger file beside the code that has the tools is a bundle of libraries. */
const MAX_OWN_LENGTH = 1_000_000;
const JSON_PREFIX = "module.exports=";

/** Reads a server's code without running it. */
export function analyseServerCode(files: readonly SourceFile[], parse: Parse): ServerCode {
  const isLarge = ({ text }: SourceFile) => text.length > MAX_OWN_LENGTH;
  const large = files.filter(isLarge).map(({ path }) => ({ path, cause: "complexity" as const }));
  const code = analyse(
    files.filter((file) => !isLarge(file)),
    parse,
  );
  const isEnough = large.length === 0 || code.tools.length > 0;
  return isEnough ? { ...code, unread: [...code.unread, ...large] } : analyse(files, parse);
}

function analyse(files: readonly SourceFile[], parse: Parse): ServerCode {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const textOf = (path = "") => texts.get(path) ?? "";
  const { context } = new ServerModel(parse, ({ origin, definition }) =>
    textOf(origin?.path).slice(definition.start, definition.end),
  );
  const size = files.reduce((sum, { text }) => sum + text.length, 0);
  const budget = BASE_STEPS + size * STEPS_PER_CHARACTER;
  const unread = load(context, files, budget);
  const end = context.flow.steps + budget;
  const runs = new ToolRunner(context, () => context.flow.steps < end).runAll();
  const stepAt = stepFinder(textOf);
  return {
    tools: toolsOf(runs, stepAt),
    flaws: flawsOf(runs, stepAt),
    reach: sorted([context.reach]),
    listeners: listenersOf(context.http, stepAt),
    unread,
    unfollowed: unfollowedOf(runs, stepAt),
  };
}

/** Evaluates the server's files, and then all in them that nothing has called. */
function load({ flow }: Context, files: readonly SourceFile[], budget: number): ServerCode["unread"] {
  const unread = new Map<string, "syntax" | "complexity">();
  const scripts: string[] = [];
  for (const { path, text } of files) {
    const prefix = path.endsWith(".json") ? JSON_PREFIX : "";
    const language = prefix ? "javascript" : languageOf(path, text);
    if (!language || language === "other" || language === "bash") continue;
    if (!prefix) scripts.push(path);
    else if (!flow.bounded(() => flow.addAliases(aliasesIn(path, text)))) unread.set(path, "complexity");
    const evaluate = () => {
      if (!flow.module(language, prefix + text, { path, start: -prefix.length })) unread.set(path, "syntax");
    };
    flow.add(path, () => {
      if (flow.steps > budget || !flow.bounded(evaluate, BASE_STEPS / 2 + text.length))
        unread.set(path, "complexity");
    });
  }
  for (const path of scripts) flow.load(path);
  flow.evaluatePending((run, path) => {
    if (flow.steps > budget || !flow.bounded(run)) unread.set(path, "complexity");
  });
  return [...unread].map(([path, cause]) => ({ path, cause }));
}

function sorted(all: ReachSets[]): Reach {
  const of = <Key extends keyof Reach>(key: Key) =>
    [...new Set(all.flatMap((each) => [...each[key]]))].sort() as Reach[Key];
  return {
    sinks: of("sinks"),
    programs: of("programs"),
    hosts: of("hosts"),
    addresses: of("addresses"),
    variables: of("variables"),
    files: of("files"),
  };
}

function distinct<T>(all: T[], keyOf: (item: T) => string): T[] {
  return [...groupBy(all, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

function toolsOf(runs: Run[], stepAt: StepAt): CodeTool[] {
  return [...groupBy(runs, ({ definition }) => definition?.name).values()].flatMap((group) => {
    const [{ definition, place } = {}] = group;
    if (!definition || !place) return [];
    const change = group.find((run) => run.change && !run.isAmbiguous)?.change;
    return {
      definition,
      position: stepAt(place),
      reach: sorted(group.map(({ reach }) => reach)),
      offers: distinct(
        group.flatMap(({ offers }) => offers),
        ({ sink, parameter }) => `${sink} ${parameter}`,
      ),
      ...(change && { change: { sink: change.sink, step: stepAt(change.place) } }),
    };
  });
}

function flawsOf(runs: Run[], stepAt: StepAt): Flaw[] {
  // Where other tools' code may have run too, the tool is not known.
  const all = runs.flatMap(({ flaws, isAmbiguous, definition }) => {
    const declared = JSON.stringify(definition?.inputSchema ?? {});
    return isAmbiguous
      ? flaws.map((flaw) => (declared.includes(`"${flaw.parameter}":`) ? flaw : { ...flaw, tool: undefined }))
      : flaws;
  });
  const sinkOf = ({ trace }: Run["flaws"][number]) => JSON.stringify(trace.at(-1));
  const placed = new Set(all.filter(({ tool }) => tool).map(sinkOf));
  const named = new Set(
    all.filter(({ parameter }) => parameter !== ALL_PARAMETERS).map((flaw) => `${flaw.tool} ${flaw.class}`),
  );
  const kept = all
    .filter((flaw) => flaw.tool ?? !placed.has(sinkOf(flaw)))
    .filter((flaw) => flaw.parameter !== ALL_PARAMETERS || !named.has(`${flaw.tool} ${flaw.class}`));
  return distinct(kept, (flaw) => `${flaw.tool ?? sinkOf(flaw)} ${flaw.class} ${flaw.parameter}`).map(
    (flaw) => ({
      ...flaw,
      trace: flaw.trace
        .map(stepAt)
        .filter((step, index, steps) => JSON.stringify(step) !== JSON.stringify(steps[index + 1])),
    }),
  );
}

function listenersOf(http: HttpUse, stepAt: StepAt): Listener[] {
  const all = http.listeners
    .filter(({ isMcp }) => isMcp || http.hasTransport)
    .sort((a, b) => Number(b.isOnAllInterfaces) - Number(a.isOnAllInterfaces));
  return distinct(all, ({ place }) => JSON.stringify(place)).map(
    ({ place, isOnAllInterfaces, checksOrigin }) => ({
      position: stepAt(place),
      isOnAllInterfaces,
      checksOrigin: Boolean(checksOrigin || http.checksOrigin),
      checksCredentials: Boolean(http.checksCredentials),
    }),
  );
}

function unfollowedOf(runs: Run[], stepAt: StepAt): Unfollowed[] {
  const all = runs.flatMap(({ unfollowed, definition }) =>
    unfollowed.map(({ cause, place }) => ({ cause, tool: definition?.name, position: stepAt(place) })),
  );
  return distinct(all, ({ cause, tool, position }) => `${cause} ${tool ?? JSON.stringify(position)}`);
}
