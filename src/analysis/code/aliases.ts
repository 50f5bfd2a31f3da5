import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { isObject } from "../../model/json.ts";

/** A name by which the files below `folder` import the program's own code. `*` stands for the same text in each. */
export interface Alias {
  folder: string;
  pattern: string;
  targets: string[];
}

/** The files that give aliases. */
export const ALIAS_FILE: RegExp = /(?:^|\/)(?:[tj]sconfig(?:\.\w+)?|package)\.json$/;

/** Those of TypeScript's `paths` and `baseUrl`, of a package's `imports`, and the name of a package in a workspace. */
export function aliasesIn(path: string, text: string): Alias[] {
  const config: unknown = ALIAS_FILE.test(path) ? parse(text) : undefined;
  if (!isObject(config)) return [];
  const folder = posix.dirname(path);
  const { baseUrl, paths = config.imports } = isObject(config.compilerOptions) ? config.compilerOptions : {};
  const base = typeof baseUrl === "string" ? posix.join(folder, baseUrl) : folder;
  const alias = (pattern: string, targets: unknown[], scope = folder): Alias => ({
    folder: scope,
    pattern,
    targets: targets.flatMap((each) => (typeof each === "string" ? posix.join(base, each) : [])),
  });
  const all = Object.entries(isObject(paths) ? paths : {}).map(([key, each]) => alias(key, [each].flat()));
  if (baseUrl) all.push(alias("*", ["*"]));
  const { name, main } = config;
  if (typeof name === "string" && folder !== ".")
    all.push(alias(name, [main, "src", "."], "."), alias(`${name}/*`, ["*", "src/*", "dist/*"], "."));
  return all;
}

/** The paths that an import in the file `from` may stand for. */
export function expand({ folder, pattern, targets }: Alias, specifier: string, from: string): string[] {
  if (folder !== "." && !from.startsWith(`${folder}/`)) return [];
  const [start = "", end] = pattern.split("*");
  if (end === undefined) return specifier === pattern ? targets : [];
  if (!specifier.startsWith(start) || !specifier.endsWith(end)) return [];
  const middle = specifier.slice(start.length, specifier.length - end.length);
  return targets.map((target) => target.replace("*", () => middle));
}
