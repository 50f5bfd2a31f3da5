import { dirname, extname, join, resolve } from "node:path";
import { objectOf } from "../../model/json.ts";
import { statOf } from "../../platform/paths.ts";
import { readTextOrEmpty } from "../../platform/read-file.ts";

// The files that a command or a script names. They may not exist.

const CODE_FILE = /\.(?:[cm]?[jt]sx?|py|sh|bash|zsh|rb|php|pl|lua|go|java|jar|dll|wasm|ps1|cmd|bat|exe)$/i;
const JAVASCRIPT_ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".tsx", "/index.js", "/index.ts"];
const JAVASCRIPT_IMPORT = /\b(?:from|import|require) ?\(? ?["'](\.{1,2}(?:\/[^"'\n]*)?)["']/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +(\.*)([\w.]*) +import +(\([^()]*|[\w, ]+)|import +([\w., ]+))/gm;
const PACKAGE_MANAGER = /(?:^|[\\/])(?:npm|pnpm|yarn|bun)(?:\.cmd|\.exe)?$/;

export function wordsIn(script: string): string[] {
  return script.split(/[\s"'`;&|()=<>]+/);
}

export function codeNamedBy(words: readonly string[], folder: string): string[] {
  return words.filter((word) => CODE_FILE.test(word)).map((word) => resolve(folder, word));
}

/** The lines of `package.json` that `npm run NAME` runs. */
export function packageScriptOf(words: readonly string[], folder: string): string {
  if (!words.some((word) => PACKAGE_MANAGER.test(word))) return "";
  return Object.entries(objectOf(manifestIn(folder).scripts))
    .filter(([name]) => words.includes(name) || words.includes(name.replace(/^(?:pre|post)/, "")))
    .map(([name, line]) => `${name}: ${typeof line === "string" ? line : ""}`)
    .join("\n");
}

export function manifestIn(folder: string): Record<string, unknown> {
  try {
    return objectOf(JSON.parse(readTextOrEmpty(join(folder, "package.json"), { project: folder })));
  } catch {
    return {};
  }
}

export function filesUsedBy(file: string, text: string, folders: readonly string[]): string[] {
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
export function javascriptModule(path: string): string[] {
  const candidates = [
    ...JAVASCRIPT_ENDINGS.map((ending) => resolve(path + ending)),
    path.replace(/js(x?)$/, "ts$1"),
  ];
  const found = candidates.find((each) => statOf(each)?.isDirectory() === false);
  return found && extname(found) !== ".json" ? [found] : [];
}

/** Each package on the way runs too. */
export function pythonModule(base: string, name: string): string[] {
  return name.split(".").flatMap((_, at, parts) => {
    const path = join(base, ...parts.slice(0, at + 1));
    return [`${path}.py`, join(path, "__init__.py")];
  });
}
