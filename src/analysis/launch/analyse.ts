import { isAbsolute } from "node:path";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import type { Launch } from "../../model/launch.ts";
import { bridgeOf, nameOf } from "./bridges.ts";
import { compiledRunners } from "./compiled.ts";
import { containerRunners } from "./container.ts";
import { javascriptRunners } from "./javascript.ts";
import { pythonRunners } from "./python.ts";
import { shells } from "./shells.ts";
import { programName, type StepReader } from "./step.ts";
import { readWrapArguments, startsOwnWrapper, variablesIn, type WrapArguments } from "./toolward-wrap.ts";
import { otherInterpreters, wrappers } from "./wrappers.ts";

const READERS = new Map<string, StepReader>(
  [
    javascriptRunners,
    pythonRunners,
    compiledRunners,
    containerRunners,
    shells,
    wrappers,
    otherInterpreters,
  ].flatMap(Object.entries),
);
/** Bounds the work on a command that is nothing but wrappers. */
const MAX_STEPS = 32;

type Command = Pick<StdioEndpoint, "command" | "args">;

/** Takes a launch command apart, down to the package, image or script that it runs. Nothing is started. */
export function analyseLaunch(endpoint: Command): Launch {
  let launch = followCommand(endpoint);
  let wrap = ownWrapOf(endpoint, launch);
  for (let step = 0; step < MAX_STEPS; step++) {
    const [command, ...args] = wrap?.words ?? [];
    if (command === undefined) break;
    const inner = followCommand({ command, args });
    launch = {
      ...inner,
      wrappers: [...launch.wrappers, "toolward", ...inner.wrappers],
      shellScripts: [...launch.shellScripts, ...inner.shellScripts],
      env: { ...launch.env, ...variablesIn(wrap?.flags ?? []), ...inner.env },
    };
    wrap = ownWrapOf({ command, args }, inner);
  }
  const remote = wrap?.remote;
  const bridge = remote ? { name: nameOf(launch.runs), ...remote } : bridgeOf(launch.runs, launch.args);
  return bridge ? { ...launch, bridge } : launch;
}

/** What Toolward's own wrapper is told to run, where `launch` is the followed command. */
export function ownWrapOf({ command, args }: Command, launch: Launch): WrapArguments | undefined {
  const wrap = readWrapArguments(launch);
  // `node toolward` runs a file of the current folder, where `toolward` alone is looked up on the PATH.
  const isLocalScript = launch.runs.kind === "script" && !isAbsolute(launch.runs.path);
  return wrap && !isLocalScript && startsOwnWrapper([command, ...args]) ? wrap : undefined;
}

/** Follows a command through its wrappers, but stops at Toolward's own. */
export function followCommand({ command, args }: Command): Launch {
  const launch: Launch = {
    runs: { kind: "program", command },
    args,
    wrappers: [],
    shellScripts: [],
    env: {},
  };
  while (launch.runs.kind === "program" && launch.wrappers.length < MAX_STEPS) {
    const name = launcherName(launch.runs.command);
    const step = READERS.get(name)?.(launch.args);
    if (step?.script !== undefined) launch.shellScripts.push(step.script);
    if (step?.extras?.length) launch.extras = [...(launch.extras ?? []), ...step.extras];
    if (step && "runs" in step) return { ...launch, runs: step.runs, args: step.args, runner: name };
    const [next, ...rest] = step?.words ?? [];
    if (next === undefined) break;
    launch.wrappers.push(name);
    launch.env = { ...launch.env, ...step?.env };
    launch.runs = { kind: "program", command: next };
    launch.args = rest;
  }
  return launch;
}

/** Whether a program is one of the runners, interpreters, shells or wrappers that are known here. */
export function isKnownRunner(command: string): boolean {
  return READERS.has(launcherName(command));
}

function launcherName(command: string): string {
  return programName(command).replace(/^python(?:w|[\d.]+)$/, "python");
}
