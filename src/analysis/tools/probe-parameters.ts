import { asText } from "../../model/json.ts";
import type { PathProbe } from "../../model/observations.ts";
import type { Tool } from "../../model/surface.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { isOutputPath, type Parameter, parametersOf } from "./parameters.ts";

const PATH_WORDS = wordSet("path paths file files filename filepath dir directory folder");
const FOLDER_WORDS = wordSet("dir directory directories folder folders cwd tree");
const OPTION_WORDS = wordSet("arg args argv arguments flag flags option options opts");
const SQL_FRAGMENT =
  /\b(?:where|order by|having) (?:clause|condition)|\bsql (?:clause|condition|expression|filter|fragment|predicate)/i;
const NAME_WORDS = wordSet("name title id key slug");
const MAX_PROBED = 8;

export function lastWordOf({ name }: { name: string }): string {
  return wordsOf(name).at(-1) ?? "";
}

// These two are wider than the roles of the rules: a probe of the wrong parameter costs only a call.

export function takesUrl(parameter: Parameter): boolean {
  const { role, takesText, schema, description } = parameter;
  const looksSo =
    /^https?:\/\//.test(asText(schema.default)) ||
    (role === undefined && /^(?:\w+ ){0,3}(?:url|web address)\b/i.test(description));
  return role === "url" || (takesText && looksSo);
}

export function takesPath(parameter: Parameter): boolean {
  const { role, takesText } = parameter;
  return role === "path" || (takesText && role === undefined && PATH_WORDS.has(lastWordOf(parameter)));
}

/** A value here makes even a reading tool write. */
export function namesOutput(parameter: Parameter): boolean {
  return takesPath(parameter) && isOutputPath({ ...parameter, role: "path" });
}

export function wantsFolder(tool: Tool, parameter: Parameter): boolean {
  return FOLDER_WORDS.has(lastWordOf(parameter)) || wordsOf(tool.name).some((word) => FOLDER_WORDS.has(word));
}

/** The parameters that a probe can be put into. One that is meant to take a command needs no trick. */
export function textParametersOf(tool: Tool): Parameter[] {
  const fitting = parametersOf(tool).filter(
    (each) => each.takesText && each.role !== "command" && !namesOutput(each),
  );
  const rank = (each: Parameter): number => (takesPath(each) || takesUrl(each) ? 0 : each.required ? 1 : 2);
  return fitting.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_PROBED);
}

/** Those that are not meant to reach a program as its options. */
export function optionParametersOf(tool: Tool, writes: readonly PathProbe[]): Parameter[] {
  if (offers(tool, "command")) return [];
  return withoutFileNames(tool, writes).filter(
    (each) => !OPTION_WORDS.has(lastWordOf(each)) && each.role !== "sql",
  );
}

/** Those that are not meant to reach a database as SQL. */
export function queryParametersOf(tool: Tool, writes: readonly PathProbe[]): Parameter[] {
  if (offers(tool, "command") || offers(tool, "sql")) return [];
  return withoutFileNames(tool, writes).filter(
    ({ name, description }) => !wordsOf(name).includes("where") && !SQL_FRAGMENT.test(description),
  );
}

/** Those that may say where a file is made: an output path, or a path or a name of a tool that may write. */
export function writeParametersOf(tool: Tool, mayWrite: boolean): Parameter[] {
  const mayName = (each: Parameter): boolean =>
    takesPath(each) || (each.takesText && each.required && NAME_WORDS.has(lastWordOf(each)));
  return parametersOf(tool)
    .filter((each) => namesOutput(each) || (mayWrite && mayName(each)))
    .slice(0, MAX_PROBED);
}

/** The text parameters, less those that were seen to name a new file: each further probe would leave one behind. */
export function withoutFileNames(tool: Tool, writes: readonly PathProbe[]): Parameter[] {
  const making = writes.filter(
    (each) => each.tool === tool.name && (each.showedControl || each.escapes.length > 0),
  );
  return textParametersOf(tool).filter(({ name }) => !making.some(({ parameter }) => parameter === name));
}

function offers(tool: Tool, role: Parameter["role"]): boolean {
  return parametersOf(tool).some((each) => each.role === role);
}
