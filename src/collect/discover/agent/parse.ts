import { basename, extname } from "node:path";
import { commandLine } from "../../../platform/text/phrases.ts";
import { frontMatterOf, parserFor } from "../formats/parse.ts";
import { type Format, SyntaxProblem } from "../formats/tree.ts";
import { ConfigValue, SourceText } from "../formats/value.ts";
import { isSkillFile } from "../locate.ts";
import { documentIn, prefixRulesIn, shellLinesIn, variablesIn } from "./documents.ts";
import type { AgentSource } from "./find.ts";
import { hookOf } from "./hooks.ts";
import { otherTokensIn } from "./settings.ts";
import { type Found, foundIn, type Keys } from "./table.ts";

/** Front matter is parsed only for these. A list of single commands in `allowed-tools` is no concern. */
const TELLING_KEY = /\b(?:hooks|permissionMode)["']?[ \t]*:/;
const ANY_COMMAND = /\b(?:Bash|PowerShell)(?!\((?!(?:ba|z)?sh\b)[\w$.])/;
const TOML_STRING = /^([ \t]*[\w"'-]+[ \t]*=[ \t]*)("""|'{3}|["'])([\s\S]*?)\2/gm;

/** What one file holds. A text still counts when its settings do not parse, so that error is given, not thrown. */
export async function parseSource(
  source: AgentSource,
  text: string,
  home: string,
): Promise<{ found: Found[]; error?: SyntaxProblem }> {
  const { file, content } = source;
  const { role, keys = {}, shellLines, variables, format } = content;
  const lines = new SourceText(file, text);
  if (variables) return { found: variablesIn(text, variables, lines) };
  if (format === "prefix-rules") return { found: prefixRulesIn(text, lines) };
  if (format === "script") {
    const command = { text: commandLine([`./${basename(file)}`]), location: lines.locate(0) };
    return { found: [hookOf(command, { name: basename(file), trigger: "use" })] };
  }

  const isToml = extname(file) === ".toml";
  const isSettings = content.keys !== undefined && !role && !shellLines;
  const { root, error } = await treeOf(
    text,
    lines,
    isToml ? "toml" : isSettings ? "json" : "yaml",
    content.keys,
  );
  const whole = role && isToml && root ? asProse(text, root) : text;
  const name = isSkillFile(basename(file)) ? basename(source.base) : basename(file, extname(file));
  const found = [
    ...(role ? documentIn(whole, role, source, lines, home) : []),
    ...(shellLines ? shellLinesIn(whole, shellLines, `/${name}`, lines) : []),
    ...(root ? foundIn(root, keys) : []),
  ];
  const isShared = root && isSettings && source.setBy === "project";
  return { found: isShared ? [...found, ...otherTokensIn(root, found)] : found, error };
}

/** YAML stands for the front matter of a Markdown file. */
async function treeOf(
  text: string,
  lines: SourceText,
  format: Format,
  keys: Keys = {},
): Promise<{ root?: ConfigValue; error?: SyntaxProblem }> {
  try {
    return {
      root: await (format === "yaml" ? frontMatterIn(text, lines, keys) : settingsIn(text, lines, format)),
    };
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    return { error };
  }
}

async function settingsIn(text: string, lines: SourceText, format: Format): Promise<ConfigValue | undefined> {
  const { root } = (await parserFor(lines.file, format))(text);
  if (root?.kind === "scalar")
    throw new SyntaxProblem("it holds a single value instead of settings", root.start);
  return root && new ConfigValue(root, [], lines);
}

/** Clients forgive a description that is no valid YAML, so the keys that matter get a second try alone. */
async function frontMatterIn(text: string, lines: SourceText, keys: Keys): Promise<ConfigValue | undefined> {
  const matter = Object.keys(keys).length > 0 ? frontMatterOf(text.replace(/\r(?!\n)/g, "\n")) : undefined;
  const isTelling =
    matter && (TELLING_KEY.test(matter) || (matter.includes("allowed-tools") && ANY_COMMAND.test(matter)));
  if (!isTelling) return undefined;
  try {
    return await settingsIn(matter, lines, "yaml");
  } catch {
    const alone = matter.replace(/^["']?(\w[\w-]*).*(?:\r?\n(?![\w"']).*)*/gm, (entry, key) =>
      Object.hasOwn(keys, key) ? entry : entry.replace(/./g, " "),
    );
    return settingsIn(alone, lines, "yaml");
  }
}

/**
 * The strings of a TOML file as the model gets them. In their quotes they would read as someone else's words.
 * Offsets stay as they are, and a string with escapes is added once more, resolved.
 */
function asProse(text: string, root: ConfigValue): string {
  const plain = text.replaceAll("\r\n", "\n");
  const escaped = root
    .children()
    .flatMap((each) => (each.text && !plain.includes(each.text.replaceAll("\r\n", "\n")) ? each.text : []));
  const unquoted = text.replace(
    TOML_STRING,
    (_, key, quote, body) => " ".repeat(key.length + quote.length) + body + " ".repeat(quote.length),
  );
  return [unquoted, ...escaped].join("\n");
}
