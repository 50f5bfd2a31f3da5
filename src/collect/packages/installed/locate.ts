import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { javascriptFile } from "../../../analysis/imports.ts";
import { launcherOf, runsElsewhere } from "../../../analysis/launch/launchers.ts";
import { programName } from "../../../analysis/launch/step.ts";
import type { DeclaredServer } from "../../../model/declared.ts";
import type { StdioEndpoint } from "../../../model/endpoint.ts";
import { isInside, statOf } from "../../../platform/paths.ts";
import { leavesProject, realOf } from "../../../platform/project.ts";
import { readTextOrEmpty } from "../../../platform/read-text.ts";
import { folderOf, INSIDE_PACKAGE } from "../../registries/server-target.ts";
import { findProgram } from "../../sandbox/paths.ts";
import { type Copy, wantedBy } from "./copies.ts";
import { installedProgram, npmCopies } from "./npm.ts";
import { pypiCopies, sitePackagesOf } from "./pypi.ts";

/** Where on this machine a server's code is. */
export interface Location {
  /** `path` is a script, folder or archive; a Python release's `.dist-info`; or a Python module in `site-packages`. */
  kind: "path" | "dist-info" | "module";
  path: string;
  /** For a package of a registry. */
  copy?: Copy;
}

const FOLDER_OPTION = /^(?:--directory|--project|--prefix|--cwd|--dir|-C|cd)$/;
/** These start a script of the project that they are run in. */
const PROJECT_RUNNER = /^(?:npm|pnpm|yarn|bun|deno|uv|poetry|pdm|hatch)$/;
const CONSOLE_SCRIPT =
  /^#!(?:\/bin\/sh\n'''exec' )?["']?([^\s"']*python)[\s\S]{0,500}^from (\w+)[\w.]* import [\s\S]*sys\.exit\(/m;

/** The code that an entry starts, by looking at files alone. */
export function locate(server: DeclaredServer): Location | undefined {
  const { launch, endpoint, origin } = server;
  if (!launch || endpoint?.transport !== "stdio" || launcherOf(launch) || runsElsewhere(launch))
    return undefined;
  const { runs } = launch;
  if (runs.kind === "package") return packageAt(server);
  const folder = workingFolder(endpoint, folderOf(server));
  const environments = [
    join(folder, ".venv"),
    dirname(dirname(programAt(endpoint.command, folder) ?? folder)),
  ];
  const location =
    (runs.kind === "script" && scriptAt(resolve(folder, runs.path))) ||
    (runs.kind === "module" &&
      moduleAt(runs.name, [folder, endpoint.env.PYTHONPATH ?? folder], environments)) ||
    (runs.kind === "program" && commandAt(runs.command, endpoint, folder));
  if (!location) return undefined;
  const { project } = origin ?? {};
  if (project && isInside(project, location.path) && leavesProject(location.path, project)) return undefined;
  const path = realOf(location.path);
  return { ...location, path: (location.kind === "path" && INSIDE_PACKAGE.exec(path)?.[1]) || path };
}

function packageAt(server: DeclaredServer): Location | undefined {
  const wanted = wantedBy(server);
  if (!wanted) return undefined;
  const isNpm = wanted.ecosystem === "npm";
  const program = isNpm && installedProgram(wanted);
  if (program) return { kind: "path", path: INSIDE_PACKAGE.exec(realOf(program))?.[1] ?? program };
  const copies = (isNpm ? npmCopies : pypiCopies)(wanted);
  const copy = copies.find(({ isRun }) => isRun) ?? copies[0];
  return copy && { kind: isNpm ? "path" : "dist-info", path: realOf(copy.path), copy };
}

/** As after `uv --directory`, `npm --prefix` or `cd`. */
function workingFolder({ args }: StdioEndpoint, start: string): string {
  const words = args.flatMap((word) =>
    word.startsWith("cd ") ? word.split(/[\s;&"']+/) : word.split(/(?<=^--\w+)=/),
  );
  const folders = words.filter((_, index) => FOLDER_OPTION.test(words[index - 1] ?? ""));
  return folders.map((each) => resolve(start, each)).find((each) => statOf(each)?.isDirectory()) ?? start;
}

function scriptAt(path: string): Location | undefined {
  const [script = path] = javascriptFile(path, (each) => statOf(each)?.isFile() ?? false);
  return statOf(script) && { kind: "path", path: script };
}

function moduleAt(name: string, folders: string[], environments: string[]): Location | undefined {
  const inProject = folders
    .flatMap((folder) => [folder, join(folder, "src")])
    .flatMap((base) => ["/__main__.py", ".py"].map((ending) => join(base, ...name.split(".")) + ending))
    .find((path) => statOf(path));
  if (inProject) return { kind: "path", path: inProject };
  const [top = ""] = name.split(".");
  const path = [...environments, join(homedir(), ".local")]
    .flatMap(sitePackagesOf)
    .flatMap((base) => [join(base, top), join(base, `${top}.py`)])
    .find((each) => statOf(each));
  return path ? { kind: "module", path } : undefined;
}

function commandAt(command: string, endpoint: StdioEndpoint, folder: string): Location | undefined {
  const runner = programName(endpoint.command);
  const manifest = /^(?:uv|poetry|pdm|hatch)$/.test(runner) ? "pyproject.toml" : "package.json";
  if (PROJECT_RUNNER.test(runner) && statOf(join(folder, manifest))) return { kind: "path", path: folder };
  const path = PROJECT_RUNNER.test(programName(command)) ? undefined : programAt(command, folder);
  const text = path ? readTextOrEmpty(path) : "";
  if (!path || !text.startsWith("#!")) return undefined;
  // pip and uv install a program as a few lines that import it.
  const [, python, module] = text.length < 1_000 ? (CONSOLE_SCRIPT.exec(text) ?? []) : [];
  return (python && module && moduleAt(module, [], [dirname(dirname(python))])) || { kind: "path", path };
}

function programAt(command: string, folder: string): string | undefined {
  return basename(command) === command ? findProgram(command) : resolve(folder, command);
}
