import { parametersOf } from "../../../../analysis/tools/parameters.ts";
import { asText } from "../../../../model/json.ts";
import type { Exchange } from "../../../../model/observations.ts";
import type { Tool } from "../../../../model/surface.ts";
import { wordsOf } from "../../../../platform/text/names.ts";

/** What a tool may add to a name that it is given, or demand of it. */
export const ENDINGS: readonly string[] =
  ".txt .md .json .yaml .yml .toml .ini .conf .log .csv .xml .html .sql .py .js .ts .png .jpg .pdf".split(
    " ",
  );
const MAX_DEMANDED = 2;
const OPENING_CHARACTERS = 300;

/** The endings that a tool's errors or definition speak of, other than the `.txt` that it gets anyway. */
export function demandedEndings(tool: Tool, exchanges: readonly Exchange[]): string[] {
  const firstError = exchanges.find(({ name, outcome }) => name === tool.name && outcome === "error");
  const words = [
    ...(firstError?.texts ?? []),
    ...parametersOf(tool).flatMap(({ name, schema, description }) => [
      asText(schema.pattern),
      name,
      description,
    ]),
    tool.name,
    asText(tool.description),
  ].flatMap((text) => wordsOf(text.slice(0, OPENING_CHARACTERS)));
  const endings = new Set(words.map((word) => (word === "markdown" ? ".md" : `.${word}`)));
  return [...endings].filter((each) => each !== ".txt" && ENDINGS.includes(each)).slice(0, MAX_DEMANDED);
}
