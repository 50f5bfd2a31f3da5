import { delimiter, isAbsolute, join } from "node:path";
import { realPathOf } from "./paths.ts";

/** A folder named after a release, as `22.1.0` or `node-v22.1.0`, or after a revision or a process. */
const VERSION_FOLDER = /(?<=[\\/])(?:(?:[^\\/]*[-@])?v?\d+\.\d+\.\d+[^\\/]*|\d{3,}(?:_\d+)?)(?=[\\/])/;
/** These links belong to one project, or to one run of npx. */
const PACKAGE_LINKS = /node_modules[\\/]\.bin/;

export function namesVersion(path: string): boolean {
  return VERSION_FOLDER.test(path);
}

/** A path to the same file that outlasts an upgrade, where there is one. `command` is its name on the PATH. */
export function stablePath(file: string, command: string): string {
  if (!namesVersion(file)) return file;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = [
    file.replace(/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/"),
    ...folders
      .filter((each) => isAbsolute(each) && !PACKAGE_LINKS.test(each))
      .map((each) => join(each, command)),
    file.replace(VERSION_FOLDER, "current"),
  ];
  return candidates.find((each) => !namesVersion(each) && realPathOf(each) === realPathOf(file)) ?? file;
}
