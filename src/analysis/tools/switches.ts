import type { DeclaredServer } from "../../model/declared.ts";
import { matchesWildcard, plainToolName } from "../../platform/text/names.ts";

/** Whether the client hands a listed tool to the model. */
export function loadsTool(server: DeclaredServer): (tool: string) => boolean {
  const isOff = toolMatcher(server, server.disabledTools);
  const isOn = toolMatcher(server, server.enabledTools ?? ["*"]);
  return (tool) => isOn(tool) && !isOff(tool);
}

/** Whether one of the client's `patterns` names a tool, as its server or as the client spells it. */
export function toolMatcher(
  { hasPlainToolNames }: DeclaredServer,
  patterns: readonly string[],
): (tool: string) => boolean {
  const exact = new Set(patterns);
  const wild = patterns.filter((pattern) => pattern.includes("*"));
  const matches = (name: string) => exact.has(name) || wild.some((pattern) => matchesWildcard(pattern, name));
  return (tool) => matches(tool) || (hasPlainToolNames === true && matches(plainToolName(tool)));
}
