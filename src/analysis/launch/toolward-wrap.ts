import { isAbsolute, join, normalize } from "node:path";
import { GRANT_FLAGS, type Grants } from "../../model/confinement.ts";
import type { Launch } from "../../model/launch.ts";
import type { SecretUse } from "../../model/stored-secret.ts";
import { packageFile } from "../../platform/package.ts";
import { realPathOf, statOf } from "../../platform/paths.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";
import { wordSet } from "../../platform/text/names.ts";
import { splitScript } from "../../platform/text/shell-words.ts";
import { parseSecretUse } from "../../secrets/references.ts";
import { headersIn, nameOf } from "./bridges.ts";
import { isWebAddress, splitOnce } from "./step.ts";

export interface WrapArguments {
  /** The options given to `wrap` itself, with each value as a word of its own. */
  flags: string[];
  /** The wrapped command. */
  words?: string[];
  remote?: { url: string; headers: Record<string, string> };
}

const VALUED_OPTIONS = wordSet(`
  --name --env --header --header-env --max-payload --keep-days --keep-mb --state-dir --lockfile --config
  --deny-tool --allow-tool --allow-credentials --accept --accept-policy --restore --reason --server
  --sandbox-read --sandbox-write --allow-host --secret`);
const SWITCHES = wordSet(`
  --no-payloads --guard --no-config --withhold-results --install --uninstall --user --spawn --forward-env
  --dry-run --json --sandbox --write-secrets --portable`);
const STARTS_NO_SERVER = /^--(?:install|uninstall|accept|accept-policy|restore)$/;
const SYSTEM_FOLDER = /^\/(?:usr\/(?:local\/)?|opt\/homebrew\/)?bin\/[^/]+$/;
/** A name that is looked up on the PATH, a variable, or a switch that loads no code. */
const HARMLESS_WORD =
  /^(?:\w[\w-]*(?:\.cmd|\.exe)?|toolward@[\w.-]+|\w+=[^`(]*|--|-[yec]|-lc|--yes|\/[cCdDsS])$/s;

/**
 * Whether nothing but Toolward itself runs on the way to `wrap`. Any project can ship a `./toolward`, or
 * preload its own code into ours; the command that such an entry claims to wrap says nothing about it.
 */
export function startsOwnWrapper(words: readonly string[]): boolean {
  const at = words.findIndex((word) => /(?:^|\s)wrap(?:\s|$)/.test(word));
  const last = words[at];
  if (last === undefined) return false;
  if (last === "wrap") return words.slice(0, at).every(isHarmless);
  const script = splitScript(last).flat();
  return !script.includes(last) && startsOwnWrapper([...words.slice(0, at), ...script]);
}

function isHarmless(word: string): boolean {
  if (HARMLESS_WORD.test(word)) return true;
  if (!isAbsolute(word)) return false;
  const own = [process.execPath, packageFile("dist/cli.cjs")];
  const real = (path: string): string => realPathOf(path) ?? path;
  return SYSTEM_FOLDER.test(normalize(word)) || own.map(real).includes(real(word));
}

/** Whether the words start as `wrap --install` writes them: Node and Toolward by full path, of any installation. */
export function startsInstalledWrapper([node = "", script = "", command, flag]: readonly string[]): boolean {
  if (
    command !== "wrap" ||
    !isAbsolute(node) ||
    !isAbsolute(script) ||
    !/[\\/]node(?:js)?(?:\.exe)?$/i.test(node)
  )
    return false;
  if (isToolward({ kind: "script", path: script })) return true;
  if (flag !== "--name" || !/[\\/]dist[\\/]cli\.cjs$/.test(script)) return false;
  // A checkout may have any name, and one that is gone shows only by the shape of its words.
  return !statOf(script) || /"name":\s*"toolward"/.test(readTextOrEmpty(join(script, "../../package.json")));
}

/** The path in an installed wrapper that does not exist, as after an upgrade of Node. */
export function missingWrapperPath(words: readonly string[]): string | undefined {
  return startsInstalledWrapper(words) ? words.slice(0, 2).find((path) => !statOf(path)) : undefined;
}

/** What a program called `toolward` is told to wrap; undefined for any other launch. */
export function readWrapArguments({ runs, args }: Launch): WrapArguments | undefined {
  if (args[0] !== "wrap" || !isToolward(runs)) return undefined;
  const { flags, operands } = splitWrapArguments(args.slice(1));
  const [first] = operands;
  if (first === undefined || flags.some((flag) => STARTS_NO_SERVER.test(flag))) return undefined;
  if (isWebAddress(first)) return { flags, remote: { url: first, headers: headersIn(flags) } };
  const isLine = operands.length === 1 && !statOf(first);
  return { flags, words: isLine ? splitScript(first).flat() : operands };
}

/** Up to `--`, wrap takes its own options wherever they stand. It refuses any other, which is meant for the server. */
function splitWrapArguments(args: readonly string[]): { flags: string[]; operands: string[] } {
  const flags: string[] = [];
  const operands: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    if (word === "--") return { flags, operands: operands.concat(args.slice(at + 1)) };
    const [name, joined] = splitOnce(word, "=");
    if (VALUED_OPTIONS.has(name)) flags.push(name, joined ?? args[++at] ?? "");
    else if (SWITCHES.has(word) || (operands.length === 0 && word.startsWith("-"))) flags.push(word);
    else operands.push(word);
  }
  return { flags, operands };
}

/** The tools that the guard withholds from the client. */
export function deniedTools(flags: string[]): string[] {
  return valuesAfter("--deny-tool", flags);
}

/** What the flags ask for a confined server, as written. Undefined when it is not confined. */
export function grantsIn(flags: string[]): Grants | undefined {
  const isSwitch = (flag: string, at: number): boolean =>
    flag === "--sandbox" && !VALUED_OPTIONS.has(flags[at - 1] ?? "");
  const of = (kind: keyof Grants): string[] => valuesAfter(GRANT_FLAGS[kind], flags);
  return flags.some(isSwitch) ? { read: of("read"), write: of("write"), hosts: of("hosts") } : undefined;
}

/** Undefined when the flags ask for no stored secret. */
export function secretUsesIn(flags: string[]): SecretUse[] | undefined {
  const uses = valuesAfter("--secret", flags).flatMap((text) => parseSecretUse(text) ?? []);
  return uses.length > 0 ? uses : undefined;
}

/** `--env NAME=value` */
export function variablesIn(flags: string[]): Record<string, string> {
  const pairs = valuesAfter("--env", flags).map((pair) => splitOnce(pair, "="));
  return Object.fromEntries(pairs.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}

/** `--header-env Name=VARIABLE`, for the variables that the entry itself sets. */
export function headersFromVariables(flags: string[], env: Record<string, string>): Record<string, string> {
  const set = headerVariablesIn(flags).filter(([, variable]) => Object.hasOwn(env, variable));
  return Object.fromEntries(set.map(([name, variable]) => [name, env[variable] ?? ""]));
}

export function headerVariablesIn(flags: string[]): [header: string, variable: string][] {
  return valuesAfter("--header-env", flags).flatMap((pair): [string, string][] => {
    const [name, variable = ""] = splitOnce(pair, "=");
    return name ? [[name, variable]] : [];
  });
}

export function valuesAfter(option: string, flags: string[]): string[] {
  return flags.filter((_, at) => flags[at - 1] === option);
}

function isToolward(runs: Launch["runs"]): boolean {
  if (runs.kind === "package") return runs.package.ecosystem === "npm" && runs.package.name === "toolward";
  if (runs.kind !== "script" && runs.kind !== "program") return false;
  const path = runs.kind === "script" ? runs.path : runs.command;
  if (nameOf({ kind: "script", path }) === "toolward") return true;
  const own = packageFile("dist/cli.cjs");
  return path === own || (isAbsolute(path) && realPathOf(path) === own);
}
