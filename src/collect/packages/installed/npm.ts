import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { SCHEMES } from "../../../analysis/health/versions.ts";
import { foldersUpFrom, statOf } from "../../../platform/paths.ts";
import { nodePrefix, readNpmConfig } from "../../registries/npm-config.ts";
import { installedIn, manifestOf, npxCacheOf } from "../../sandbox/fetch/npm-packages.ts";
import { type Copy, pathsIn, type Wanted } from "./copies.ts";

const IN_CACHE = "the version in npx's cache";

/** In the order in which npx looks: the project, the global folder, its own cache. */
export function npmCopies(wanted: Wanted): Copy[] {
  const { name, version: range, spec, runner, folder, env } = wanted;
  const copyIn = (place: string | undefined, source: string, isRun: boolean): Copy[] => {
    const manifest = place ? manifestOf(place, name) : {};
    const version = manifest.name === name && SCHEMES.npm.exact(String(manifest.version));
    return version && place ? [{ version, path: join(place, "node_modules", name), source, isRun }] : [];
  };
  const fits = ({ version }: Copy): boolean =>
    range === undefined || range === "latest" || SCHEMES.npm.pick([version], range, undefined) !== undefined;

  const takesInstalled = range !== "latest" && ["npx", "npm", "bunx", "bun"].includes(runner);
  const local = foldersUpFrom(folder)
    .flatMap((each) => copyIn(each, "the version in node_modules", takesInstalled))
    .slice(0, 1);
  if (runner !== "npx" && runner !== "npm") return local.filter(fits);

  const { cache, global } = npmFolders(folder, env);
  const others = pathsIn(join(cache, "_npx"))
    .filter((each) => installedIn(each).includes(name))
    .flatMap((each) => copyIn(each, IN_CACHE, false))
    .sort((a, b) => SCHEMES.npm.compare(b.version, a.version));
  return [
    ...[...local, ...copyIn(global, "the version that is installed globally", !range)].filter(fits),
    // Filed under the spec itself, so it also says what a tag stood for.
    ...copyIn(npxCacheOf([spec], cache), IN_CACHE, true),
    ...others.filter(fits),
  ];
}

/** Where the name is no package's, but that of a program which another package of the project installs. */
export function installedProgram({ name, version, folder }: Wanted): string | undefined {
  const projects = foldersUpFrom(folder);
  if (version || projects.some((each) => manifestOf(each, name).name === name)) return undefined;
  return projects.map((each) => join(each, "node_modules/.bin", name)).find((path) => statOf(path));
}

function npmFolders(folder: string, env: NodeJS.ProcessEnv): { cache: string; global: string } {
  const config = readNpmConfig(folder, env);
  const setting = (name: string): string | undefined => {
    const path = config.get(name);
    return path && resolve(folder, path.replace(/^~(?=[\\/])/, homedir));
  };
  if (process.platform !== "win32") {
    return {
      cache: setting("cache") ?? join(homedir(), ".npm"),
      global: join(setting("prefix") ?? nodePrefix(), "lib"),
    };
  }
  return {
    cache: setting("cache") ?? join(env.LOCALAPPDATA ?? homedir(), "npm-cache"),
    global: setting("prefix") ?? join(env.APPDATA ?? homedir(), "npm"),
  };
}
