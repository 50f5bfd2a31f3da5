import type { Approved } from "../../model/approval.ts";
import type { SubjectKind } from "../../model/finding.ts";
import { hashDefinition } from "../../model/hash.ts";
import { isObject, objectOf } from "../../model/json.ts";
import type { Surface } from "../../model/surface.ts";
import type { ApprovedPart } from "../../model/trace.ts";

/** One of the things that a server says about itself. */
export type Part = keyof typeof PARTS;

/** `key` names the entries of a list; the other parts are one value each. */
export const PARTS: Record<
  "serverInfo" | "instructions" | "tools" | "prompts" | "resources" | "resourceTemplates" | "skills",
  { kind: SubjectKind; key?: string }
> = {
  serverInfo: { kind: "server" },
  instructions: { kind: "instructions" },
  tools: { kind: "tool", key: "name" },
  prompts: { kind: "prompt", key: "name" },
  resources: { kind: "resource", key: "uri" },
  resourceTemplates: { kind: "template", key: "uriTemplate" },
  skills: { kind: "skill", key: "uri" },
};

/** Resources and a server's version change in honest use. */
export function isPinned(part: Part): part is ApprovedPart {
  return part !== "resources" && part !== "serverInfo";
}

/** An entry as it was sent, with its name and hash. Undefined when it is malformed. */
export function definitionOf(part: Part, entry: unknown): Approved | undefined {
  const { key } = PARTS[part];
  const isWellFormed = part === "instructions" ? typeof entry === "string" : isObject(entry);
  const name = key ? objectOf(entry)[key] : part;
  return isWellFormed && typeof name === "string"
    ? { name, hash: hashDefinition(entry), definition: entry }
    : undefined;
}

export function surfaceWith(part: Part, definitions: readonly Approved[]): Surface {
  const entries = definitions.map(({ definition }) => definition);
  const empty = { tools: [], prompts: [], resources: [], resourceTemplates: [] };
  return { ...empty, [part]: PARTS[part].key ? entries : entries[0] };
}

export function labelOf(part: Part, name: string): string {
  if (part === "instructions") return "The text of the instructions";
  return part === "serverInfo" ? "The server's own description" : `The ${PARTS[part].kind} "${name}"`;
}
