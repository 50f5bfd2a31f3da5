import { type Parameter, parametersOf } from "../../analysis/tools/parameters.ts";
import type { Role } from "../../analysis/tools/roles.ts";
import { loadsTool, toolMatcher } from "../../analysis/tools/switches.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Subject } from "../../model/finding.ts";
import { formatPath } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { listed, shortened } from "../../platform/text/phrases.ts";
import type { Hit } from "../rule.ts";

const MAX_NAMED = 4;

/** The tools that the client hands to the model: those listed, without the ones switched off. */
export const loadedToolsOf: (server: ServerEvidence) => readonly Tool[] = memoize(
  ({ surface, declared }: ServerEvidence) => {
    const isLoaded = loadsTool(declared);
    return (surface?.tools ?? []).filter(({ name }) => isLoaded(name));
  },
);

export const autoApprovalOf: (server: ServerEvidence) => (tool: string) => boolean = memoize(
  ({ declared }: ServerEvidence) =>
    toolMatcher(
      declared,
      declared.autoApprovals.flatMap(({ tools }) => (tools === "all" ? ["*"] : tools)),
    ),
);

export const askRuleOf: (server: ServerEvidence) => (tool: string) => boolean = memoize(
  ({ declared }: ServerEvidence) => toolMatcher(declared, declared.askedTools ?? []),
);

export interface ToolParameter {
  tool: Tool;
  parameter: Parameter;
}

/** The tools with a parameter that passes `test`, each with the first such parameter. */
export function toolsTaking(
  server: ServerEvidence,
  test: (parameter: Parameter, tool: Tool) => boolean,
): ToolParameter[] {
  return loadedToolsOf(server).flatMap((tool) => {
    const parameter = parametersOf(tool).find((each) => test(each, tool));
    return parameter ? { tool, parameter } : [];
  });
}

export function unboundedAs(role: Role): (parameter: Parameter) => boolean {
  return (parameter) => parameter.role === role && !parameter.patterned;
}

export function subjectOf(tool: Tool): Subject {
  return { kind: "tool", name: tool.name };
}

/** A finding about one parameter of one tool. */
export function parameterHit({ tool, parameter }: ToolParameter, predicate: string): Hit {
  const { name, description, path } = parameter;
  return {
    subject: subjectOf(tool),
    message: `${tool.name} ${predicate}.`,
    field: formatPath(path),
    evidence: description ? `${name}: ${shortened(description, 160)}` : name,
  };
}

/** One finding for all of a server's tools that take the same thing; `object` completes "takes …". */
export function groupedHit(matches: readonly ToolParameter[], object: string): Hit[] {
  if (matches.length < 2) return matches.map((match) => parameterHit(match, `takes ${object}`));
  const evidence = listed(
    matches.map(({ tool, parameter }) => `${tool.name}(${parameter.name})`),
    2 * MAX_NAMED,
  );
  return [{ message: `${namesOf(matches.map(({ tool }) => tool))} take ${object}.`, evidence }];
}

export function namesOf(named: readonly { name: string }[]): string {
  const names = named.map(({ name }) => name);
  return listed(names, MAX_NAMED);
}

/** Without the tools that are switched off. */
export function loadedTokens(server: ServerEvidence): number {
  const { surface, measures } = server;
  const loaded = new Set(loadedToolsOf(server));
  const switchedOff = surface?.tools.map((tool, index) =>
    loaded.has(tool) ? 0 : (measures?.tools[index]?.tokens ?? 0),
  );
  return (switchedOff ?? []).reduce((rest, tokens) => rest - tokens, measures?.tokens ?? 0);
}
