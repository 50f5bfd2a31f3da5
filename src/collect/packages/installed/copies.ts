import { join } from "node:path";
import type { DeclaredServer } from "../../../model/declared.ts";
import type { PackageRef } from "../../../model/launch.ts";
import type { Ecosystem } from "../../../model/registry.ts";
import { listFolder } from "../../../platform/paths.ts";
import { folderOf } from "../../registries/server-target.ts";
import { packageTarget } from "../../registries/target.ts";

/** A package as one entry starts it. */
export interface Wanted extends PackageRef {
  ecosystem: Ecosystem;
  spec: string;
  runner: string;
  /** Where the client starts it. */
  folder: string;
  /** The user's variables under the entry's own. */
  env: NodeJS.ProcessEnv;
}

/** A copy of the package on this machine. */
export interface Copy {
  version: string;
  /** Its folder; for Python, its `.dist-info`. */
  path: string;
  /** Completes "Pin NAME to VERSION, …". */
  source: string;
  /** Whether the runner takes this very copy, or took it last. Any other counts only without the registry's word. */
  isRun: boolean;
}

/** The paths in a folder; none when it cannot be read. */
export function pathsIn(folder: string): string[] {
  return listFolder(folder).map(({ name }) => join(folder, name));
}

/** Undefined unless the entry starts an npm or PyPI package whose name may become a path. */
export function wantedBy(server: DeclaredServer): Wanted | undefined {
  const { launch, endpoint } = server;
  if (launch?.runs.kind !== "package" || endpoint?.transport !== "stdio") return undefined;
  const { package: reference, spec } = launch.runs;
  const { ecosystem, name } = reference;
  if ((ecosystem !== "npm" && ecosystem !== "pypi") || !packageTarget(ecosystem, name)) return undefined;
  const env = { ...process.env, ...endpoint.env, ...launch.env };
  return { ...reference, ecosystem, spec, runner: launch.runner ?? "", folder: folderOf(server), env };
}
