import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join } from "node:path";
import { isObject, type JsonObject, jsonIn, objectOf } from "../../../model/json.ts";
import { statOf } from "../../../platform/paths.ts";
import { readTextOrEmpty } from "../../../platform/read-text.ts";

/** Empty when the file is missing or is no JSON object. */
function readObject(file: string): JsonObject {
  return objectOf(jsonIn(readTextOrEmpty(file)));
}

export function manifestOf(folder: string, name: string): JsonObject {
  return readObject(join(folder, "node_modules", name, "package.json"));
}

/** What was asked for by name when the folder was installed. */
export function installedIn(folder: string): string[] {
  return Object.keys(objectOf(readObject(join(folder, "package.json")).dependencies));
}

/** The program that npx picks: the only one, or the one named after the package. */
export function programOf(manifest: JsonObject): string | undefined {
  const shortName = String(manifest.name).replace(/^@[^/]+\//, "");
  const { bin } = manifest;
  if (typeof bin === "string") return shortName;
  if (isObject(bin) && new Set(Object.values(bin)).size === 1) return Object.keys(bin)[0];
  return Object.keys(objectOf(bin)).find((name) => name === shortName);
}

export function withInstallScripts(folder: string): string[] {
  const { packages } = readObject(join(folder, "package-lock.json"));
  return Object.entries(objectOf(packages))
    .filter(([path, entry]) => isObject(entry) && entry.hasInstallScript && statOf(join(folder, path)))
    .map(([path]) => path.split("node_modules/").at(-1) ?? path);
}

/** Where npx keeps these packages, if it has run them before. */
export function npxCacheOf(
  specs: readonly string[],
  cache: string = process.env.npm_config_cache ?? process.env.NPM_CONFIG_CACHE ?? join(homedir(), ".npm"),
): string | undefined {
  const sorted = specs.toSorted((a, b) => a.localeCompare(b, "en"));
  const key = createHash("sha512").update(sorted.join("\n")).digest("hex").slice(0, 16);
  const folder = join(cache, "_npx", key);
  return installedIn(folder).length > 0 ? folder : undefined;
}
