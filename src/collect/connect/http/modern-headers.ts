import { isObject, type JsonObject } from "../../../model/json.ts";
import { MAX_NESTING } from "../../../model/limits.ts";
import { HTTP_TOKEN, VERSION_KEY } from "../../../platform/protocol.ts";

const NAMED_BY = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
]);

/** The headers in which a modern request repeats parts of its body. None for a legacy message. */
export function modernHeaders(
  { method, params }: JsonObject,
  inputSchemas: ReadonlyMap<unknown, unknown>,
): Record<string, string> {
  if (typeof method !== "string" || !isObject(params) || !isObject(params._meta)) return {};
  const version = params._meta[VERSION_KEY];
  if (typeof version !== "string") return {};
  const key = NAMED_BY.get(method);
  const name = key && params[key];
  const mirrored =
    method === "tools/call" ? mirroredArguments(inputSchemas.get(name), params.arguments, 0) : [];
  return {
    "mcp-protocol-version": version,
    "mcp-method": method,
    ...(typeof name === "string" && { "mcp-name": headerValue(name) }),
    ...Object.fromEntries(mirrored),
  };
}

function* mirroredArguments(schema: unknown, value: unknown, depth: number): Generator<[string, string]> {
  if (!isObject(schema) || value === undefined || value === null || depth > MAX_NESTING) return;
  const header = schema["x-mcp-header"];
  if (typeof header === "string" && HTTP_TOKEN.test(header) && typeof value !== "object") {
    yield [`mcp-param-${header}`, headerValue(String(value))];
  }
  if (!isObject(schema.properties) || !isObject(value)) return;
  for (const [name, property] of Object.entries(schema.properties)) {
    if (Object.hasOwn(value, name)) yield* mirroredArguments(property, value[name], depth + 1);
  }
}

function headerValue(text: string): string {
  const isPlain =
    /^[ -~]*$/.test(text) && text === text.trim() && !(text.startsWith("=?base64?") && text.endsWith("?="));
  return isPlain ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
