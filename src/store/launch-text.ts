import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, resolve, sep } from "node:path";
import { analyseLaunch } from "../analysis/launch/analyse.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { displayPath, isInside } from "../platform/paths.ts";
import { commandLine } from "../platform/text/phrases.ts";
import { redactUrl, redactWords } from "../secrets/display.ts";
import type { Redactor } from "../secrets/redactor.ts";

// Secrets are hidden in both forms, so a rotated token is no new server.

/** How pins name a server. Relative paths are resolved: `node server.js` is another server in another folder. */
export function pinnedLaunch(endpoint: Endpoint, redactor: Redactor): string {
  const cwd = (endpoint.transport === "stdio" && endpoint.cwd) || process.cwd();
  const runs = endpoint.transport === "stdio" ? analyseLaunch(endpoint).runs : undefined;
  // A project must not get a server a fresh pin by holding a folder with the name of its package or of an option.
  const isName = (word: string): boolean =>
    /^[-@]|:\/\//.test(word) ||
    (runs?.kind === "package" && word.startsWith(runs.package.name)) ||
    (runs?.kind === "image" && word.startsWith(runs.image));
  return launchText(endpoint, redactor, (word) =>
    /[./\\]/.test(word) && !isName(word) && existsSync(resolve(cwd, word)) ? resolve(cwd, word) : word,
  );
}

/** How a lockfile in `folder` names a server: the same in every checkout and for every user. */
export function lockedLaunch(endpoint: Endpoint, redactor: Redactor, folder: string): string {
  return launchText(endpoint, redactor, (word) => portablePath(word, folder));
}

/** Relative inside `folder`, from `~` inside the home folder, otherwise as it is. */
export function portablePath(path: string, folder: string): string {
  if (!isAbsolute(path)) return path;
  const base = [folder, homedir()].find((each) => each !== sep && isInside(each, path));
  if (!base) return path;
  const route = displayPath(path, base);
  const root = base === folder ? "." : "~";
  return route === "." ? root : `${root}/${route}`;
}

function launchText(endpoint: Endpoint, redactor: Redactor, spell: (word: string) => string): string {
  if (endpoint.transport !== "stdio") return redactor.text(redactUrl(endpoint.url));
  return commandLine(redactWords([endpoint.command, ...endpoint.args].map(spell)).map(redactor.text));
}
