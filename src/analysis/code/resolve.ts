import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { type Alias, expand } from "./aliases.ts";

const SCRIPT_ENDINGS = ["", ".ts", ".tsx", ".js", ".mjs", ".cjs", "/index.ts", "/index.js"];

/** Finds the file that an import names, among the files of one program. */
export class Resolver {
  readonly aliases: Alias[] = [];
  readonly #files = new Set<string>();
  /** The folders with Python below them, which can be imported too. */
  readonly #folders = new Set<string>();

  add(path: string): void {
    this.#files.add(path);
    if (path.endsWith(".py")) for (const folder of ancestorsOf(path)) this.#folders.add(folder);
  }

  script(specifier: string, from: string): string | undefined {
    if (isBuiltin(specifier)) return undefined;
    // `@/`, `~/` and `src/` are the usual aliases of a project's own root.
    const aliased = /^(?:[@~#]\/|#|src\/)(.*)/.exec(specifier)?.[1];
    const targets = specifier.startsWith(".")
      ? [posix.join(posix.dirname(from), specifier)]
      : [
          ...this.aliases.flatMap((alias) => expand(alias, specifier, from)),
          ...ancestorsOf(from).flatMap((folder) =>
            aliased ? [posix.join(folder, aliased), posix.join(folder, "src", aliased)] : [],
          ),
        ];
    return targets
      .flatMap((target) => [
        target.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
        ...SCRIPT_ENDINGS.map((ending) => posix.normalize(target + ending)),
      ])
      .find((path) => path !== from && this.#files.has(path));
  }

  /** A file, or the folder of a package without an `__init__.py`. */
  python(specifier: string, from: string): string | undefined {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const path = specifier.slice(dots).replaceAll(".", "/");
    const ancestors = ancestorsOf(from);
    if (dots > 0) return this.#module(posix.join(ancestors[dots - 1] ?? ".", path), true);
    const isRoot = (folder: string) =>
      /(?:^|\/)src$|^\.$/.test(folder) || !this.#files.has(`${folder}/__init__.py`);
    for (const root of new Set([...ancestors, ...this.#folders].filter(isRoot))) {
      const found = this.#module(posix.join(root, path), false);
      if (found && found !== from) return found;
    }
    // A package that is read from inside its own folder still imports itself by name.
    const below = path.replace(/^[^/]*\/?/, "");
    return below && this.#files.has("__init__.py") && !/^(?:mcp|fastmcp)\//.test(path)
      ? this.#module(below, false)
      : undefined;
  }

  /** A module of the package at `path`. */
  submodule(path: string, name: string): string | undefined {
    const folder = path.endsWith("__init__.py") ? posix.dirname(path) : path;
    return this.#folders.has(folder) ? this.#module(posix.join(folder, name), true) : undefined;
  }

  #module(path: string, mayBeFolder: boolean): string | undefined {
    const file = [`${path}.py`, posix.join(path, "__init__.py")].find((each) => this.#files.has(each));
    const isFolder = this.#folders.has(path) && (mayBeFolder || !/(?:^|\/)(?:mcp|git|os|http)$/.test(path));
    return file ?? (isFolder ? path : undefined);
  }
}

/** The nearest first, down to `.`. */
function ancestorsOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...ancestorsOf(folder)];
}
