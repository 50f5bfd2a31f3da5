import { homedir } from "node:os";
import { basename, join } from "node:path";
import { SCHEMES } from "../../../analysis/health/versions.ts";
import { canonicalName } from "../../../analysis/launch/specs.ts";
import { type Copy, pathsIn, type Wanted } from "./copies.ts";

/** A tool that uv installed for good, then the environments that the runner keeps, highest version first. */
export function pypiCopies({ name, version: range, runner, env }: Wanted): Copy[] {
  const project = canonicalName("pypi", name);
  const fits = (version: string): boolean =>
    range === undefined ||
    range === "latest" ||
    SCHEMES.pypi.pick([version], /^\d/.test(range) ? `==${range}` : range, undefined) !== undefined;
  const copiesIn = (folders: string[], source: string, isRun: boolean): Copy[] =>
    folders
      .flatMap((folder) => releasesIn(folder, project))
      .filter(({ version }) => fits(version))
      .sort((a, b) => SCHEMES.pypi.compare(b.version, a.version))
      .map((release) => ({ ...release, source, isRun }));

  const { cache, data } = userFolders(env);
  if (runner === "pipx") {
    const inHome = (...paths: string[]): string[] => paths.map((path) => join(homedir(), path));
    const usual = inHome(".local/pipx", "pipx", "Library/Application Support/pipx");
    const homes = [env.PIPX_HOME ?? [], usual, join(data, "pipx")].flat();
    const runs = [
      join(cache, "pipx"),
      ...inHome("Library/Caches/pipx"),
      ...homes.map((home) => join(home, ".cache")),
    ].flatMap(pathsIn);
    const installs = homes.map((home) => join(home, "venvs", project));
    return [
      ...copiesIn(runs.flatMap(sitePackagesOf), "the version in pipx's cache", true),
      ...copiesIn(installs.flatMap(sitePackagesOf), "the version that pipx installed", false),
    ];
  }
  const tool = join(env.UV_TOOL_DIR ?? join(data, "uv/tools"), project);
  const archives = pathsIn(env.UV_CACHE_DIR ?? join(cache, process.platform === "win32" ? "uv/cache" : "uv"))
    .filter((folder) => basename(folder).startsWith("archive-v"))
    .flatMap(pathsIn);
  return [
    ...copiesIn(sitePackagesOf(tool), "the version that uv installed", range !== "latest"),
    ...copiesIn(archives.flatMap(sitePackagesOf), "the version in uv's cache", true),
    // A wheel that was unpacked for any project.
    ...copiesIn(archives, "the version in uv's cache", false),
  ];
}

function userFolders(env: NodeJS.ProcessEnv): { cache: string; data: string } {
  const [cache, data] =
    process.platform === "win32" ? [env.LOCALAPPDATA, env.APPDATA] : [env.XDG_CACHE_HOME, env.XDG_DATA_HOME];
  return { cache: cache || join(homedir(), ".cache"), data: data || join(homedir(), ".local/share") };
}

export function sitePackagesOf(environment: string): string[] {
  if (process.platform === "win32") return [join(environment, "Lib/site-packages")];
  return pathsIn(join(environment, "lib")).map((python) => join(python, "site-packages"));
}

function releasesIn(folder: string, project: string): Pick<Copy, "version" | "path">[] {
  return pathsIn(folder).flatMap((path) => {
    const [, name = "", version = ""] = /^(.+)-([^-]+)\.dist-info$/.exec(basename(path)) ?? [];
    const exact = canonicalName("pypi", name) === project && SCHEMES.pypi.exact(version);
    return exact ? { version: exact, path } : [];
  });
}
