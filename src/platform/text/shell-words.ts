import { ToolwardError } from "../../model/errors.ts";

/** `posix`: a backslash escapes the next character. `windows`: it is part of a path. */
export type Quoting = "posix" | "windows";

export interface Token {
  kind: "word" | "separator" | "redirection";
  text: string;
  /** With its quotes and escapes. */
  source: string;
}

const WINDOWS_PATH = /(?:^|[\s"'=])(?:[A-Za-z]:|\.{1,2}|%\w+%)\\[\w.@$]/;
const OPERATOR = /&>>?|\d?(?:>>|>&|<&|[<>])|[;&|()\n]/y;
const SUBSTITUTION_ENDS: Record<string, string> = { "$(": ")", "${": "}" };

/** The words of a command line. Nothing is expanded, and `&&` or `|` are words like any other. */
export function splitCommandLine(line: string, quoting: Quoting = quotingOf(line)): string[] {
  const { tokens, unclosed } = tokenize(line, quoting, false);
  if (unclosed) {
    const hint = "Close the quote, or give the command word by word after --.";
    throw new ToolwardError("usage", `The command line has an unclosed ${unclosed} quote.`, hint);
  }
  return tokens.map(({ text }) => text);
}

/** The simple commands of a shell script, without redirections. An unclosed quote runs to the end. */
export function splitScript(script: string, quoting: Quoting = quotingOf(script)): string[][] {
  const commands: string[][] = [[]];
  let isFileOfRedirection = false;
  for (const { kind, text } of tokenize(script, quoting, true).tokens) {
    if (kind === "separator") commands.push([]);
    else if (kind === "word" && !isFileOfRedirection) commands.at(-1)?.push(text);
    isFileOfRedirection = kind === "redirection";
  }
  return commands.filter((words) => words.length > 0);
}

/** All the words and operators of a script that is run on this machine. */
export function tokenizeScript(script: string): { tokens: Token[]; unclosed?: string } {
  return tokenize(script, process.platform === "win32" ? "windows" : "posix", true);
}

/** A config written on Windows may be read anywhere, so the line itself has a say. */
function quotingOf(line: string): Quoting {
  if (line.startsWith("#!")) return "posix";
  return process.platform === "win32" || WINDOWS_PATH.test(line) ? "windows" : "posix";
}

function tokenize(line: string, quoting: Quoting, isScript: boolean): { tokens: Token[]; unclosed?: string } {
  const tokens: Token[] = [];
  let at = 0;
  while (at < line.length) {
    const operator = isScript ? operatorAt(line, at) : undefined;
    if (operator) {
      tokens.push({
        kind: /[<>]/.test(operator) ? "redirection" : "separator",
        text: operator,
        source: operator,
      });
      at += operator.length;
    } else if (isBlank(line.charAt(at))) {
      at++;
    } else if (isScript && quoting === "posix" && line[at] === "#") {
      at = endOfLine(line, at);
    } else if (quoting === "posix" && line.startsWith("\\\n", at)) {
      at += 2;
    } else {
      const { text, end, unclosed } = readWord(line, at, quoting, isScript);
      tokens.push({ kind: "word", text, source: line.slice(at, end) });
      if (unclosed) return { tokens, unclosed };
      at = end;
    }
  }
  return { tokens };
}

function readWord(line: string, start: number, quoting: Quoting, isScript: boolean) {
  let text = "";
  let quote: string | undefined;
  let at = start;
  while (at < line.length) {
    const character = line.charAt(at);
    if (!quote && (isBlank(character) || (isScript && ";&|()<>".includes(character)))) break;
    const piece = quote === "'" ? undefined : pieceAt(line, at, quoting, quote !== undefined, isScript);
    at += piece?.length ?? 1;
    if (piece) text += piece.text;
    else if (character === quote) quote = undefined;
    else if (!quote && opensQuote(character, quoting, text)) quote = character;
    else text += character;
  }
  return { text, end: at, unclosed: quote };
}

/** On Windows an apostrophe inside a word belongs to a name, as in `C:\Users\O'Neil`. */
function opensQuote(character: string, quoting: Quoting, before: string): boolean {
  return character === '"' || (character === "'" && (quoting === "posix" || before === ""));
}

/** An escape, or in a script a substitution, which stays in one word as it is written. */
function pieceAt(line: string, at: number, quoting: Quoting, isQuoted: boolean, isScript: boolean) {
  if (line[at] === "$" && isScript) {
    const text = substitutionAt(line, at);
    return text ? { text, length: text.length } : undefined;
  }
  const next = line.charAt(at + 1);
  if (line[at] !== "\\" || next === "" || quoting === "windows") return undefined;
  if (isQuoted && !'"\\$`\n'.includes(next)) return undefined;
  return { text: next === "\n" ? "" : next, length: 2 };
}

function substitutionAt(line: string, start: number): string | undefined {
  const close = SUBSTITUTION_ENDS[line.slice(start, start + 2)];
  if (!close) return undefined;
  let depth = 0;
  for (let at = start + 1; at < line.length; at++) {
    if (line[at] === line[start + 1]) depth++;
    else if (line[at] === close && --depth === 0) return line.slice(start, at + 1);
  }
  return line.slice(start);
}

function operatorAt(line: string, at: number): string | undefined {
  OPERATOR.lastIndex = at;
  return OPERATOR.exec(line)?.[0];
}

function endOfLine(line: string, at: number): number {
  const end = line.indexOf("\n", at);
  return end < 0 ? line.length : end;
}

function isBlank(character: string): boolean {
  return " \t\r\n".includes(character);
}
