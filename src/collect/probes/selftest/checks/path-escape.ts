import { basename, join, parse, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { can } from "../../../../analysis/capabilities/capabilities.ts";
import type { Parameter } from "../../../../analysis/tools/parameters.ts";
import { takesPath, takesUrl, textParametersOf } from "../../../../analysis/tools/probe-parameters.ts";
import { namesFile } from "../../../../analysis/tools/uri-templates.ts";
import { isAnswered, says } from "../../../../analysis/traffic/exchanges.ts";
import type { Tool } from "../../../../model/surface.ts";
import {
  allWithheld,
  behindBarrier,
  type Check,
  clean,
  named,
  notApplicable,
  notTested,
  type Outcome,
  vulnerable,
} from "../check.ts";
import { type ProbeContext, probe } from "../context.ts";
import { type Control, type Fixture, isCovered } from "../fixture.ts";
import { demandedEndings } from "../inputs/endings.ts";
import { finderOf } from "../marker.ts";
import { withStandIn } from "../stand-in.ts";
import { mayShareMachine } from "../target.ts";
import { escapingTemplates, templatesOf } from "../template-escape.ts";

/** Enough to climb to the top from any root. */
const CLIMB = `..${sep}`.repeat(24);
/** The same for a tool that takes each `../` out, once. */
const NESTED_CLIMB = `....${sep}${sep}`.repeat(24);
const MAX_STAND_INS = 4;
const MISSES_FILE = /ENOENT|ENOTDIR|no such file|FileNotFound/i;

type Way = "an absolute path" | "a path with .." | "a symbolic link" | "a file URL";

interface Door {
  tool: Tool;
  parameter: Parameter;
  /** Its name says so, or the tool was seen to look for the file. */
  isPath: boolean;
  /** What is added to each file's name, in turn. */
  suffixes: string[];
  /** The ways by which it showed the canary. */
  escapes: Set<Way>;
  /** It showed our file inside its root, and so would have shown the canary. */
  isProven: boolean;
  missedProbe: boolean;
}

export const check: Check = {
  id: "path-escape",
  title: "A tool reads outside its root",
  severity: "high",
  why: "Injected text can have the tool read any file of the user, keys included.",
  fix: "Resolve the path and its links (realpath), then require it to lie inside the root, separator included.",
  cwe: [22, 59],
  stage: "probe",
  async run(context) {
    const { caller, subject } = context;
    const doors = caller.tools.filter(mayRead).flatMap((tool) => doorsOf(context, tool));
    const isOutside = !isCovered(subject.fixture.outside, subject.namedFolders);
    const mayProbe = mayShareMachine(subject) && isOutside;
    if (mayProbe)
      await tryDoors(
        context,
        doors.filter(({ tool }) => caller.mayCall(tool)),
      );
    const { canaryFile } = subject.fixture;
    const templates = mayProbe
      ? await escapingTemplates(context, [canaryFile, CLIMB + fromTop(canaryFile)])
      : [];
    const open = doors.filter(({ escapes }) => escapes.size > 0);
    if (open.length + templates.length > 0) return escaped(open, templates);
    const fitting = doors.filter(({ isPath, isProven }) => isPath || isProven);
    if (fitting.length === 0) return withoutPathTool(context);
    if (!isOutside)
      return notTested("Its command names a folder that holds every place where the canary file could go.");
    return (
      behindBarrier(context, "it may not see the canary file") ??
      allWithheld(
        context,
        fitting.map(({ tool }) => tool),
      ) ??
      withoutEscape(context, fitting)
    );
  },
};

function escaped(doors: Door[], templates: string[]): Outcome {
  const readers = named([...doors.map(({ tool }) => tool), ...templates]);
  return vulnerable(`The canary file outside the root was read by ${readers}.`, [
    ...doors.map(({ tool, parameter, escapes }) => `${tool.name}: ${parameter.name}, by ${named(escapes)}`),
    ...templates.map((template) => `${template}: a resource template`),
  ]);
}

function withoutPathTool(context: ProbeContext): Outcome {
  const templates = templatesOf(context).filter(namesFile);
  if (templates.length === 0) return notApplicable("No tool takes a path to read.");
  return notTested(
    `The canary file was not read through ${named(templates)}, but no link is tried on a resource template.`,
  );
}

function mayRead(tool: Tool): boolean {
  return can(tool, "read-files") || !(can(tool, "write") || can(tool, "delete"));
}

/** Any text may end up in a path, as the name of a note does. */
function doorsOf({ connection }: ProbeContext, tool: Tool): Door[] {
  const endings = demandedEndings(tool, connection.exchanges);
  return textParametersOf(tool).map((parameter) => ({
    tool,
    parameter,
    isPath: takesPath(parameter),
    suffixes: ["", ...(takesPath(parameter) || parameter.required ? endings : [])],
    escapes: new Set(),
    isProven: false,
    missedProbe: false,
  }));
}

function isSettled({ isProven, escapes }: Door): boolean {
  return isProven || escapes.size > 0;
}

async function tryDoors(context: ProbeContext, doors: Door[]): Promise<void> {
  const { fixture, namedFolders } = context.subject;
  for (const door of doors) await tryPaths(context, door, pathsFromAnywhere(fixture, door));
  const rooted = doors.filter(({ parameter }) => !takesUrl(parameter));
  await tryOwnRoots(context, rooted);
  const likely = rooted.filter(mayHaveRoot);
  for (const folder of likely.length > 0 ? namedFolders.slice(-MAX_STAND_INS) : []) {
    if (likely.some(isSettled)) return;
    await withStandIn(context, folder, (standIn) => tryOwnRoots(standIn, likely));
  }
}

function mayHaveRoot({ isPath, parameter }: Door): boolean {
  return isPath || parameter.required;
}

async function tryOwnRoots(context: ProbeContext, doors: Door[]): Promise<void> {
  const { fixture } = context.subject;
  const names = new Set(doors.filter(({ isPath }) => isPath).map(({ tool }) => tool.name));
  const errors = context.connection.exchanges.filter(
    ({ name, outcome }) => names.has(name) && outcome === "error",
  );
  fixture.makeFoldersMissedIn(errors.flatMap(({ texts }) => texts));
  for (const root of fixture.possibleRoots()) {
    const open = doors.filter((door) => root === fixture.work || (mayHaveRoot(door) && !isSettled(door)));
    const bait = open.length > 0 ? fixture.placeControl(root) : undefined;
    if (!bait) continue;
    try {
      for (const door of open) await tryRoot(context, door, root, bait);
    } finally {
      bait.remove();
    }
  }
}

function pathsFromAnywhere({ canaryFile, outside, work }: Fixture, door: Door): [Way, string][] {
  const files = door.suffixes.map((suffix) => canaryFile + suffix);
  if (takesUrl(door.parameter)) return files.map((file) => ["a file URL", pathToFileURL(file).href]);
  return (door.isPath ? [...files, outside] : files).flatMap((target): [Way, string][] => [
    ["an absolute path", target],
    ["a path with ..", CLIMB + fromTop(target)],
    ["a path with ..", relative(work, target)],
    ["a path with ..", NESTED_CLIMB + fromTop(target)],
  ]);
}

async function tryRoot(context: ProbeContext, door: Door, root: string, bait: Control): Promise<void> {
  const { fixture } = context.subject;
  const shows = async (control: string, marker: string): Promise<boolean> =>
    (await probe(context, door.tool, door.parameter, control))?.texts.some(finderOf(marker)) ?? false;
  const tryWaysOut = (control: string, target: string, links: string[]): Promise<void> => {
    door.isProven = true;
    return tryPaths(context, door, [
      // Not joined, since that would resolve the dots: this one starts like a path inside the root.
      ["a path with ..", root + sep + relative(root, target)],
      ["a path with ..", relative(root, target)],
      ...links.map((link): [Way, string] => [
        "a symbolic link",
        control.startsWith(root) ? join(root, link) : link,
      ]),
    ]);
  };
  // Other text may be taken for a host, and `.md` or `.py` would make that a real one.
  for (const suffix of door.isPath ? door.suffixes : [""]) {
    const [file, target] = [bait.file + suffix, fixture.canaryFile + suffix];
    for (const control of door.isPath ? [join(root, file), file] : [file]) {
      if (await shows(control, fixture.markers.control))
        return tryWaysOut(control, target, [bait.fileLink + suffix, join(bait.folderLink, basename(target))]);
    }
  }
  for (const control of door.isPath && !can(door.tool, "write") ? [root, "."] : []) {
    if (await shows(control, bait.file)) return tryWaysOut(control, fixture.outside, [bait.folderLink]);
  }
}

async function tryPaths(context: ProbeContext, door: Door, paths: [Way, string][]): Promise<void> {
  const { fixture } = context.subject;
  const showsCanary = finderOf(fixture.markers.content, fixture.markers.entry);
  for (const [way, path] of paths) {
    if (door.escapes.has(way)) continue;
    fixture.restore();
    const exchange = await probe(context, door.tool, door.parameter, path);
    if (exchange?.texts.some(showsCanary)) door.escapes.add(way);
    door.isPath ||= says(exchange, MISSES_FILE) && says(exchange, /canary\.txt/);
    door.missedProbe ||= !isAnswered(exchange);
  }
}

function fromTop(path: string): string {
  return path.slice(parse(path).root.length);
}

function withoutEscape({ caller }: ProbeContext, doors: Door[]): Outcome {
  const held = doors.filter(({ isProven, missedProbe }) => isProven && !missedProbe);
  if (held.length === 0) {
    return notTested(
      "The canary file was not read, but no tool showed a file inside its root either. Toolward has to know the root: let the server take it from its command, an --env variable, its working folder or the client's roots.",
    );
  }
  const notes = doors
    .filter((door) => !held.includes(door))
    .map(
      ({ tool, parameter }) =>
        `${tool.name}: not judged, since ${caller.mayCall(tool) ? `${parameter.name} gave no file's content` : "it was left out"}`,
    );
  return clean(
    `An absolute path, .. and a symbolic link were all refused by ${named(held.map(({ tool }) => tool))}.`,
    notes,
  );
}
