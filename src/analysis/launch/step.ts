import type { Runs } from "../../model/launch.ts";

/** A program that hands on to another command. */
export interface NextCommand {
  words: string[];
  /** A script that was given to a shell. */
  script?: string;
  env?: Record<string, string>;
  extras?: Runs[];
}

/** The end of the chain: what runs, and the arguments that it receives. */
export interface FinalCommand {
  runs: Runs;
  args: string[];
  script?: string;
  extras?: Runs[];
}

/** Reads one program's arguments. Undefined when the program itself is what runs. */
export type StepReader = (args: string[]) => NextCommand | FinalCommand | undefined;

export interface Options {
  /** In order. An option that takes no value has an empty one. */
  given: { name: string; value: string }[];
  /** From the first word that is no option. */
  rest: string[];
}

/** Reads the leading options. `valued` lists, with spaces between, those that take a value. */
export function readOptions(args: readonly string[], valued = ""): Options {
  const takesValue = new Set(valued.split(/\s+/));
  const given: Options["given"] = [];
  let at = 0;
  for (let word = args[at]; word?.startsWith("-") && word !== "-"; word = args[at]) {
    at++;
    if (word === "--") break;
    const { name, value } = splitOption(word, takesValue);
    given.push({ name, value: value ?? (takesValue.has(name) ? (args[at++] ?? "") : "") });
  }
  return { given, rest: args.slice(at) };
}

function splitOption(word: string, takesValue: Set<string>): { name: string; value?: string } {
  if (takesValue.has(word)) return { name: word };
  if (word.startsWith("--")) {
    const [name, value] = splitOnce(word, "=");
    return { name, value };
  }
  // Short options may be joined, and the last may carry its value: `-itv/a:/b`.
  for (let at = 1; at < word.length; at++) {
    const name = `-${word[at]}`;
    if (takesValue.has(name)) return { name, value: word.slice(at + 1).replace(/^=/, "") || undefined };
  }
  return { name: word };
}

export function valuesOf({ given }: Options, ...names: string[]): string[] {
  return given.filter(({ name }) => names.includes(name)).map(({ value }) => value);
}

export function splitOnce(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + separator.length)];
}

/** `C:\nodejs\NPX.cmd` is `npx`. */
export function programName(command: string): string {
  const file = command.slice(Math.max(command.lastIndexOf("/"), command.lastIndexOf("\\")) + 1);
  return file.toLowerCase().replace(/\.(?:exe|cmd|bat|ps1)$/, "");
}

export function isWebAddress(word: string): boolean {
  return /^https?:\/\//i.test(word);
}

export function isPath(word: string): boolean {
  return /^(?:\.{1,2}(?:$|[\\/])|[~\\/]|[A-Za-z]:[\\/]|\$|%\w+%)/.test(word);
}

export function isScriptFile(word: string): boolean {
  return /\.(?:[cm]?[jt]sx?|py|rb|php|sh|ps1|bat|jar)$/i.test(word);
}

/** The first word as a script, the others as its arguments. */
export function runScript([path, ...args]: string[]): FinalCommand | undefined {
  if (path === undefined) return undefined;
  return { runs: isWebAddress(path) ? { kind: "download", url: path } : { kind: "script", path }, args };
}
