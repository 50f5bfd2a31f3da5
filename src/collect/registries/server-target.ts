import { join, resolve } from "node:path";
import { SCHEMES } from "../../analysis/health/versions.ts";
import { launcherOf } from "../../analysis/launch/launchers.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { jsonIn, objectOf } from "../../model/json.ts";
import type { PackageRef, Runs } from "../../model/launch.ts";
import { formatTarget, type Target } from "../../model/registry.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";
import { secretsOfServer } from "../../secrets/known.ts";
import { createRedactor } from "../../secrets/redactor.ts";
import { wordOf } from "./sources/fields.ts";
import { packageTarget, repositoryTarget } from "./target.ts";

export type ServerTarget =
  | { target: Target /** Why the target may not be quite what the server runs. */; caveat?: string }
  | { lookup: "no-package" | "not-checked"; reason: string };

const OWN_REGISTRY_FLAG = /^(?:--registry|--index|--index-url|--default-index)(?:=|$)/;
const OWN_REGISTRY_VARIABLE = /^(?:npm_config_registry|uv_(?:default_)?index(?:_url)?|pip_index_url)$/i;
export const INSIDE_PACKAGE: RegExp =
  /^(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/.@][^\\/]*)(?:[\\/]|$)/;
const OTHER_REGISTRIES = { jsr: "JSR", go: "the Go module proxy", nuget: "NuGet" };
const WITHOUT_PACKAGE: Record<Exclude<Runs["kind"], "package">, string> = {
  script: "a local script",
  module: "a Python module",
  program: "a local program",
  image: "a container image",
  download: "a download",
  git: "a repository outside GitHub",
};

/** The package, at the version, that a config entry really runs. */
export function targetOfServer(server: DeclaredServer): ServerTarget {
  if (server.disabled) return { lookup: "not-checked", reason: "disabled" };
  const plan = targetOfLaunch(server);
  // A name goes to outside services, so one that holds a secret is not looked up.
  const name = "target" in plan ? formatTarget(plan.target) : "";
  if (createRedactor(secretsOfServer(server)).text(name) !== name)
    return { lookup: "not-checked", reason: "Its package name holds a secret value." };
  const launcher = server.launch && launcherOf(server.launch);
  if (!launcher) return plan;
  if (!("target" in plan))
    return { lookup: "not-checked", reason: `What ${launcher} starts is not worked out.` };
  const caveat = `Only ${launcher} was checked, not the server that it starts.`;
  return { ...plan, caveat: plan.caveat ? `${caveat} ${plan.caveat}` : caveat };
}

function targetOfLaunch(server: DeclaredServer): ServerTarget {
  const runs = server.launch?.runs;
  if (!runs)
    return { lookup: "no-package", reason: server.transport === "stdio" ? "no command" : "a remote URL" };
  if (runs.kind === "package") return targetOfPackage(server, runs.package);
  const repository = runs.kind === "git" ? repositoryTarget(runs.url, runs.ref) : undefined;
  if (repository) {
    const caveat = "It runs from Git, so its repository was checked, not the revision that it runs.";
    return { target: repository, caveat };
  }
  const path = runs.kind === "script" ? resolve(folderOf(server), runs.path) : "";
  const installed = installedIn(INSIDE_PACKAGE.exec(path)?.[1]);
  const target = installed && packageTarget("npm", installed.name, installed.version);
  return target
    ? { target: { ...target, folder: folderOf(server) } }
    : { lookup: "no-package", reason: WITHOUT_PACKAGE[runs.kind] };
}

function targetOfPackage(server: DeclaredServer, { ecosystem, name, version }: PackageRef): ServerTarget {
  if (ecosystem !== "npm" && ecosystem !== "pypi")
    return { lookup: "not-checked", reason: `Toolward does not ask ${OTHER_REGISTRIES[ecosystem]}.` };
  const target = packageTarget(ecosystem, name, version);
  if (!target) return { lookup: "not-checked", reason: "Its package name or version cannot be read." };
  const folder = folderOf(server);
  const caveat = hasOwnRegistry(server)
    ? "Its entry names a registry of its own; the package of that name in your usual registry was checked."
    : undefined;
  return {
    target: { ...target, version: localVersion(server, name, version) ?? target.version, folder },
    caveat,
  };
}

/** `npx` runs the project's own copy where that fits; only a tag always goes to the registry. */
function localVersion(server: DeclaredServer, name: string, wanted: string | undefined): string | undefined {
  if (server.launch?.runner !== "npx") return undefined;
  const version = installedIn(join(folderOf(server), "node_modules", name))?.version;
  return version && wanted ? SCHEMES.npm.pick([version], wanted, undefined) : version;
}

function installedIn(folder: string | undefined): { name: string; version: string } | undefined {
  if (!folder) return undefined;
  const manifest = objectOf(jsonIn(readTextOrEmpty(join(folder, "package.json"))));
  const [name, version] = [wordOf(manifest.name), wordOf(manifest.version)];
  return name && version ? { name, version } : undefined;
}

export function folderOf({ endpoint, origin }: DeclaredServer): string {
  return (endpoint?.transport === "stdio" && endpoint.cwd) || origin?.project || process.cwd();
}

export function hasOwnRegistry({ endpoint, launch }: DeclaredServer): boolean {
  if (endpoint?.transport !== "stdio") return false;
  const runnerWords = endpoint.args.slice(0, endpoint.args.length - (launch?.args.length ?? 0));
  const variables = Object.keys({ ...endpoint.env, ...launch?.env });
  return (
    runnerWords.some((word) => OWN_REGISTRY_FLAG.test(word)) ||
    variables.some((name) => OWN_REGISTRY_VARIABLE.test(name))
  );
}
