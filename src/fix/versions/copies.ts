import { join } from "node:path";
import type { PackageRef } from "../../model/launch.ts";
import { listFolder } from "../../platform/paths.ts";

/** A package as one entry starts it. */
export interface Wanted extends PackageRef {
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
  /** Completes "Pin NAME to VERSION, …". */
  source: string;
  /** Whether the runner takes this very copy, or took it last. Any other counts only without the registry's word. */
  isRun: boolean;
}

/** The paths in a folder; none when it cannot be read. */
export function pathsIn(folder: string): string[] {
  return listFolder(folder).map(({ name }) => join(folder, name));
}
