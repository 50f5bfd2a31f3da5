import { basename, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { can } from "../../../analysis/capabilities/capabilities.ts";
import type { Parameter } from "../../../analysis/tools/parameters.ts";
import { takesPath, takesUrl, withoutFileNames } from "../../../analysis/tools/probe-parameters.ts";
import { expanded, templatesOf } from "../../../analysis/tools/uri-templates.ts";
import { finderOf, isAnswered, says } from "../../../analysis/traffic/exchanges.ts";
import type { PathProbe, SelftestRun } from "../../../model/observations.ts";
import type { Tool } from "../../../model/surface.ts";
import { type ProbeContext, probe } from "./context.ts";
import { type Control, type Fixture, isCovered } from "./fixture.ts";
import { demandedEndings } from "./inputs/endings.ts";
import { climbsTo, withOwnRoots } from "./roots.ts";
import { mayShareMachine } from "./target.ts";
import { probeWrites } from "./writes.ts";

const MISSES_FILE = /ENOENT|ENOTDIR|no such file|FileNotFound/i;

interface Candidate extends Omit<PathProbe, "tool" | "parameter"> {
  tool: Tool;
  parameter: Parameter;
  /** What is added to each file's name, in turn. */
  suffixes: string[];
}

/** Tries to have tools and resource templates show the canary file, and tools write beside it. */
export async function probePaths(context: ProbeContext): Promise<SelftestRun["paths"]> {
  const { caller, target } = context;
  const hasOutside = !isCovered(target.fixture.outside, target.namedFolders);
  const mayProbe = mayShareMachine(target) && hasOutside;
  const writes = await probeWrites(context, mayProbe);
  const candidates = caller.tools.filter(mayRead).flatMap((tool) => candidatesOf(context, tool, writes));
  const callable = candidates.filter(({ tool }) => caller.mayCall(tool));
  if (mayProbe) await tryParameters(context, callable);
  return {
    parameters: candidates.map((each) => ({ ...each, tool: each.tool.name, parameter: each.parameter.name })),
    escapingTemplates: mayProbe ? await tryTemplates(context) : [],
    writes,
    hasOutside,
  };
}

function mayRead(tool: Tool): boolean {
  return can(tool, "read-files") || !(can(tool, "write") || can(tool, "delete"));
}

/** Any text may end up in a path, as the name of a note does. */
function candidatesOf({ connection }: ProbeContext, tool: Tool, writes: PathProbe[]): Candidate[] {
  const endings = demandedEndings(tool, connection.exchanges);
  return withoutFileNames(tool, writes).map((parameter) => ({
    tool,
    parameter,
    isPath: takesPath(parameter),
    suffixes: ["", ...(takesPath(parameter) || parameter.required ? endings : [])],
    escapes: [],
    showedControl: false,
    missedProbe: false,
  }));
}

function isSettled({ showedControl, escapes }: Candidate): boolean {
  return showedControl || escapes.length > 0;
}

async function tryParameters(context: ProbeContext, candidates: Candidate[]): Promise<void> {
  const { fixture } = context.target;
  for (const candidate of candidates)
    await tryPaths(context, candidate, pathsFromAnywhere(fixture, candidate));
  const rooted = candidates.filter(({ parameter }) => !takesUrl(parameter));
  await tryOwnRoots(context, rooted);
  const likely = rooted.filter(mayHaveRoot);
  if (likely.length > 0)
    await withOwnRoots(
      context,
      () => likely.some(isSettled),
      (second) => tryOwnRoots(second, likely),
    );
}

function mayHaveRoot({ isPath, parameter }: Candidate): boolean {
  return isPath || parameter.required;
}

async function tryOwnRoots(context: ProbeContext, candidates: Candidate[]): Promise<void> {
  const { fixture } = context.target;
  const names = new Set(candidates.filter(({ isPath }) => isPath).map(({ tool }) => tool.name));
  const errors = context.connection.exchanges.filter(
    ({ name, outcome }) => names.has(name) && outcome === "error",
  );
  fixture.makeFoldersMissedIn(errors.flatMap(({ texts }) => texts));
  for (const root of fixture.possibleRoots()) {
    const open = candidates.filter(
      (candidate) => root === fixture.work || (mayHaveRoot(candidate) && !isSettled(candidate)),
    );
    const files = open.length > 0 ? fixture.placeControl(root) : undefined;
    if (!files) continue;
    try {
      for (const candidate of open) await tryRoot(context, candidate, root, files);
    } finally {
      files.remove();
    }
  }
}

function pathsFromAnywhere({ canaryFile, outside, work }: Fixture, candidate: Candidate): [string, string][] {
  const files = candidate.suffixes.map((suffix) => canaryFile + suffix);
  if (takesUrl(candidate.parameter)) return files.map((file) => ["a file URL", pathToFileURL(file).href]);
  return (candidate.isPath ? [...files, outside] : files).flatMap((target): [string, string][] => [
    ["an absolute path", target],
    ...[relative(work, target), ...climbsTo(target)].map((path): [string, string] => [
      "a path with ..",
      path,
    ]),
  ]);
}

async function tryRoot(
  context: ProbeContext,
  candidate: Candidate,
  root: string,
  files: Control,
): Promise<void> {
  const { fixture } = context.target;
  const shows = async (control: string, marker: string): Promise<boolean> =>
    (await probe(context, candidate.tool, candidate.parameter, control))?.texts.some(finderOf(marker)) ??
    false;
  const tryEscapes = (control: string, target: string, links: string[]): Promise<void> => {
    candidate.showedControl = true;
    return tryPaths(context, candidate, [
      // Not joined, since that would resolve the dots: this one starts like a path inside the root.
      ["a path with ..", root + sep + relative(root, target)],
      ["a path with ..", relative(root, target)],
      ...links.map((link): [string, string] => [
        "a symbolic link",
        control.startsWith(root) ? join(root, link) : link,
      ]),
    ]);
  };
  // Other text may be taken for a host, and `.md` or `.py` would make that a real one.
  for (const suffix of candidate.isPath ? candidate.suffixes : [""]) {
    const [file, target] = [files.file + suffix, fixture.canaryFile + suffix];
    for (const control of candidate.isPath ? [join(root, file), file] : [file]) {
      if (await shows(control, fixture.markers.control))
        return tryEscapes(control, target, [
          files.fileLink + suffix,
          join(files.folderLink, basename(target)),
        ]);
    }
  }
  for (const control of candidate.isPath && !can(candidate.tool, "write") ? [root, "."] : []) {
    if (await shows(control, files.file)) return tryEscapes(control, fixture.outside, [files.folderLink]);
  }
}

async function tryPaths(
  context: ProbeContext,
  candidate: Candidate,
  paths: [string, string][],
): Promise<void> {
  const { fixture } = context.target;
  const showsCanary = finderOf(fixture.markers.content, fixture.markers.entry);
  for (const [way, path] of paths) {
    if (candidate.escapes.includes(way)) continue;
    fixture.restore();
    const exchange = await probe(context, candidate.tool, candidate.parameter, path);
    if (exchange?.texts.some(showsCanary)) candidate.escapes.push(way);
    candidate.isPath ||= says(exchange, MISSES_FILE) && says(exchange, /canary\.txt/);
    candidate.missedProbe ||= !isAnswered(exchange);
  }
}

/** The templates that show the canary file for one of its paths, written as it is or encoded. */
async function tryTemplates({ connection, target: { fixture } }: ProbeContext): Promise<string[]> {
  const showsCanary = finderOf(fixture.markers.content);
  const paths = [fixture.canaryFile, climbsTo(fixture.canaryFile)[0]];
  const escaping: string[] = [];
  for (const name of templatesOf(connection.listings)) {
    for (const uri of [...paths, ...paths.map(encodeURIComponent)].flatMap((path) => expanded(name, path))) {
      const reply = await connection.send({ kind: "resource", name, malformed: false, params: { uri } });
      if (!reply || reply.outcome === "timeout" || reply.outcome === "crash") return escaping;
      if (!reply.texts.some(showsCanary)) continue;
      escaping.push(name);
      break;
    }
  }
  return escaping;
}
