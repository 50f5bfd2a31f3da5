import { dirname, extname, join, resolve } from "node:path";
import { NOT_READ } from "../../model/approval.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { sha256 } from "../../model/hash.ts";
import { objectOf } from "../../model/json.ts";
import { isFolder, isInside, statOf } from "../../platform/paths.ts";
import { readRegularFile, readTextOrEmpty } from "../../platform/read-file.ts";

const MAX_SCRIPTS = 2_000;
const CODE_FILE = /\.(?:[cm]?[jt]sx?|py|sh|bash|zsh|rb|php|pl|lua|go|java|jar|dll|wasm|ps1|cmd|bat|exe)$/i;
const JAVASCRIPT_ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".tsx", "/index.js", "/index.ts"];
const JAVASCRIPT_IMPORT = /\b(?:from|import|require) ?\(? ?["'](\.{1,2}(?:\/[^"'\n]*)?)["']/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +(\.*)([\w.]*) +import +(\([^()]*|[\w, ]+)|import +([\w., ]+))/gm;
const PACKAGE_MANAGER = /(?:^|[\\/])(?:npm|pnpm|yarn|bun)(?:\.cmd|\.exe)?$/;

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

function wordsIn(script: string): string[] {
  return script.split(/[\s"'`;&|()=<>]+/);
}

function codeNamedBy(words: readonly string[], folder: string): string[] {
  return words.filter((word) => CODE_FILE.test(word)).map((word) => resolve(folder, word));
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

/** The lines of `package.json` that `npm run NAME` runs. */
function packageScriptOf(words: readonly string[], folder: string): string {
  if (!words.some((word) => PACKAGE_MANAGER.test(word))) return "";
  return Object.entries(objectOf(manifestIn(folder).scripts))
    .filter(([name]) => words.includes(name) || words.includes(name.replace(/^(?:pre|post)/, "")))
    .map(([name, line]) => `${name}: ${typeof line === "string" ? line : ""}`)
    .join("\n");
}

function manifestIn(folder: string): Record<string, unknown> {
  try {
    return objectOf(JSON.parse(readTextOrEmpty(join(folder, "package.json"), { project: folder })));
  } catch {
    return {};
  }
}

function filesUsedBy(file: string, text: string, folders: readonly string[]): string[] {
  const here = dirname(file);
  const language = extname(file) || (/^#!.*/.exec(text)?.[0] ?? "");
  if (/[jt]sx?$|node|deno|bun/.test(language))
    return [...text.matchAll(JAVASCRIPT_IMPORT)].flatMap(([, path = ""]) =>
      javascriptModule(resolve(here, path)),
    );
  if (/^\.py$|python/.test(language))
    return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, dots = "", from, names, modules]) => {
      const bases = dots
        ? [resolve(here, "../".repeat(dots.length - 1))]
        : [here, ...folders.flatMap((each) => [each, join(each, "src")])];
      const imported = (names ?? modules ?? "").match(/[\w.]+/g) ?? [];
      return bases.flatMap((base) =>
        imported.flatMap((name) => pythonModule(base, from ? `${from}.${name}` : name)),
      );
    });
  if (!/sh\b|ps1|cmd|bat/.test(language)) return [];
  // `"$(dirname "$0")/server.js"` and `$HERE/server.js` lie beside the script.
  const words = wordsIn(text).map((word) => word.replace(/^(?:\$\{?\w+\}?|%~dp0)?[\\/]?/, ""));
  return [here, ...folders].flatMap((folder) => codeNamedBy(words, folder));
}

/** TypeScript names `a.ts` as `a.js`. */
function javascriptModule(path: string): string[] {
  const candidates = [
    ...JAVASCRIPT_ENDINGS.map((ending) => resolve(path + ending)),
    path.replace(/js(x?)$/, "ts$1"),
  ];
  const found = candidates.find((each) => statOf(each)?.isDirectory() === false);
  return found && extname(found) !== ".json" ? [found] : [];
}

/** Each package on the way runs too. */
function pythonModule(base: string, name: string): string[] {
  return name.split(".").flatMap((_, at, parts) => {
    const path = join(base, ...parts.slice(0, at + 1));
    return [`${path}.py`, join(path, "__init__.py")];
  });
}
