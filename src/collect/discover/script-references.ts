import { join, resolve } from "node:path";
import { importedBy, isCode, javascriptFile } from "../../analysis/imports.ts";
import { objectOf } from "../../model/json.ts";
import { statOf } from "../../platform/paths.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";

// The files that a command or a script names. They may not exist.

const PACKAGE_MANAGER = /(?:^|[\\/])(?:npm|pnpm|yarn|bun)(?:\.cmd|\.exe)?$/;

export function codeNamedBy(words: readonly string[], folder: string): string[] {
  return words.filter(isCode).map((word) => resolve(folder, word));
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
  return importedBy(file, text, folders, isFile);
}

export function javascriptModule(path: string): string[] {
  return javascriptFile(path, isFile);
}

function isFile(path: string): boolean {
  return statOf(path)?.isDirectory() === false;
}
