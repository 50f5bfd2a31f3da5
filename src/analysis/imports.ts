import { dirname, extname, join } from "node:path";

// Which files a piece of code runs, going by plain relative paths. Nothing is parsed.

export type IsFile = (path: string) => boolean;

const CODE_FILE = /\.(?:[cm]?[jt]sx?|py|sh|bash|zsh|rb|php|pl|lua|go|java|jar|dll|wasm|ps1|cmd|bat|exe)$/i;
const JAVASCRIPT_ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".tsx", "/index.js", "/index.ts"];
const JAVASCRIPT_IMPORT = /\b(?:from|import|require) ?\(? ?["'](\.{1,2}(?:\/[^"'\n]*)?)["']/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +(\.*)([\w.]*) +import +(\([^()]*|[\w, ]+)|import +([\w., ]+))/gm;

/** The files that `file` imports or starts; they may not exist. `folders` are those that it may be run from. */
export function importedBy(file: string, text: string, folders: readonly string[], isFile: IsFile): string[] {
  const here = dirname(file);
  const language = extname(file) || (/^#!.*/.exec(text)?.[0] ?? "");
  if (/[jt]sx?$|node|deno|bun/.test(language))
    return [...text.matchAll(JAVASCRIPT_IMPORT)].flatMap(([, path = ""]) =>
      javascriptFile(join(here, path), isFile),
    );
  if (/^\.py$|python/.test(language)) return pythonImports(here, text, folders);
  if (!/sh\b|ps1|cmd|bat/.test(language)) return [];
  // `"$(dirname "$0")/server.js"` and `$HERE/server.js` lie beside the script.
  const words = wordsIn(text).map((word) => word.replace(/^(?:\$\{?\w+\}?|%~dp0)?[\\/]?/, ""));
  return [here, ...folders].flatMap((folder) => words.filter(isCode).map((word) => join(folder, word)));
}

export function wordsIn(script: string): string[] {
  return script.split(/[\s"'`;&|()=<>]+/);
}

export function isCode(path: string): boolean {
  return CODE_FILE.test(path);
}

/** TypeScript names `a.ts` as `a.js`. */
export function javascriptFile(path: string, isFile: IsFile): string[] {
  const candidates = [
    ...JAVASCRIPT_ENDINGS.map((ending) => join(path + ending)),
    path.replace(/js(x?)$/, "ts$1"),
  ];
  const found = candidates.find(isFile);
  return found && extname(found) !== ".json" ? [found] : [];
}

/** The files that may hold a module. Each package on the way runs too. */
export function pythonModule(base: string, name: string): string[] {
  return name.split(".").flatMap((_, at, parts) => {
    const path = join(base, ...parts.slice(0, at + 1));
    return [`${path}.py`, join(path, "__init__.py")];
  });
}

function pythonImports(here: string, text: string, folders: readonly string[]): string[] {
  const all = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, dots = "", from, names, modules]) => {
    const bases = dots
      ? [join(here, "../".repeat(dots.length - 1))]
      : [here, ...folders.flatMap((each) => [each, join(each, "src")])];
    const imported = (names ?? modules ?? "").match(/[\w.]+/g) ?? [];
    return bases.flatMap((base) =>
      imported.flatMap((name) => pythonModule(base, from ? `${from}.${name}` : name)),
    );
  });
  return [...new Set(all)];
}
