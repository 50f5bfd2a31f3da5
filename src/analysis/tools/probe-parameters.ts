import { asText } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { isOutputPath, type Parameter, parametersOf } from "./parameters.ts";

const PATH_WORDS = wordSet("path paths file files filename filepath dir directory folder");
const FOLDER_WORDS = wordSet("dir directory directories folder folders cwd tree");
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
