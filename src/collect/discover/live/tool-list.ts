import { ToolwardError } from "../../../model/errors.ts";
import { isObject } from "../../../model/json.ts";
import { displayPath } from "../../../platform/paths.ts";
import { readNamedFile } from "../../../platform/read-file.ts";
import { readNamedJson } from "../../../platform/read-json.ts";
import { decodeText } from "../../../platform/text/decode.ts";
import { counted } from "../../../platform/text/phrases.ts";
import { asName, fromQualifiedName, type Observation, type Reading } from "./observation.ts";

/** The tools that an agent says it has: JSON, or names on lines of their own or between commas. */
export function readToolList(file: string): Reading {
  const text = decodeText(readNamedFile(file));
  const items = /^\s*[[{]/.test(text) ? itemsOfJson(readNamedJson(file)) : itemsOfText(text);
  const observations = items?.flatMap(observationOf) ?? [];
  if (!items || (observations.length === 0 && items.length > 0)) {
    const hint = "Give one name a line, such as mcp__SERVER__tool, or a JSON array of names.";
    throw new ToolwardError("input", `Cannot read ${file}: it is not a list of tools.`, hint);
  }
  const skipped = items.length - observations.length;
  const detail = `${counted(observations.length, "tool")}${skipped > 0 ? `; ${counted(skipped, "other entry", "other entries")} named none` : ""}.`;
  return { name: `the list ${displayPath(file)}`, read: true, detail, observations };
}

/** The same for names that a caller has at hand. */
export function toolListOf(names: readonly string[]): Reading {
  const observations = names.flatMap(observationOf);
  return {
    name: "the given list",
    read: true,
    detail: `${counted(observations.length, "tool")}.`,
    observations,
  };
}

function itemsOfText(text: string): string[] {
  return text
    .split(/[\r\n]/)
    .filter((line) => !line.trimStart().startsWith("#"))
    .flatMap((line) => line.split(","))
    .map((item) =>
      item
        .trim()
        .replace(/^(?:[-*•]|\d+\.)\s+/, "")
        .replace(/["'`]/g, ""),
    )
    .filter((item) => item !== "");
}

/** An array, a `tools/list` result or reply, or a map from server to tools. */
function itemsOfJson(document: unknown): unknown[] | undefined {
  const holder = isObject(document) && isObject(document.result) ? document.result : document;
  const list = isObject(holder) ? holder.tools : holder;
  if (Array.isArray(list)) return list;
  if (!isObject(holder) || !Object.values(holder).every(Array.isArray)) return undefined;
  return Object.entries(holder).flatMap(([server, tools]) =>
    [tools].flat().map((tool) => ({ server, name: isObject(tool) ? tool.name : tool })),
  );
}

function observationOf(item: unknown): Observation[] {
  const tool = asName(isObject(item) ? (item.name ?? item.tool) : item);
  if (tool === undefined || tool.includes(" ")) return [];
  const [qualified] = fromQualifiedName(tool);
  return [qualified ?? { server: isObject(item) ? asName(item.server) : undefined, tool }];
}
