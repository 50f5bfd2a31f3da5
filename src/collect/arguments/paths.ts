import { readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, parse, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import picomatch from "picomatch";
import { LOOKS_LIKE_PATH } from "../../analysis/arguments/shell.ts";
import type { NamedPath, PathPattern, ResolvedPath } from "../../model/arguments.ts";
import { isFolder, isInside, listFolder, statOf } from "../../platform/paths.ts";

const SEPARATOR = sep === "/" ? "/" : /[/\\]/;
const HOME = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=[/\\]|$)/;
const STANDARD_STREAM = /^\/dev\/(?:null|zero|u?random|std(?:in|out|err)|tty|fd\/\d)$/;
const MAX_LINKS = 40;
const MAX_LENGTH = 4096;
const MAX_MATCHES = 10_000;

/** A server that is given folders may start relative paths from them, and not from its working folder. */
export function foldersOfServer(cwd = ".", args: readonly string[] = []): [string, ...string[]] {
  return [resolve(cwd), ...args.map((arg) => resolve(cwd, arg)).filter(isFolder)];
}

/** Each file that a path may mean, from any of `folders`. Throws, with words that complete "It …", when that cannot be told. */
export function resolvePath(path: NamedPath, folders: readonly string[]): ResolvedPath[] {
  const { field, text, from, isDoubtful, isExempt, isPattern } = path;
  if (STANDARD_STREAM.test(text) || (isDoubtful && text.length > MAX_LENGTH && !LOOKS_LIKE_PATH.test(text)))
    return [];
  if (text.length > MAX_LENGTH || text.includes("\0")) throw new Error("is no valid path");
  const starts = folders.flatMap((folder) => from.map((steps) => steps.reduce(joined, folder)));
  const spellings = (isPattern ? withoutBraces(text) : [text]).flatMap(spellingsOf);
  return spellings.flatMap((spelling) => {
    const literal = [...new Set(starts.map((start) => joined(start, spelling)))];
    return [...literal, ...(isPattern ? literal.flatMap(matchesOf) : [])].flatMap((absolute) => {
      const isEvident = !isDoubtful || LOOKS_LIKE_PATH.test(spelling) || statOf(absolute) !== undefined;
      if (!isEvident && !/^\S*[./]\S*$/.test(spelling)) return [];
      const written = resolve(absolute);
      const real = [...new Set([absolute, written].map(followed))];
      const isInStart = (place: string): boolean => starts.some((start) => isInside(followed(start), place));
      // A word such as `origin/main` leads nowhere but into the folder that it starts from.
      return { field, text, written, real, isExempt: isExempt || (!isEvident && real.every(isInStart)) };
    });
  });
}

/** In `deny`, a name without a slash matches in every folder, as in `.gitignore`. */
export function resolvePattern(source: string, folder: string, list: "allow" | "deny"): PathPattern {
  const pattern = (sep === "/" ? source : source.replaceAll("\\", "/")).replace(/(?<=.)\/+$/, "");
  if (pattern.startsWith("**")) return { source, roots: [], glob: pattern };
  if (list === "deny" && !/\/|^~$|^\.+$/.test(pattern)) return { source, roots: [], glob: `**/${pattern}` };
  const parts = pattern.split("/");
  const at = parts.findIndex((part) => /[*?[{]/.test(part));
  const root = resolve(
    joined(
      folder,
      at < 0
        ? pattern
        : parts
            .slice(0, at)
            .map((part) => `${part}/`)
            .join(""),
    ),
  );
  return { source, roots: [root, followed(root)], glob: at < 0 ? "**" : parts.slice(at).join("/") };
}

/** Servers trim a path, take off its quotes, decode it, or read a backslash as a slash. */
function spellingsOf(text: string): string[] {
  const url = /^\s*(?:[\w-]+:)*?(file:.*)/is.exec(text)?.[1];
  if (url) return [pathOfUrl(url), url.replace(/^file:(?:\/\/(?:localhost)?(?=\/))?/i, "")];
  if (/^~[\w-]+[/\\]/.test(text)) throw new Error("starts from the home folder of a user by name");
  const trimmed = text.trim().replace(/^["']|["']$/g, "");
  const decoded = trimmed.replace(/%(2e|2f|5c)/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return [...new Set([text, trimmed, /\.\.\\/.test(decoded) ? decoded.replaceAll("\\", "/") : decoded])];
}

function pathOfUrl(url: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw new Error("is no URL of a file on this machine");
  }
}

/** Keeps `..`, since what it means depends on the links before it. */
function joined(folder: string, path: string): string {
  const expanded = path.replace(HOME, homedir);
  return isAbsolute(expanded) ? expanded : `${folder}${sep}${expanded}`;
}

/** As the system resolves it, except that the file need not exist, nor the target of a link. */
function followed(path: string): string {
  let current = parse(path).root;
  const rest = path.slice(current.length).split(SEPARATOR);
  for (let links = 0; rest.length > 0; ) {
    const part = rest.shift() as string;
    const next = part === ".." ? dirname(current) : join(current, part);
    const target = targetOf(next);
    if (target === undefined) {
      current = next;
      continue;
    }
    if (++links > MAX_LINKS) throw new Error("leads through a loop of links");
    const { root } = parse(target);
    current = root || current;
    rest.unshift(...target.slice(root.length).split(SEPARATOR));
  }
  return current;
}

function targetOf(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

function withoutBraces(pattern: string): string[] {
  const expanded = [pattern];
  for (let at = 0; at < expanded.length; ) {
    const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/s.exec(expanded[at] as string) ?? [];
    if (choices) expanded.splice(at, 1, ...choices.split(",").map((choice) => `${before}${choice}${after}`));
    else at++;
    if (expanded.length > MAX_MATCHES) throw new Error("matches too many files to check");
  }
  return expanded;
}

/** The files that the shell would put in place of a pattern. */
function matchesOf(pattern: string): string[] {
  const { root } = parse(pattern);
  let found = [root];
  for (const part of pattern.slice(root.length).split(SEPARATOR).filter(Boolean)) {
    const matches = /[*?[{]/.test(part) ? picomatch(part) : undefined;
    found = found.flatMap((folder) => {
      const names = matches
        ? listFolder(folder)
            .map(({ name }) => name)
            .filter((name) => matches(name))
        : [part];
      return names.map((name) => (folder === root ? root + name : folder + sep + name));
    });
    if (found.length > MAX_MATCHES) throw new Error("matches too many files to check");
  }
  return found;
}
