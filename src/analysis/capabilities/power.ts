import type { Capability } from "../../model/capability.ts";
import { isObject } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import type { Parameter } from "../tools/parameters.ts";

/** One capability, with the strongest evidence for it. */
export interface Power {
  capability: Capability;
  basis: "schema" | "annotations" | "words";
  /** The parameter that shows it, when the schema does. */
  parameter?: Parameter;
}

/** What a server claims about a tool; undefined where it does not say. */
export function hintOf(
  tool: Tool,
  hint: "readOnlyHint" | "destructiveHint" | "openWorldHint",
): boolean | undefined {
  const value = isObject(tool.annotations) ? tool.annotations[hint] : undefined;
  return typeof value === "boolean" ? value : undefined;
}
