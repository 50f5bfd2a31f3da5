import { anyOf } from "../../platform/text/expression.ts";
import { type Token, tokenizeScript } from "../../platform/text/shell-words.ts";

/** A word of a command, with the variables put in that the script itself has set. */
export interface Word {
  text: string;
  /** Its value is known only when it runs. */
  isDynamic: boolean;
  isPattern: boolean;
}

export interface Command {
  words: Word[];
  /** The files of its redirections. */
  files: Word[];
  /** What it is given to read, as a here-document or a here-string. */
  input: string[];
  /** What joins it to the next command, such as `&&`. */
  separator: string;
}

export interface Script {
  commands: Command[];
  /** The scripts inside `$(…)` and backticks. */
  substitutions: string[];
  isUnclosed: boolean;
}

interface HereDocument {
  text: string;
  /** Its delimiter has no quotes, so substitutions in it run. */
  isExpanded: boolean;
}

const QUOTED = /\\[\s\S]|'[^']*'|"(?:[^"\\]|\\[\s\S])*"/g;
/** How agents pass a text of several lines: `"$(cat <<'EOF' … EOF)"`. */
const QUOTED_TEXT = /"\$\(cat <<'(?<end>\w+)'\n(?:(?!\k<end>\n).*\n){0,2000}\k<end>\n\s*\)"/;
const HERE_DOCUMENT =
  /(?<!<)<<-?[ \t]*(?<quote>['"\\]?)(?<name>[A-Za-z_][\w-]*)['"]?(?=[\s;&|>])(?<line>.{0,2000})\n(?<text>(?:(?!\t*\k<name>$).*\n)*).*/;
/** In quotes, a comment or arithmetic, `<<` opens no document. */
const PIECES = anyOf("gm", QUOTED_TEXT, QUOTED, /`[^`]*`/, /(?<!\S)#.*|\(\(.{0,200}?\)\)/, HERE_DOCUMENT);
const VARIABLE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
const EXPANSION = /\$[\w{(@*!]|`/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const MAX_VALUES = 64;

/** Reads a script as a POSIX shell would, as far as that can be done without running it. */
export function parseScript(source: string): Script {
  const documents: HereDocument[] = [];
  const script = source.replace(PIECES, (piece, ...rest) => {
    const { end, quote, line, text } = rest.at(-1);
    if (piece.startsWith("`")) return `$(${piece.slice(1, -1)})`;
    if (text === undefined) return end ? "text" : piece;
    return `<<${documents.push({ text, isExpanded: !quote }) - 1} ${line}`;
  });
  const { tokens, unclosed } = tokenizeScript(script);
  const variables = new Map(Object.entries({ HOME: ["~"], PWD: ["."] }));
  const commands = groupsOf(tokens).map((group) => commandOf(group, variables, documents));
  const expanded = [
    ...tokens.map(({ source }) => expandedPart(source)),
    ...documents.flatMap(({ text, isExpanded }) => (isExpanded ? text : [])),
  ];
  return { commands, substitutions: expanded.flatMap(substitutionsIn), isUnclosed: unclosed !== undefined };
}

/** The tokens of each command, with the separators after it. */
function groupsOf(tokens: readonly Token[]): Token[][] {
  const groups: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== "separator" && tokens[at - 1]?.kind === "separator") groups.push([]);
    groups.at(-1)?.push(token);
  }
  return groups;
}

function commandOf(
  tokens: readonly Token[],
  variables: Map<string, string[]>,
  documents: readonly HereDocument[],
): Command {
  const command: Command = { words: [], files: [], input: [], separator: "" };
  let redirection = "";
  for (const token of tokens) {
    const { kind, text } = token;
    if (kind === "separator") command.separator += text;
    else if (kind === "redirection") redirection += text;
    else if (redirection === "") command.words.push(...wordsOfToken(token, variables));
    else if (redirection === "<<") command.input.push(documents[Number(text)]?.text ?? "");
    else if (redirection === "<<<") command.input.push(text);
    else if (!/&[\d-]$/.test(redirection + text)) command.files.push(...wordsOfToken(token, variables));
    if (kind === "word") redirection = "";
  }
  remember(command.words, variables);
  return command;
}

/** What of a word the shell looks into: all but single quotes and escapes. */
function expandedPart(source: string): string {
  const [before = "", substitution] = source.split(/(\$\(.*)/s);
  const isLive =
    substitution !== undefined &&
    !before.replace(QUOTED, "").replace(/".*/s, "").includes("'") &&
    !before.endsWith("\\");
  if (isLive) return before + substitution;
  return source.replace(QUOTED, (part) => (part.startsWith('"') ? part.replace(/\\./gs, "") : ""));
}

function substitutionsIn(text: string): string[] {
  const found = [...text.matchAll(/`([^`]*)`/g)].map(([, script = ""]) => script);
  for (let start = text.indexOf("$("); start >= 0; ) {
    let end = start + 2;
    for (let depth = 1; end < text.length && depth > 0; end++)
      depth += Number(text[end] === "(") - Number(text[end] === ")");
    found.push(text.slice(start + 2, text[end - 1] === ")" ? end - 1 : end));
    start = text.indexOf("$(", end);
  }
  return found;
}

/** One word for each value that its variables may have. */
function wordsOfToken({ text, source }: Token, variables: ReadonlyMap<string, string[]>): Word[] {
  const live = expandedPart(source);
  const hasEscapes = /\$'[^']*\\[^nt]/.test(source);
  let texts = [source.includes("$'") ? text.replace("$", "") : text];
  const rest = live.replace(VARIABLE, (reference, plain, braced) => {
    const values = variables.get(plain ?? braced) ?? [];
    if (values.length === 0 || values.length * texts.length > MAX_VALUES) return reference;
    texts = texts.flatMap((each) => values.map((value) => each.replace(reference, () => value)));
    return "";
  });
  const isPattern = /[*?[{]/.test(source.replace(QUOTED, "")) || rest !== live;
  const split =
    rest === live || source.includes('"') || ASSIGNMENT.test(text)
      ? texts
      : texts.flatMap((each) => each.split(/\s+/));
  return split.map((each) => ({ text: each, isDynamic: hasEscapes || EXPANSION.test(rest), isPattern }));
}

/** A variable keeps its earlier values too, since a later assignment may not be reached. */
function remember(words: readonly Word[], variables: Map<string, string[]>): void {
  const set = (name: string, values: readonly Word[]): void => {
    const isUnknown = values.some(({ isDynamic }) => isDynamic) || variables.get(name)?.length === 0;
    variables.set(name, isUnknown ? [] : [...(variables.get(name) ?? []), ...values.map(({ text }) => text)]);
  };
  const [first, second] = words;
  if (first?.text === "for" && second) set(second.text, words.slice(3));
  for (const word of words) {
    const [, name, text = ""] = ASSIGNMENT.exec(word.text) ?? [];
    if (name) set(name, [{ ...word, text }]);
    else if (first?.text === "read") variables.set(word.text, []);
  }
}
