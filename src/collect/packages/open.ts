import { basename, dirname, join, relative, resolve } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import { MAX_PACKAGE_BYTES } from "../../model/limits.ts";
import type { PackageTarget } from "../../model/registry.ts";
import { displayPath, foldersUpFrom, statOf } from "../../platform/paths.ts";
import { readRegularFile } from "../../platform/read-file.ts";
import type { LookupOptions } from "../registries/http/client.ts";
import { parseTarget } from "../registries/target.ts";
import { folderFiles, refusal } from "./files.ts";
import type { OpenPackage } from "./read.ts";

export const ARCHIVE: RegExp = /\.(?:tgz|tar(?:\.gz)?|zip|whl|mcpb|dxt)$/i;

const FORMS = "Name a folder, a source file, an archive, npm:NAME@VERSION or pypi:NAME@VERSION.";

/** What a user names as a server's source. */
export async function openTarget(text: string, options: LookupOptions): Promise<OpenPackage> {
  if (/^(?:npm|pypi):/i.test(text))
    return (await import("./fetch.ts")).fetchPackage(parseTarget(text) as PackageTarget, options);
  // The text is not repeated: a URL may hold a credential.
  if (/^[\w+]+:\/\//.test(text)) throw new ToolwardError("usage", "A URL is no source that is read.", FORMS);
  if (!statOf(text)) throw refusal(text, "there is no such file or folder", FORMS);
  return openPath(resolve(text));
}

/** A folder, an archive, or a script together with what it imports. */
export async function openPath(path: string): Promise<OpenPackage> {
  if (statOf(path)?.isDirectory()) return { files: folderFiles(path) };
  if (ARCHIVE.test(path)) {
    const { openArchive } = await import("./archive.ts");
    return {
      files: await openArchive(displayPath(path), readRegularFile(path, { maxBytes: MAX_PACKAGE_BYTES })),
    };
  }
  const isRoot = (folder: string) =>
    ["package.json", "pyproject.toml"].some((name) => statOf(join(folder, name)));
  const root = foldersUpFrom(dirname(path)).find(isRoot) ?? dirname(path);
  if (/^(?:package\.json|pyproject\.toml)$/.test(basename(path))) return { files: folderFiles(root) };
  return { files: folderFiles(root), entryPoints: [relative(root, path)] };
}
