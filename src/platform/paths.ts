import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { codeOf } from "../model/errors.ts";
import type { SourceLocation } from "../model/location.ts";
import { compareText } from "./text/order.ts";

/** Whether the usual file system here takes `.ENV` for `.env`. */
export const IGNORES_CASE: boolean = process.platform === "darwin" || process.platform === "win32";

/** A path inside Toolward's state folder. */
export function statePath(...parts: string[]): string {
  return resolve(process.env.TOOLWARD_HOME || join(homedir(), ".toolward"), ...parts);
}

/** One of Windows' own programs. By its bare name, a file in the current folder would run in its place. */
export function windowsProgram(name: string): string {
  return join(process.env.SystemRoot ?? "C:\\Windows", "System32", name);
}

/** The same for every spelling of one folder: Windows takes `c:/x` for `C:\x`, and macOS `/X` for `/x`. */
export function folderKey(folder: string, platform: NodeJS.Platform = process.platform): string {
  if (platform === "win32")
    return folder
      .replace(/[\\/]+/g, "/")
      .replace(/\/$/, "")
      .toLowerCase();
  return platform === "darwin" ? folder.normalize().toLowerCase() : folder;
}

/** As a shell would have, which clients do not use. */
export function expandPath(path: string, cwd: string): string {
  return resolve(cwd, path.replace(/^~(?=[\\/]|$)/, homedir));
}

export function isInside(folder: string, path: string): boolean {
  return staysInside(relative(folder, path));
}

function staysInside(route: string): boolean {
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** How reports name a file: relative with forward slashes inside `base`, otherwise as it is. */
export function displayPath(path: string, base: string = process.cwd()): string {
  if (!isAbsolute(path)) return path;
  const route = relative(base, path);
  return staysInside(route) ? route.split(sep).join("/") || "." : path;
}

export function displayLocation(location: SourceLocation): SourceLocation {
  return { ...location, file: displayPath(location.file) };
}

/** Told about a path that exists but cannot be read. */
export type OnUnreadable = (path: string, error: unknown) => void;

/** Undefined for anything that cannot be reached, whatever the reason. */
export function statOf(path: string, onUnreadable?: OnUnreadable): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (!isAbsence(error)) onUnreadable?.(path, error);
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** In order of name. Empty for a folder that cannot be read. */
export function listFolder(folder: string, onUnreadable?: OnUnreadable): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  } catch (error) {
    if (!isAbsence(error)) onUnreadable?.(folder, error);
    return [];
  }
}

function isAbsence(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

export function foldersUpFrom(folder: string): string[] {
  return [folder, ...foldersAbove(folder)];
}

/** Nearest first, up to the root. */
export function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}
