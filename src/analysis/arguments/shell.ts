import type { ArgumentKind, NamedInCall } from "../../model/arguments.ts";
import { wordSet } from "../../platform/text/names.ts";
import { addAddress, addUrlsIn } from "./addresses.ts";
import { addressesOf, statementsOf } from "./programs.ts";
import { type Command, parseScript, type Word } from "./script.ts";

export const LOOKS_LIKE_PATH: RegExp =
  /^\s*(?:[/\\]|~[\w-]*(?:[/\\]|$)|\.(?:[/\\]|$)|[A-Za-z]:[/\\]|\$\{?HOME\b)|(?:^|[/\\])\.\.(?:[/\\]|$)/;
/** These stand before the program of a command, with their options. */
const PREFIX =
  /^(?:if|then|else|elif|do|while|until|[!{]|sudo|doas|env|time|timeout|nohup|nice|exec|command|builtin|xargs|-.*|\d+[smh]?|[A-Za-z_]\w*=.*)$/s;
const SHELLS = wordSet("sh bash zsh dash ksh fish");
const INTERPRETER = /^(?:python[\d.]*|node|deno|bun|ruby|perl|php)$/;
/** These open none of their words. */
const TEXT_PROGRAMS = wordSet("echo printf export local for case exit return sleep kill tr [ [[ test");
/** Their words hold regular expressions, such as `/^#/d`. */
const MATCHING_PROGRAMS = wordSet("sed awk grep egrep rg");
const EXPRESSION = /^\/(?!.*\.\.).*(?:[\^$\\{|]|\/[dp]$)/s;
/** A URL or a header, whatever its variables hold. */
const NO_FILE = /^(?:https?:\/\/|[\w-]+: )/;
const MESSAGE_PROGRAMS = wordSet("git gh glab");
const MESSAGE_OPTION = /^(?:-a?m|--(?:message|title|body|notes))$/;
const STRING_LITERAL = /"([^"\n]{1,1000})"|'([^'\n]{1,1000})'|`([^`\n]{1,1000})`/g;
const ALL_KINDS: ArgumentKind[] = ["paths", "hosts", "sql"];
const MAX_DEPTH = 8;
const MAX_FOLDERS = 32;
const MAX_SCRIPT_LENGTH = 200_000;

interface Context {
  named: NamedInCall;
  field: string;
  from: string[][];
  depth: number;
}

/** Adds what the words of a shell script name. What its programs do by themselves is not seen. */
export function addScript(
  named: NamedInCall,
  field: string,
  text: string,
  from: string[][],
  depth = 0,
): void {
  const script = depth <= MAX_DEPTH && text.length <= MAX_SCRIPT_LENGTH ? parseScript(text) : undefined;
  if (!script || script.isUnclosed) {
    const problem = script ? "has an unclosed quote" : "is too long or too deeply nested";
    named.unparsed.push({ field, text, kinds: ALL_KINDS, problem });
    return;
  }
  let [current, possible] = [from, from];
  for (const command of script.commands) {
    const [program, ...words] = fromProgram(command.words);
    addCommand({ named, field, from: current, depth }, command);
    if (program?.text === "cd" || program?.text === "pushd") {
      const folder = words.find(({ text }) => !text.startsWith("-"))?.text ?? "~";
      current = current.map((steps) => [...steps, folder]);
      possible = [...possible, ...current];
    }
    // Only `&&` shows that a `cd` before it has worked, and still holds.
    if (!/^(?:&&|\|)\n*$/.test(command.separator)) current = possible;
    if (possible.length <= MAX_FOLDERS) continue;
    named.unparsed.push({ field, text, kinds: ["paths"], problem: "changes its folder too often to follow" });
    return;
  }
  for (const inner of script.substitutions) addScript(named, field, inner, possible, depth + 1);
}

/** Of code in another language only the string literals are read. */
export function addCode(named: NamedInCall, field: string, code: string, from: string[][]): void {
  addUrlsIn(named, field, code);
  for (const [, double, single, text = double ?? single ?? ""] of code.matchAll(STRING_LITERAL)) {
    if (/^(?!\/+$)[^\s:\\]+$/.test(text)) named.paths.push({ field, text, from, isDoubtful: true });
  }
}

function fromProgram(words: readonly Word[]): Word[] {
  const at = words.findIndex(
    ({ text }, index) => !PREFIX.test(text) && !/^-[ugI]$/.test(words[index - 1]?.text ?? ""),
  );
  return at < 0 ? [] : words.slice(at);
}

function addCommand(context: Context, command: Command): void {
  const { named, field, from } = context;
  const [program, ...words] = fromProgram(command.words);
  for (const file of command.files) addFile(context, file);
  for (const word of command.words.slice(0, program && command.words.indexOf(program))) {
    if (word.text.includes("=")) addWord(context, word, true);
  }
  if (!program) return;
  if (program.isDynamic) addUnknown(context, program, ALL_KINDS);
  else if (program.text.includes("/")) named.paths.push({ field, text: program.text, from, isExempt: true });
  const name = program.text.replace(/^.*\//, "");
  const inline = inlineProgramOf(name, words);
  const operands = words.filter((word) => !inline.has(word));
  // Such a shell runs whatever is piped into it.
  if (SHELLS.has(name) && command.input.length === 0 && words.every(({ text }) => /^-\w?$/.test(text)))
    addUnknown(context, program, ALL_KINDS);
  addInlineProgram(context, name, [...inline], command.input);
  addProgramWords(context, name, operands, command.input);
  if (!TEXT_PROGRAMS.has(name) || command.separator === "|") addOperands(context, name, operands);
}

function addInlineProgram(context: Context, name: string, inline: Word[], input: string[]): void {
  const { named, field, from, depth } = context;
  for (const word of inline.filter(({ isDynamic }) => isDynamic)) addUnknown(context, word, ALL_KINDS);
  for (const source of [inline.map(({ text }) => text).join(" "), ...input].filter(Boolean)) {
    if (SHELLS.has(name) || name === "eval") addScript(named, field, source, from, depth + 1);
    else if (INTERPRETER.test(name)) addCode(named, field, source, from);
  }
}

/** The words that an interpreter runs. */
function inlineProgramOf(name: string, words: readonly Word[]): Set<Word> {
  if (name === "eval") return new Set(words);
  const option = SHELLS.has(name)
    ? /^-[a-z]*c[a-z]*$/
    : INTERPRETER.test(name)
      ? /^(?:-[cepr]|--eval|eval)$/
      : undefined;
  const at = words.findIndex(({ text }) => option?.test(text));
  return new Set(at < 0 ? [] : words.slice(at + 1, at + 2));
}

function addProgramWords(context: Context, name: string, words: Word[], input: string[]): void {
  const { named, field } = context;
  for (const word of addressesOf(name, words)) {
    if (word.isDynamic && !/^\w+:\/\/[\w.:-]+\//.test(word.text)) addUnknown(context, word, ["hosts"]);
    else addAddress(named, field, word.text);
  }
  for (const word of statementsOf(name, words, input)) {
    if (word.isDynamic) addUnknown(context, word, ["sql"]);
    else named.sql.push({ field, text: word.text });
  }
}

function addOperands(context: Context, name: string, words: Word[]): void {
  const expression = expressionOf(name, words);
  for (const [at, word] of words.entries()) {
    if (MESSAGE_PROGRAMS.has(name) && MESSAGE_OPTION.test(words[at - 1]?.text ?? "")) continue;
    const isExpression =
      word === expression || (MATCHING_PROGRAMS.has(name) && !word.isPattern && EXPRESSION.test(word.text));
    if (!word.isDynamic) addWord(context, word, isExpression);
    else if (!TEXT_PROGRAMS.has(name) && !NO_FILE.test(word.text)) addUnknown(context, word, ["paths"]);
  }
}

/** The word that only looks like a path: what is searched for, or the route of `gh api`. */
function expressionOf(name: string, words: readonly Word[]): Word | undefined {
  if (name === "gh" && words[0]?.text === "api") return words[1];
  const hasOwnOption = words.some(({ text }) => /^-[a-zA-Z]*[ef]|^--(?:regexp|file|expression)/.test(text));
  const first = words.find(({ text }) => !text.startsWith("-"));
  return MATCHING_PROGRAMS.has(name) && !hasOwnOption && !first?.isPattern ? first : undefined;
}

function addFile(context: Context, word: Word): void {
  const { named, field, from } = context;
  const [, host, port] = /^\/dev\/(?:tcp|udp)\/([^/]+)\/(.*)/.exec(word.text) ?? [];
  if (word.isDynamic) addUnknown(context, word, host ? ["hosts"] : ["paths"]);
  else if (host) addAddress(named, field, `${host}:${port}`);
  else named.paths.push({ field, text: word.text, from, isPattern: word.isPattern });
}

/** A word may be a path, or hold one: `--file=x`, `-fx`, `@x`, `HEAD:x`. */
function addWord({ named, field, from }: Context, { text, isPattern }: Word, isExempt: boolean): void {
  addUrlsIn(named, field, text);
  const isUrl = text.includes("://");
  const parts =
    isUrl || /\s/.test(text) ? [] : [...text.split(/[=@:]/), text.replace(/^-[A-Za-z](?!\/$)/, "")];
  const whole = isUrl ? (/\bfile:.*/i.exec(text) ?? []) : [text];
  for (const part of new Set([...whole, ...parts])) {
    if (part !== "" && !part.startsWith("-"))
      named.paths.push({ field, text: part, from, isDoubtful: true, isPattern, isExempt });
  }
}

function addUnknown({ named, field }: Context, { text }: Word, kinds: ArgumentKind[]): void {
  named.unparsed.push({ field, text, kinds, problem: "is known only when the command runs" });
}
