import type { JsonObject, JsonPath } from "../../model/json.ts";
import { HTTP_TOKEN } from "../../platform/protocol.ts";
import { walkSchema } from "./subschemas.ts";

const PRIMITIVES: unknown[] = ["string", "integer", "boolean"];

/** A parameter that `x-mcp-header` has clients copy into an HTTP header. */
export interface MirroredParameter {
  header: unknown;
  path: JsonPath;
  schema: JsonObject;
  /** Why clients must drop the tool. It continues "the header". */
  fault?: string;
}

export function mirroredParameters(inputSchema: unknown): MirroredParameter[] {
  const found: MirroredParameter[] = [];
  const taken = new Set<string>();
  walkSchema(inputSchema, ["inputSchema"], (schema, path) => {
    const header = schema["x-mcp-header"];
    if (header === undefined) return;
    const name = typeof header === "string" ? header.toLowerCase() : "";
    const types = [schema.type].flat().filter((type) => type !== "null");
    const isReachable =
      path.length > 1 && path.every((step, index) => index % 2 === 0 || step === "properties");
    const faults = {
      "has a name that HTTP does not allow": !HTTP_TOKEN.test(name),
      "is used twice": taken.has(name),
      "is not on a plain chain of properties": !isReachable,
      "is on a parameter that is no string, integer or boolean":
        types.length === 0 || !types.every((type) => PRIMITIVES.includes(type)),
    };
    taken.add(name);
    found.push({ header, path: [...path], schema, fault: Object.entries(faults).find(([, is]) => is)?.[0] });
  });
  return found;
}
