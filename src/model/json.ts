export type JsonObject = Record<string, unknown>;

/** A route through a JSON, TOML or YAML document. */
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value when it is an object, otherwise an empty one. */
export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** The value when it is a list, otherwise an empty one. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Undefined for anything but JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether containers nest deeper than `limit`. Iterative, so hostile input cannot overflow the stack. */
export function nestsDeeperThan(value: unknown, limit: number): boolean {
  let level = [value].filter(isContainer);
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > limit) return true;
    const inner: object[] = [];
    for (const container of level) {
      for (const member of Object.values(container)) if (isContainer(member)) inner.push(member);
    }
    level = inner;
  }
  return false;
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** `inputSchema.properties.path.enum[0]` */
export function formatPath(path: JsonPath): string {
  return path
    .map((step, index) => {
      if (typeof step === "number") return `[${step}]`;
      return index === 0 ? step : `.${step}`;
    })
    .join("");
}

/** `String` would throw on an object with a `toString` key. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}
