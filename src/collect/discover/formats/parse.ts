import { extname } from "node:path";
import { parseJson } from "./json.ts";
import { type Format, type Tree, tooMany } from "./tree.ts";

const BY_EXTENSION = new Map<string, Format>([
  [".toml", "toml"],
  [".yaml", "yaml"],
  [".yml", "yaml"],
  [".md", "yaml"],
  [".xml", "xml"],
]);
const MAX_VALUES = 250_000;
const TOML_LINE = /^(?:\[{1,2}\s*[A-Za-z_][^\]]*\]|[\w$."'-]+\s*=)/;
const YAML_LINE = /^(?:---|%YAML|- |[\w$.-]+:(?:\s|$))/;

/** The first line that is no comment tells the format; the file's name only settles doubts. */
export function formatOf(file: string, text: string): Format {
  if (file.endsWith("crushrc")) return "shell";
  const named = BY_EXTENSION.get(extname(file).toLowerCase());
  const lines = text.slice(0, 65_536).split(/[\r\n]/);
  const line = lines.map((each) => each.trim()).find((each) => each !== "" && !each.startsWith("#")) ?? "";
  if (/^[{/]/.test(line)) return named === "yaml" && /^\{\s*\w/.test(line) ? "yaml" : "json";
  if (line.startsWith("<")) return "xml";
  if (TOML_LINE.test(line)) return "toml";
  return YAML_LINE.test(line) ? "yaml" : (named ?? "json");
}

/** The parser for one file. Only JSON's is loaded from the start. */
export async function parserFor(file: string, format: Format): Promise<(text: string) => Tree> {
  if (format === "json") return parseJson;
  if (format === "shell") return (await import("./crushrc.ts")).parseCrushrc;
  if (format === "xml") return (await import("./xml.ts")).parseXml;
  const parse = format === "toml" ? (await import("./toml.ts")).parseToml : await yamlParserFor(file);
  return (text) => {
    // Neither parser takes a lone carriage return for a line end. The swap keeps every offset.
    const lines = text.replace(/\r(?!\n)/g, "\n");
    refuseTooManyValues(lines);
    return parse(lines);
  };
}

/** These parsers take kilobytes for each value, so the values are estimated before they start. */
function refuseTooManyValues(text: string): void {
  let count = 0;
  for (const { index } of text.matchAll(/^[ \t]*[^\s#]|,/gm)) {
    if (++count > MAX_VALUES) throw tooMany(MAX_VALUES, index);
  }
}

async function yamlParserFor(file: string): Promise<(text: string) => Tree> {
  const { parseYaml } = await import("./yaml.ts");
  return /\.ya?ml$/i.test(file) ? parseYaml : (text) => parseYaml(frontMatterOf(text) ?? text);
}

/** The YAML between the two `---` lines that open a Markdown file. Offsets stay those of the file. */
export function frontMatterOf(text: string): string | undefined {
  const end = text.startsWith("---") ? text.indexOf("\n---") : -1;
  return end < 0 ? undefined : text.slice(0, end + 1);
}

/** Text that was pasted from a web page or a chat breaks in ways that a parser's own message does not explain. */
export function pasteError(text: string, offset: number): string | undefined {
  if (/^\s*```/.test(text)) return "it is wrapped in a Markdown code fence";
  const [line = ""] = text.slice(offset, offset + 200).split(/[\r\n]/);
  const [unquoted = ""] = line.split(/["']/);
  if (/[\u00A0\u200B\u202F\u3000]/.test(unquoted)) return "it has a no-break or invisible space";
  return /[“”‘’]/.test(unquoted) ? "it has typographic quotes in place of straight ones" : undefined;
}
