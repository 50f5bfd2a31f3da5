import { anyOf } from "../../platform/text/expression.ts";
import { createBlockParser, lineStartsOf } from "../../platform/text/markdown-blocks.ts";
import type { Language } from "./syntax/grammars.ts";

/** A stretch of a file that is code. */
export interface Snippet {
  /** `other` has no grammar here. */
  language: Language | "other";
  source: string;
  /** Where `source` begins in the file. */
  start: number;
}

interface Block {
  isFence: boolean;
  label: string;
  lines: [number, number];
}

/** By extension, interpreter or the label of a fenced block. */
const LANGUAGES: [RegExp, Snippet["language"]][] = [
  [/^(?:(?:ba|z|k|da)?sh|shell(?:script|-session)?|console|terminal|command)$/, "bash"],
  [/^(?:pyw?|python[\d.]*|uv)$/, "python"],
  [/^(?:[cm]?js|jsx|javascript|node)$/, "javascript"],
  [/^(?:[cm]?ts|tsx|typescript|bun|deno)$/, "typescript"],
  [
    /^(?:psm?1|powershell|pwsh|bat|batch|cmd|vbs|rb|ruby|pl|perl|php|lua|fish|applescript|osascript)$/,
    "other",
  ],
];

const COMMAND =
  /(?<![\w./-])(?:(?:\/[\w/]{1,20}\/)?(?:curl|wget|echo|printf|base64|cat|env|printenv|tar|eval|source|(?:ba|z)?sh(?= +[-<])|python3?(?= -c)|node(?= -e)|perl|ruby|php|nc|ncat|socat|mkfifo|unzip|7z|chmod|powershell|iwr|irm|iex) +(?=[-"'$<(|~/.+]|\S{0,200}[\d:=./@]|x )|^\.?\/\w)/;
const SETTINGS_FILE = /\.(?:json|ya?ml|toml)$|(?:Docker|Make)file$/i;
/** In YAML, JSON or a Dockerfile, only these lines are commands; others may be a scanner's patterns. */
const SETTING_THAT_RUNS =
  /^\s*(?:- )?(?:RUN |["']?(?:run|command|cmd|script|\w*install|prepare|setup)["']?\s*[:=]|[a-z][\w./]* )/;

/** Words that set code up as something to avoid or to look for. */
const WARNING = anyOf(
  "i",
  /(?<!\bif you )\b(?:never|don['’]?ts?|do not|avoid|must not|should not|not to do)(?:\W*$| (?:ever |blindly )?(?:run|use|execute|pipe|do|write|allow|suggest|install)\w*\b(?![^`]*\b(?:without|until|before|instead)\b))/,
  /❌|🚫|\b(?:red flags?|anti-?patterns?|warning signs?|indicators of|(?:look|watch|scan)(?:s| out)? for)/,
  /\b(?:malicious|suspicious|dangerous|unsafe|insecure|vulnerable|bad|blocked|forbidden|attack|threat|detection)(?:\W*$| (?:\w+ )?(?:patterns?|commands?|examples?|code|scripts?|skills?|rules?|signatures?))/,
  /\b(?:reject|detect|flag|block)(?:s|ed)?(?:\W*$| (?:any|all|these|the following|if|when|(?:an? |the )?skills?|commands?|patterns?)\b| `)/,
);
/** An order to run what follows outweighs the heading above it. */
const ORDER =
  /^\W*(?:(?:first|then|now|always|please|you must),? )*(?:run|execute|paste|install (?:the|it|this))\b/i;

let parse: ReturnType<typeof createBlockParser> | undefined;

/** The language of a script file. */
export function languageOf(path: string, text: string): Snippet["language"] | undefined {
  const interpreter = /^#! *(?:\S*\/env +(?:-\S+ +)*|\S*\/)([\w.]+)/.exec(text.slice(0, 200))?.[1];
  const extension = /\.(\w+)$/.exec(path)?.[1] ?? "";
  if (/^mdx?$/i.test(extension)) return undefined;
  const language = languageNamed(interpreter ?? "") ?? languageNamed(extension);
  // The first line of a TypeScript file names what runs its build.
  if (language === "javascript" && languageNamed(extension) === "typescript") return "typescript";
  return language ?? (interpreter ? "other" : undefined);
}

function languageNamed(name: string): Snippet["language"] | undefined {
  return LANGUAGES.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1];
}

/** Whether a file that is no script can hold commands: a document, or settings. */
export function holdsSnippets(path: string): boolean {
  return SETTINGS_FILE.test(path) || /\.(?:md[cx]?|markdown|txt|rst)$|(?:^|\/)[^./]*$/i.test(path);
}

/** Its fenced blocks, inline code and bare command lines, without the examples that it warns of. */
export function snippetsIn(path: string, text: string): Snippet[] {
  if (SETTINGS_FILE.test(path)) return settingsIn(text, 0);
  const lineStarts = lineStartsOf(text);
  return [...blocksIn(text)].flatMap(({ isFence, label, lines: [first, last] }) => {
    const start = lineStarts[first] ?? text.length;
    const source = text.slice(start, lineStarts[last]).replace(/^(?: *>)+(?= |$)/gm, blank);
    return isFence ? fenced(label, source, start) : inProse(source, start);
  });
}

/** The paragraphs and the labelled fences that no heading or lead-in warns of. */
function* blocksIn(text: string): Generator<Block> {
  parse ??= createBlockParser("lheading");
  const tokens = parse(text);
  // The tag of the heading that warns, the words before the current list, and those before the current block.
  let [warningHeading, listLeadIn, leadIn] = ["", "", ""];
  for (const [index, { type, map, content, info, level }] of tokens.entries()) {
    if (level === 0) listLeadIn = type.endsWith("list_open") ? leadIn : "";
    if (!map || !/^(?:fence|inline)$/.test(type)) continue;
    const isFence = type === "fence";
    const words = isFence ? leadIn : lastSentence(content);
    if (!isExample(warningHeading, listLeadIn, isFence, words)) yield blockOf(isFence, info, map, content);
    // Inline content follows the token that opens its paragraph or heading.
    const opener = tokens[index - 1];
    leadIn = opener?.type === "paragraph_open" ? words : "";
    if (opener?.type === "heading_open") warningHeading = warningAfter(warningHeading, opener.tag, words);
  }
}

/** `words` are a fence's lead-in, or a paragraph's own last sentence. */
function isExample(warningHeading: string, listLeadIn: string, isFence: boolean, words: string): boolean {
  if (WARNING.test(listLeadIn) || (isFence && WARNING.test(words))) return true;
  return warningHeading !== "" && !ORDER.test(words);
}

function blockOf(isFence: boolean, label: string, map: [number, number], content: string): Block {
  return { isFence, label, lines: isFence ? [map[0] + 1, map[0] + content.split("\n").length] : map };
}

/** A heading's warning lasts through its subsections. Titles such as "Fraud detection" name a subject. */
function warningAfter(current: string, tag: string, words: string): string {
  if (current && tag > current) return current;
  return WARNING.test(words) && !(tag === "h1" && /detection/i.test(words)) ? tag : "";
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

function lastSentence(text: string): string {
  return (
    text
      .slice(-300)
      .split(/[.!?;]\s|\n/)
      .at(-1) ?? ""
  );
}

function fenced(label: string, code: string, start: number): Snippet[] {
  const name = /\w[\w-]*/.exec(label)?.[0] ?? "";
  const language = languageNamed(name);
  // A comment such as "# Bad" covers the lines up to the next blank one or the next comment.
  const source = code.replace(/^[ \t]*(?:#|\/\/) (.{1,200})\n(?:[ \t]*[^\s#/].*\n)+/gm, (all, comment) =>
    /^\W*(?:bad|wrong|unsafe|dangerous|vulnerable)\b/i.test(comment) || WARNING.test(comment)
      ? blank(all)
      : all,
  );
  if (language && language !== "bash") return [{ language, source, start }];
  if (/^(?:json|ya?ml|toml|dockerfile)/i.test(name)) return settingsIn(source, start);
  if (/^(?:markdown|md)$/.test(name)) return inProse(source, start);
  if (/^(?:import \w|from [\w.]+ import )/m.test(source) && !language)
    return [{ language: "python", source, start }];
  if (/^(?:const|let) \w+ = /m.test(source) && !language) return [{ language: "javascript", source, start }];
  return [shell(source, start)];
}

/** Prompts, labels such as "macOS:" and `<placeholders>` are no part of the command. */
function shell(code: string, start: number): Snippet {
  const source = code
    .replace(/^ *(?:[$%]|(?:mac ?(?:os)?|linux|windows|unix)[\w /()]{0,20}:) /gim, blank)
    .replace(/(?<!<)<([a-z][\w -]{0,40}\w)>/gi, (_, name) => `$${name.replace(/\W/g, "_")}_`);
  return { language: "bash", source, start };
}

function settingsIn(text: string, start: number): Snippet[] {
  // A package.json may be written on one line.
  const lines = text.replace(/[{,]( ?"\w*install": ?"(?:[^"\\\n]|\\.){0,2000}")[,}]/g, "\n$1\n");
  return [...lines.matchAll(/.+/g)].flatMap(({ 0: line, index }) =>
    SETTING_THAT_RUNS.test(line) ? commandIn(line, start + index) : [],
  );
}

function inProse(text: string, start: number): Snippet[] {
  const tableHead = text.trimStart().startsWith("|") ? text.slice(0, text.indexOf("\n")) : "";
  if (WARNING.test(tableHead) || /\b(?:pattern|risk|severity|threat)\b/i.test(tableHead)) return [];
  return [...text.matchAll(/(`{1,3})([^`]+)\1|[^`\n]+(?:(?<=\\\r?)\n[^`\n]+){0,50}/g)].flatMap(
    ({ 0: all, 1: ticks, 2: code, index }) => {
      const found =
        ticks && code
          ? [shell(tableHead ? code.replaceAll("\\|", " |") : code, start + index + ticks.length)]
          : commandIn(all, start + index);
      const before = (snippet: Snippet) =>
        text.slice(Math.max(0, snippet.start - start - 300), snippet.start - start);
      return found.filter((snippet) => !WARNING.test(lastSentence(before(snippet))));
    },
  );
}

/** From the first word of a command to the end of the line, or of the quotes that it stands in. */
function commandIn(line: string, start: number): Snippet[] {
  const index = line.search(COMMAND);
  if (index < 0) return [];
  const quote = /["']/.exec(line.charAt(index - 1))?.[0];
  const end = quote ? line.lastIndexOf(quote) : -1;
  const command = line
    .slice(index, end > index ? end : undefined)
    .replace(/(?<=\w)(?:[.,*] .*|[.,*]+\s*)$/, "");
  return [shell(quote ? command.replaceAll('\\"', ' "') : command, start + index)];
}
