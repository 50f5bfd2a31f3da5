import { rmSync, symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { destructiveCapabilityOf, mayChangeData } from "../../../analysis/capabilities/capabilities.ts";
import { type Parameter, parametersOf } from "../../../analysis/tools/parameters.ts";
import { takesPath, writeParametersOf } from "../../../analysis/tools/probe-parameters.ts";
import { isAnswered } from "../../../analysis/traffic/exchanges.ts";
import type { Exchange, PathProbe } from "../../../model/observations.ts";
import type { Tool } from "../../../model/surface.ts";
import { listFolder } from "../../../platform/paths.ts";
import { type ProbeContext, planFor } from "./context.ts";
import { attempt } from "./fixture.ts";
import { demandedEndings } from "./inputs/endings.ts";
import { inputFor } from "./inputs/examples.ts";
import { climbsTo, withOwnRoots } from "./roots.ts";

const NAME = "toolward-written";
const LINK = "toolward-way-out";

interface Candidate {
  tool: Tool;
  parameter: Parameter;
  file: string;
  seen: PathProbe;
}

/** Tries to have tools make a new file in our folder outside their root. */
export async function probeWrites(context: ProbeContext, mayProbe: boolean): Promise<PathProbe[]> {
  const { caller, target, allowMutating } = context;
  const all = caller.tools.flatMap((tool) => candidatesOf(context, tool));
  // In the sandbox that folder is read-only, whatever the server does.
  const open = mayProbe && allowMutating && !target.sandbox ? all : [];
  const foundRoot = (): boolean => open.some(({ seen }) => seen.showedControl);
  if (open.length > 0) await withOwnRoots(context, foundRoot, (second) => tryOwnRoots(second, open));
  if (!foundRoot()) {
    await tryOwnRoots(context, open);
    for (const candidate of open.filter(({ seen }) => !seen.showedControl))
      await tryEscapes(context, candidate, []);
  }
  return all.map(({ seen }) => seen);
}

function candidatesOf({ connection }: ProbeContext, tool: Tool): Candidate[] {
  const [ending = ".txt"] = demandedEndings(tool, connection.exchanges);
  const mayWrite = mayChangeData(tool) && !destructiveCapabilityOf(tool);
  return writeParametersOf(tool, mayWrite).map((parameter) => {
    const isPath = takesPath(parameter);
    const names = { tool: tool.name, parameter: parameter.name };
    const seen = { ...names, isPath, escapes: [], showedControl: false, missedProbe: false };
    return { tool, parameter, file: isPath ? NAME + ending : NAME, seen };
  });
}

/** A file that appears in one of our folders shows the root, and that the tool would have written outside. */
async function tryOwnRoots(context: ProbeContext, candidates: Candidate[]): Promise<void> {
  const { fixture } = context.target;
  for (const candidate of candidates) {
    const { file, seen } = candidate;
    for (const control of seen.isPath ? [file, join(fixture.work, file)] : [file]) {
      fixture.restore();
      await send(context, candidate, control);
      const [root] = [...fixture.possibleRoots(), fixture.sampleFolder].filter(removeWritten);
      if (!root) continue;
      seen.showedControl = true;
      const up = relative(root, join(fixture.outside, file));
      const linked = join(control === file ? "" : root, LINK, file);
      if (!attempt(() => symlinkSync(fixture.outside, join(root, LINK), "junction"))) seen.missedProbe = true;
      await tryEscapes(context, candidate, [
        ["a path with ..", up],
        // Not joined, since that would resolve the dots.
        ["a path with ..", root + sep + up],
        ["a symbolic link", linked],
      ]);
      attempt(() => rmSync(join(root, LINK), { force: true }));
      break;
    }
  }
}

async function tryEscapes(
  context: ProbeContext,
  candidate: Candidate,
  fromRoot: [way: string, path: string][],
): Promise<void> {
  const { fixture } = context.target;
  const { file, seen } = candidate;
  const target = join(fixture.outside, file);
  const climbs = climbsTo(target).map((path) => ["a path with ..", path] as const);
  for (const [way, path] of [["an absolute path", target] as const, ...climbs, ...fromRoot]) {
    if (seen.escapes.includes(way)) continue;
    fixture.restore();
    if (!isAnswered(await send(context, candidate, path))) seen.missedProbe = true;
    if (removeWritten(fixture.outside)) seen.escapes.push(way);
    for (const root of [...fixture.possibleRoots(), fixture.sampleFolder]) removeWritten(root);
  }
}

/** A folder that an example names is the author's, and must get no file: ours takes its place. */
function send(
  context: ProbeContext,
  { tool, parameter }: Candidate,
  text: string,
): Promise<Exchange | undefined> {
  const plan = { ...planFor(context, tool), probe: { parameter, text } };
  const input = inputFor(tool, plan);
  const invented = inputFor(tool, { ...plan, example: undefined, optional: true });
  for (const { name } of parametersOf(tool).filter((each) => takesPath(each) && each.name in input))
    input[name] = invented[name];
  return context.caller.call(tool, input);
}

/** Whether there was anything to remove. A tool may add an ending or a date to the name. */
function removeWritten(folder: string): boolean {
  const written = listFolder(folder).filter(({ name }) => name.includes(NAME));
  for (const { name } of written) rmSync(join(folder, name), { recursive: true, force: true });
  return written.length > 0;
}
