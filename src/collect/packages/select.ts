import { posix, sep } from "node:path";
import { ALIAS_FILE } from "../../analysis/code/aliases.ts";
import { type IsFile, importedBy, javascriptFile, wordsIn } from "../../analysis/imports.ts";
import { sha256 } from "../../model/hash.ts";
import { MIB } from "../../model/units.ts";
import { causeOf } from "../../platform/read-file.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { type PackageFiles, textOrEmpty } from "./files.ts";
import type { Manifest } from "./manifest.ts";

export interface SourceFile {
  path: string;
  text: string;
  /** An install script runs it. */
  isInstaller: boolean;
}

export interface Selection {
  sources: SourceFile[];
  /** Each cause continues "Cannot read FILE:". */
  skipped: { path: string; cause: string; hash?: string }[];
}

/** Parsed code takes some 50 times its size in memory. */
const MAX_CODE_LENGTH = 24 * MIB;
const SOURCE = /(?<!\.d)\.(?:[cm]?[jt]sx?|py)$/;
const OTHER_CODE =
  /\.(?:go|rs|java|kt|cs|rb|php|swift|c|cc|cpp|exs?|dart|node|wasm|so|dylib|dll|exe|jar|py[cd])$/;
export const OTHER_LANGUAGE = "only JavaScript, TypeScript, Python and shell are read";
const NOT_RUN_FOLDER =
  /(?:^|\/)(?:node_modules|\.[^/]+|(?:__)?(?:test|spec|mock|fixture|example|sample|demo|doc|eval|benchmark)s?(?:__)?|e2e|bench|coverage)\//i;
const NOT_RUN_FILE =
  /(?:\.(?:test|spec|bench)\.\w+|(?:^|\/)(?:test_[^/]*|[^/]*_test|conftest)\.py|^[^/]*\.config\.\w+)$/;
const VENDORED = /(?:^|\/)(?:third[_-]party|_?vendor(?:ed)?)\//;
const MAX_VENDORED_BYTES = MIB / 4;
const BUILD_FOLDER = /(?:^|\/)(dist|build|out|lib)\//;
/** As in `spawn("sh", [join(__dirname, "run.sh")])`. */
const NAMED_SCRIPT = /["'`](?:\.?\/)?([\w./-]{1,200}\.(?:[cm]?js|py|sh|ps1))["'`]/g;
const IMPORTED_DATA = /\b(?:from |require\()["'](\.[\w./-]{1,200}\.json)["']/g;

/** The code that a package runs. Tests, examples and dependencies count only where other code leads to them. */
export async function selectSources(
  files: PackageFiles,
  manifest: Manifest,
  script?: string,
): Promise<Selection> {
  const isFile = (path: string): boolean => files.has(withSlashes(path));
  const modules = (names: readonly string[]): string[] =>
    names.flatMap((name) => javascriptFile(name, isFile)).map(withSlashes);
  const installers = modules(
    manifest.installScripts.flatMap(({ name, command }) =>
      command ? wordsIn(command).filter(Boolean) : name,
    ),
  );
  const entryPoints = modules(manifest.entryPoints);
  const isWhole = !script || entryPoints.includes(withSlashes(script));
  const aliasFiles = (isWhole ? files.list() : []).filter(
    (path) => ALIAS_FILE.test(path) && !NOT_RUN_FOLDER.test(path),
  );
  const starts = isWhole
    ? [...(await wholePackage(files, entryPoints, files.isFolder && !script)), ...aliasFiles]
    : [withSlashes(script)];
  // `setup.py` imports its package only to learn the version.
  const isLibrary = (path: string): boolean =>
    path.includes("/") && files.has(posix.join(path, "../__init__.py"));
  const selection: Selection = { sources: [], skipped: [] };
  const seen = new Set<string>();
  let total = 0;
  for (const queue of [installers, starts]) {
    for (const path of queue) {
      if (seen.has(path)) continue;
      seen.add(path);
      if (total > MAX_CODE_LENGTH) {
        selection.skipped.push({
          path,
          cause: `it comes after the first ${MAX_CODE_LENGTH / MIB} MiB of code`,
        });
        continue;
      }
      const text = await textOf(files, path, selection);
      total += text.length;
      if (text) selection.sources.push({ path, text, isInstaller: queue === installers && !isLibrary(path) });
      for (const used of filesUsedBy(path, text, isFile)) queue.push(used);
    }
  }
  return selection;
}

function filesUsedBy(path: string, text: string, isFile: IsFile): string[] {
  if (path.endsWith(".json")) return [];
  const named = [NAMED_SCRIPT, IMPORTED_DATA].flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ([, name = ""]) => posix.join(path, "..", name)),
  );
  return [...new Set([...importedBy(path, text, ["."], isFile), ...named].map(withSlashes))].filter(isFile);
}

async function textOf(files: PackageFiles, path: string, { skipped }: Selection): Promise<string> {
  try {
    const bytes = await files.read(path);
    const isOther = OTHER_CODE.test(path) || (!SOURCE.test(path) && bytes.subarray(0, 512).includes(0));
    const isLibrary = VENDORED.test(path) && bytes.length > MAX_VENDORED_BYTES;
    if (!isOther && !isLibrary) return decodeText(bytes);
    skipped.push({
      path,
      cause: isOther ? OTHER_LANGUAGE : "it is a large copy of a dependency",
      hash: sha256(bytes),
    });
  } catch (error) {
    skipped.push({ path, cause: causeOf(error) });
  }
  return "";
}

/** Of a source and its compiled copy, the copy is what runs; but in a checkout that ignores it, it is only output. */
async function wholePackage(
  files: PackageFiles,
  entryPoints: string[],
  mayBeCheckout: boolean,
): Promise<string[]> {
  const code = files
    .list()
    .filter(
      (path) =>
        (SOURCE.test(path) || OTHER_CODE.test(path)) &&
        !NOT_RUN_FOLDER.test(path) &&
        !NOT_RUN_FILE.test(path),
    );
  const ignored = new Set((mayBeCheckout ? await textOrEmpty(files, ".gitignore") : "").split(/[\s/*]+/));
  const isOutput = (path: string): boolean => {
    const folder = BUILD_FOLDER.exec(path);
    return Boolean(folder && ignored.has(folder[1] ?? "") && (folder[1] !== "lib" || folder.index === 0));
  };
  const written = [...entryPoints, ...code].filter((path) => !isOutput(path));
  if (written.length > 0 && code.some(isOutput)) return written;
  const startsCompiled = entryPoints.some((path) => /^(?:dist|build|out|lib)\/.*js$/.test(path));
  const isCompiled = (path: string): boolean =>
    (startsCompiled && /\.[cm]?tsx?$/.test(path)) ||
    compiledCopiesOf(path).some((copy) => copy !== path && files.has(copy));
  return [...entryPoints, ...code.filter((path) => !isCompiled(path))];
}

function compiledCopiesOf(path: string): string[] {
  const compiled = path.replace(/\.([cm]?)[jt]sx?$/, ".$1js");
  return compiled.endsWith("js")
    ? ["src", "dist", "build", "out", "lib"].map((folder) => compiled.replace(/(?<=^|\/)src(?=\/)/, folder))
    : [];
}

function withSlashes(path: string): string {
  return posix.normalize(path.replaceAll(sep, "/"));
}
