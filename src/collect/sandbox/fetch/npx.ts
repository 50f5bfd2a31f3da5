import { cpSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { npmSpec } from "../../../analysis/launch/specs.ts";
import { type Options, readOptions, valuesOf } from "../../../analysis/launch/step.ts";
import { foldersUpFrom, realPathOf, statOf } from "../../../platform/paths.ts";
import { readTextOrEmpty } from "../../../platform/read-text.ts";
import { findProgram, isProgram } from "../paths.ts";
import { cannotFetch, type Fetched, type FetchRequest, runFetcher } from "./fetched.ts";
import { installedIn, manifestOf, npxCacheOf, programOf, withInstallScripts } from "./npm-packages.ts";

const VALUED = "-p --package -c --call --registry --cache --userconfig --prefix --loglevel --before --tag";
const PASSED_ON = /^--(?:registry|@[\w.-]+:registry|before|tag|offline|prefer-offline|prefer-online)$/;
// Some npm versions prepare a git or folder dependency despite --ignore-scripts, and let a cloned
// repository's .npmrc name the git program. Without a shell and without git, neither runs anything.
const NO_SCRIPTS = {
  npm_config_ignore_scripts: "true",
  npm_config_script_shell: "/bin/false",
  npm_config_git: "/bin/false",
  npm_config_allow_git: "none",
};
const QUIET = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];

/** Does what `npx` would, up to the moment before any of the package's code runs. */
export async function fetchForNpx(request: FetchRequest): Promise<Fetched> {
  const options = readOptions(request.args, VALUED);
  const [call] = valuesOf(options, "-c", "--call");
  const [first = "", ...rest] = call ? ["sh", "-c", call] : options.rest;
  const named = valuesOf(options, "-p", "--package");
  const specs = named.length > 0 || call ? named : [first];
  const args = !call && rest[0] === "--" ? rest.slice(1) : rest;
  const run = (folder: string, name: string | undefined): Fetched => {
    const program = specs === named ? first : programOf(manifestOf(folder, name ?? ""));
    if (!program) throw cannotFetch(first, "it does not say which program to run.");
    return { words: [program, ...args], binFolder: join(folder, "node_modules/.bin") };
  };

  const places = [...foldersUpFrom(request.cwd), ...globalFolder()];
  const withProgram = places.find((folder) => isProgram(join(folder, "node_modules/.bin", first)));
  if (specs !== named && withProgram && /^\w[\w.-]*$/.test(first)) {
    return { words: [first, ...args], binFolder: join(withProgram, "node_modules/.bin") };
  }
  const project = places.find((folder) => specs.every((spec) => holds(folder, spec, true)));
  if (project && (specs.length === 0 || statOf(join(project, "node_modules/.bin")))) {
    return run(project, nameOf(first));
  }
  const folder = await obtain(specs, options, request);
  const packages = folder === request.folder ? withInstallScripts(folder) : [];
  const install = packages.length > 0 ? { words: rebuildCommand(), packages } : undefined;
  return { ...run(folder, installedIn(folder)[0]), folder, install };
}

function globalFolder(): string[] {
  const node = realPathOf(findProgram("node") ?? process.execPath);
  return node ? [join(dirname(node), "../lib")] : [];
}

function nameOf(spec: string): string | undefined {
  const source = npmSpec(spec);
  return source.kind === "package" ? source.package.name : undefined;
}

function holds(folder: string, spec: string, anyVersion: boolean): boolean {
  const source = npmSpec(spec);
  if (source.kind !== "package") return false;
  const { version } = manifestOf(folder, source.package.name);
  const wanted = source.package.version;
  return version !== undefined && (wanted === version || (anyVersion && wanted === undefined));
}

/** npx's own cache is read but never filled: npx would later take a package without its scripts as whole. */
async function obtain(specs: string[], options: Options, request: FetchRequest): Promise<string> {
  const { cwd, env, folder, keep } = request;
  if (keep === "reuse") return folder;
  const cached = npxCacheOf(specs);
  const fromCache = (source: string): string => {
    if (keep) cpSync(source, folder, { recursive: true, verbatimSymlinks: true });
    return keep ? folder : source;
  };
  const isExact = cached && specs.every((spec) => holds(cached, spec, false));
  if (isExact && withInstallScripts(cached).length === 0) return fromCache(cached);

  writeFileSync(join(folder, "package.json"), "{}");
  const [registry] = [env, process.env].flatMap(
    (each) => each.npm_config_registry ?? each.NPM_CONFIG_REGISTRY ?? [],
  );
  const failure = await runFetcher({
    command: findProgram("npm") ?? "npm",
    args: [
      ...["install", "--prefix", folder, "--ignore-scripts", "--install-links", "--save", "--package-lock"],
      ...[...QUIET, "--no-global", "--fetch-retries=1", "--fetch-retry-mintimeout=500"],
      ...projectRegistries(cwd).filter((flag) => !(registry && flag.startsWith("--registry"))),
      ...options.given
        .filter(({ name }) => PASSED_ON.test(name))
        .map(({ name, value }) => (value ? `${name}=${value}` : name)),
      "--",
      ...specs.map((spec) => absolute(spec, cwd)),
    ],
    env: { ...NO_SCRIPTS, ...(registry ? { npm_config_registry: registry } : {}) },
    cwd: folder,
  });
  if (failure === undefined) return folder;
  if (cached) return fromCache(cached);
  throw cannotFetch(specs.join(", "), failure);
}

function absolute(spec: string, cwd: string): string {
  const source = npmSpec(spec);
  return source.kind === "script" && !spec.startsWith("~") ? resolve(cwd, source.path) : spec;
}

/** Of a project's .npmrc only the registries: its other settings can name programs to run. */
function projectRegistries(cwd: string): string[] {
  const text = readTextOrEmpty(join(cwd, ".npmrc"), { project: cwd });
  const settings = text.matchAll(/^((?:@[\w.-]+:)?registry) ?= ?(https?:[^\s$]+)\s*?$/gm);
  return Array.from(settings, ([, name, url]) => `--${name}=${url}`);
}

/** It leaves the decoy .npmrc alone, so that a read of it is the script's own doing. */
function rebuildCommand(): string[] {
  const settings = ["--userconfig=/dev/null", "--cache=/dev/shm/npm", "--logs-max=0", "--no-ignore-scripts"];
  return ["npm", "rebuild", "--foreground-scripts", ...settings, ...QUIET];
}
