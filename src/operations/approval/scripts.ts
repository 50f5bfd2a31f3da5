import { join, resolve } from "node:path";
import { pythonModule, wordsIn } from "../../analysis/imports.ts";
import {
  codeNamedBy,
  filesUsedBy,
  javascriptModule,
  manifestIn,
  packageScriptOf,
} from "../../collect/discover/script-references.ts";
import { NOT_READ } from "../../model/approval.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { sha256 } from "../../model/hash.ts";
import { isFolder, isInside, statOf } from "../../platform/paths.ts";
import { readRegularFile } from "../../platform/read-file.ts";

const MAX_SCRIPTS = 2_000;

/**
 * The project's files that an entry runs, with their hashes: the code that its command names, and what that
 * imports or starts by a plain relative path. Data files are left out, since they change in honest use.
 */
export function hashProjectScripts(
  server: DeclaredServer,
  lockFolder: string,
): [file: string, hash: string][] {
  const roots = [lockFolder, server.origin?.project ?? lockFolder];
  const cwd = (server.endpoint?.transport === "stdio" && server.endpoint.cwd) || (roots[1] ?? lockFolder);
  const hashes = new Map<string, string>();
  const queue = new Set<string>();
  const rootOf = (file: string) => roots.find((root) => isInside(root, file));
  const add = (files: string[]): void => {
    for (const file of files) if (rootOf(file) && statOf(file)?.isDirectory() === false) queue.add(file);
  };

  const words = wordsOfLaunch(server);
  // As after `--directory`, `--prefix` or `cd`.
  const folders = [...new Set([cwd, ...words.map((word) => resolve(cwd, word))])].filter(
    (each) => rootOf(each) && isFolder(each),
  );
  for (const folder of folders) {
    const script = packageScriptOf(words, folder);
    if (script) hashes.set(`${join(folder, "package.json")}#scripts`, sha256(script));
    add([...entryPointsOf(server, folder), ...codeNamedBy([...words, ...wordsIn(script)], folder)]);
  }
  add(codeNamedBy(words, cwd));
  for (const file of queue) {
    const text = hashes.size < MAX_SCRIPTS ? contentOf(file, rootOf(file)) : undefined;
    hashes.set(file, text === undefined ? NOT_READ : sha256(Buffer.from(text, "latin1")));
    if (text && !/[\\/](?:node_modules|\.?venv)[\\/]/.test(file)) add(filesUsedBy(file, text, folders));
  }
  return [...hashes];
}

/** Byte for byte, but for the line ends, which Git may change on checkout. */
function contentOf(file: string, project: string | undefined): string | undefined {
  try {
    return readRegularFile(file, { project }).toString("latin1").replaceAll("\r\n", "\n");
  } catch {
    return undefined;
  }
}

function wordsOfLaunch({ endpoint, sideCommands }: DeclaredServer): string[] {
  const own =
    endpoint?.transport === "stdio"
      ? [endpoint.command, ...endpoint.args, endpoint.env.NODE_OPTIONS ?? ""]
      : [];
  const texts = [...own, ...sideCommands.map(({ command }) => command)];
  return [...new Set([...texts, ...texts.flatMap(wordsIn)])].filter(Boolean);
}

/** What runs whatever its name ends in. */
function entryPointsOf({ launch, sideCommands }: DeclaredServer, folder: string): string[] {
  const helpers = sideCommands.map(({ command }) => resolve(folder, wordsIn(command)[0] ?? ""));
  const runs = launch?.runs;
  if (runs?.kind === "module")
    return [
      ...helpers,
      ...[folder, join(folder, "src")].flatMap((base) => pythonModule(base, `${runs.name}.__main__`)),
    ];
  // An interpreter of a virtual environment differs from machine to machine.
  if (runs?.kind === "program" && /[\\/]/.test(runs.command) && !/venv[\\/]/.test(runs.command))
    return [...helpers, resolve(folder, runs.command)];
  if (runs?.kind !== "script") return helpers;
  const path = resolve(folder, runs.path);
  const { main } = manifestIn(path);
  return [
    ...helpers,
    ...javascriptModule(typeof main === "string" ? resolve(path, main) : path),
    join(path, "__main__.py"),
  ];
}
