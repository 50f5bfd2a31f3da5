import { accessSync, constants } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { statOf } from "../../platform/paths.ts";

/** Where uv keeps its cache inside the sandbox. */
export const UV_CACHE = "/tmp/uv";

export function isProgram(path: string): boolean {
  if (!statOf(path)?.isFile()) return false;
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Searches Toolward's own PATH unless another is given. Relative entries are never trusted. */
export function findProgram(name: string, searchPath: string = process.env.PATH ?? ""): string | undefined {
  return searchPath
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find(isProgram);
}

/** For absolute, normalised paths; much faster than asking `node:path`, and called for every event. */
export function isWithin(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) &&
    (path.length === folder.length || path[folder.length] === "/" || folder === "/")
  );
}
