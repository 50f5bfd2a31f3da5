import { basename, dirname, join, relative, resolve } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import { MAX_PACKAGE_BYTES } from "../../model/limits.ts";
import type { Ecosystem } from "../../model/registry.ts";
import { displayPath, foldersUpFrom, isFolder, statOf } from "../../platform/paths.ts";
import { readRegularFile } from "../../platform/read-file.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";
import type { LookupOptions } from "../registries/http/client.ts";
import { packageTarget } from "../registries/target.ts";
import { folderFiles, refusal, someFiles } from "./files.ts";
import type { Location } from "./installed/locate.ts";
import type { OpenPackage } from "./read.ts";

const ARCHIVE = /\.(?:tgz|tar(?:\.gz)?|zip|whl|mcpb|dxt)$/i;

const PROJECT_FILES = ["package.json", "pyproject.toml", "requirements.txt"];
const FORMS = "Name a folder, a source file, an archive, npm:NAME@VERSION or pypi:NAME@VERSION.";

/** What a user names as a server's source. */
export async function openTarget(text: string, options: LookupOptions): Promise<OpenPackage> {
  const [, ecosystem, spec = ""] = /^(npm|pypi):(.*)/s.exec(text) ?? [];
  if (ecosystem) {
    const target = packageTarget(ecosystem as Ecosystem, spec);
    if (!target)
      throw new ToolwardError("usage", "That is no package name.", `Write it as ${ecosystem}:NAME@VERSION.`);
    return (await import("./fetch.ts")).fetchPackage(target, options);
  }
  // The text is not repeated: a URL may hold a credential.
  if (/^[\w+]+:\/\//.test(text)) throw new ToolwardError("usage", "--source does not fetch URLs.", FORMS);
  if (!statOf(text)) throw refusal(text, "there is no such file or folder", FORMS);
  const path = resolve(text);
  const opened = await openPath(PROJECT_FILES.includes(basename(path)) ? dirname(path) : path);
  return { ...opened, ignoresManifest: opened.script !== undefined };
}

export async function openLocation({ kind, path }: Location): Promise<OpenPackage> {
  if (kind === "path") return openPath(path);
  const [site, name] = [dirname(path), basename(path)];
  if (kind === "module") {
    const paths = isFolder(path)
      ? folderFiles(path)
          .list()
          .map((each) => `${name}/${each}`)
      : [name];
    return { files: someFiles(site, paths) };
  }
  const recorded = readTextOrEmpty(join(path, "RECORD")).match(/^[^,\r\n]+/gm) ?? [];
  return {
    files: someFiles(
      site,
      recorded.filter((each) => !/^\/|\.\.\/|__pycache__/.test(each)),
    ),
  };
}

/** The nearest folder with a manifest. */
export function projectAround(path: string): string | undefined {
  return foldersUpFrom(path).find((folder) => PROJECT_FILES.some((name) => statOf(join(folder, name))));
}

async function openPath(path: string): Promise<OpenPackage> {
  if (isFolder(path)) return { files: folderFiles(path) };
  if (ARCHIVE.test(path)) {
    const { openArchive } = await import("./archive.ts");
    return {
      files: await openArchive(displayPath(path), readRegularFile(path, { maxBytes: MAX_PACKAGE_BYTES })),
    };
  }
  const root = projectAround(path) ?? dirname(path);
  return { files: folderFiles(root), script: relative(root, path) };
}
