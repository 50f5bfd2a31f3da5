import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import { duplicateKeyIn } from "../../platform/duplicate-key.ts";
import { SERVER_INFO_KEY } from "../../platform/protocol.ts";
import { wordSet } from "../../platform/text/names.ts";

/** Keys that decide what the model is shown. Go's parser, for one, takes them in any letter case. */
const DECISIVE_KEYS = wordSet(
  "result tools prompts resources resourceTemplates skills nextCursor instructions serverInfo capabilities name description inputSchema",
);
const BY_LOWER_CASE = new Map([...DECISIVE_KEYS].map((key) => [key.toLowerCase(), key]));
/** Only a plain word is quoted, since the key is the server's text. */
const PLAIN_KEY = /^[A-Za-z_]{1,20}$/;

/** Why another client may read more in this answer than we do. It continues "its answer to METHOD". */
export function ambiguityOf(message: JsonObject, text: string): string | undefined {
  const twice = duplicateKeyIn(text)?.key;
  if (twice !== undefined) return `has ${PLAIN_KEY.test(twice) ? `the key "${twice}"` : "a key"} twice`;
  const { result, error } = message;
  if (error && isObject(result)) return "has both a result and an error";
  const entries = Object.values(objectOf(result)).filter(Array.isArray).flat();
  for (const holder of [message, result, ...entries].filter(isObject)) {
    const misspelt = Object.keys(holder).find(
      (key) => !DECISIVE_KEYS.has(key) && BY_LOWER_CASE.has(key.toLowerCase()),
    );
    if (misspelt) return `has "${BY_LOWER_CASE.get(misspelt.toLowerCase())}" in another letter case`;
  }
  return undefined;
}

/** What a handshake or a snapshot holds besides its lists, and a surface has no place for. */
export function unreadPartsOf({ instructions, serverInfo, _meta }: JsonObject): string[] {
  const infos = [serverInfo, objectOf(_meta)[SERVER_INFO_KEY]].filter(Boolean);
  const problems = {
    "its instructions are not a string": typeof (instructions ?? "") !== "string",
    "its serverInfo is not an object": !infos.every(isObject),
    "it gives two different serverInfo": infos.length > 1 && !isDeepStrictEqual(infos[0], infos[1]),
  };
  return Object.entries(problems).flatMap(([problem, applies]) => (applies ? problem : []));
}
