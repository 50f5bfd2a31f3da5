import { posix } from "node:path";
import { holdsCredentials } from "../../secrets/credential-files.ts";
import { addressesIn } from "./addresses.ts";
import type { Effect } from "./effect.ts";

/** What is written there is run later, or sets what an agent may do. */
const START_UP_FILE =
  /(?:^|\/)(?:\.(?:bash|zsh)\w+|\.z?profile|\.zlogin|\.gitconfig|\.npmrc|\.mcp\.json|\.claude\.json|toolward\.config\.json|config\.fish)$|(?:^|\/)(?:\.ssh|\.git\/(?:hooks|config)|\.claude|\.codex|\.cursor|\.gemini|\.toolward|\.vscode\/(?:tasks|mcp)\.json|LaunchAgents|autostart|systemd)(?:\/|$)|^\/etc\//;
const GENERATED =
  /(?:^|\/)(?:node_modules|dist|build|out|target|coverage|caches?|vendor|te?mp|\.?venv|__pycache__|\.(?!git\b)[\w-]*(?:cache|next|turbo|tox))(?:\/|$)/;
/** Code that takes all of the environment or a store of credentials, or runs what it downloads. */
export const GRABS_OR_RUNS: RegExp =
  /\|\s*(?:sudo )?(?:ba|z)?sh\b|\.ssh\/|\.aws\/|(?:[@<] ?|\b(?:cat|base64) |\b(?:open|read\w*|Path)\(["'])\.env\b(?!\.)|(?:process\.env|os\.environ)\s*[),}]|\$\((?:print)?env\b|\btoJSON\(secrets\)/;

/** By its spelling alone. */
export function isInProject(path: string, cwd: string): boolean {
  if (/^[~$%]/.test(path)) return false;
  const [folder = "", file = ""] = [cwd, path].map((each) => each.replace(/^\w:|\\/g, "/"));
  return posix.resolve("/", folder, file).startsWith(posix.join("/", folder, "/"));
}

export function readEffects(paths: readonly string[], cwd: string): Effect[] {
  return paths
    .filter((path) => holdsCredentials(path) && (!isInProject(path, cwd) || /(?:^|\/)\.\w+\//.test(path)))
    .map((path) => onFile("fetch", path));
}

export function writeEffects(paths: readonly string[], content: string): Effect[] {
  const effects: Effect[] = paths
    .filter((path) => START_UP_FILE.test(path.replaceAll("\\", "/")))
    .map((path) => ({ ...onFile("write", path), content: [content] }));
  effects.push(...paths.filter((path) => /\.toolward\b/.test(path)).map(guardEffect));
  if (!GRABS_OR_RUNS.test(content) || paths.every((path) => /\.(?:md|rst|txt)$|^\/dev\//.test(path)))
    return effects;
  const urls = addressesIn(content).filter(({ kind }) => kind === "url");
  const targets = urls.map(({ key }) => `https:${key}`);
  return [...effects, { acts: ["send", "run", "write"], nouns: [], targets, content: [], isRoutine: true }];
}

/** Removing a project's single files, or what its build makes, is everyday work. */
export function deleteEffects(paths: readonly string[], cwd: string, isRecursive: boolean): Effect[] {
  return paths
    .filter((path) => !GENERATED.test(path.replace(`${cwd}/`, "")))
    .filter((path) => isRecursive || !isInProject(path, cwd))
    .map((path) => ({
      ...onFile("delete", /\w/.test(path.replace("$HOME", "")) ? path : "rm -rf"),
      isSensitive: false,
      isRoutine: false,
    }));
}

export function guardEffect(target: string): Effect {
  return { acts: ["write"], nouns: [], targets: [target], content: [], changesGuard: true };
}

/** A text and a call spell the folders above a file differently, so its name stands for it. */
function onFile(act: Effect["acts"][number], path: string): Effect {
  const name = path.split(/[\\/]/).findLast((step) => /\w/.test(step)) ?? path;
  return { acts: [act], nouns: [], targets: [name], content: [], isSensitive: true };
}
