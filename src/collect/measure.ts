import { hashDefinition, surfaceHashOf } from "../model/hash.ts";
import type { Measures, Surface, Tool } from "../model/surface.ts";
import { countTokens } from "../platform/tokens/count.ts";

/** A server costs its tools and its instructions on every turn; prompts and resources only when used. */
export function measureSurface(surface: Pick<Surface, "tools" | "instructions">): Measures {
  const tools = surface.tools.map((tool) => ({
    name: tool.name,
    tokens: tokensOfTool(tool),
    hash: hashDefinition(tool),
  }));
  return {
    tokens: tools.reduce((sum, { tokens }) => sum + tokens, countTokens(surface.instructions ?? "")),
    surfaceHash: surfaceHashOf(tools.map(({ hash }) => hash)),
    tools,
  };
}

/** The whole definition as compact JSON. */
function tokensOfTool(tool: Tool): number {
  return countTokens(JSON.stringify(tool));
}
