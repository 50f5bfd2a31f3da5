import { join } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import { MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES, MAX_SOURCE_BYTES } from "../../model/limits.ts";
import { MIB } from "../../model/units.ts";
import { listFolder, statOf } from "../../platform/paths.ts";
import { causeOf, ReadError, readRegularFile } from "../../platform/read-file.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { formatNumber } from "../../platform/text/phrases.ts";

/** The files of a folder or an archive. Paths are relative to `root`, with forward slashes. */
export interface PackageFiles {
  root: string;
  /** Whether `root` is a folder on the disk. */
  isFolder: boolean;
  /** In a folder, without hidden folders and installed dependencies; `has` and `read` reach those too. */
  list(): string[];
  has(path: string): boolean;
  /** Rejects with a `ReadError`. */
  read(path: string): Promise<Buffer>;
}

const NOT_ITS_OWN = /^(?:\..*|node_modules|site-packages|__pycache__)$/;

export const TOO_LARGE: string = `it holds more than the limit of ${MAX_PACKAGE_BYTES / MIB} MiB`;
export const TOO_MANY: string = `it holds more than the limit of ${formatNumber(MAX_PACKAGE_FILES)} files`;

/** A whole package that is not read. */
export function refusal(root: string, cause: string, hint = "Name the server's own folder."): ToolwardError {
  return new ToolwardError("input", `Cannot read ${root}: ${cause}.`, hint);
}

export function folderFiles(root: string): PackageFiles {
  let paths: string[] | undefined;
  return {
    root,
    isFolder: true,
    list: () => (paths ??= pathsUnder(root)),
    has: (path) => statOf(join(root, path))?.isDirectory() === false,
    read: async (path) => readRegularFile(join(root, path), { project: root, maxBytes: MAX_SOURCE_BYTES }),
  };
}

/** Only these files of a folder that holds many packages, as `site-packages` does. */
export function someFiles(root: string, paths: string[]): PackageFiles {
  const own = new Set(paths);
  return { ...folderFiles(root), isFolder: false, list: () => paths, has: (path) => own.has(path) };
}

/** For a file that may well be missing. */
export async function textOrEmpty(files: PackageFiles, path: string): Promise<string> {
  return files.has(path) ? files.read(path).then(decodeText, () => "") : "";
}

function pathsUnder(root: string): string[] {
  const paths: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    const entries = listFolder(join(root, folder), (path, error) => {
      throw new ReadError(path, undefined, causeOf(error));
    });
    const isEnvironment = folder !== "" && entries.some(({ name }) => name === "pyvenv.cfg");
    for (const entry of isEnvironment ? [] : entries) {
      if (!entry.isDirectory()) paths.push(folder + entry.name);
      else if (!NOT_ITS_OWN.test(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
    if (paths.length > MAX_PACKAGE_FILES) throw refusal(root, TOO_MANY);
  }
  return paths;
}
