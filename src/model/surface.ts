import { isObject, type JsonObject } from "./json.ts";

// Definitions are kept as the server sent them. Only the identifying key is known to be a string;
// every other field may be missing or of any type.

export interface Tool extends JsonObject {
  name: string;
}

export interface Prompt extends JsonObject {
  name: string;
}

export interface Resource extends JsonObject {
  uri: string;
}

export interface ResourceTemplate extends JsonObject {
  uriTemplate: string;
}

/** An entry of `skills/list`: its `frontmatter`, and its files with their digests under `resources`. */
export interface ServedSkill extends JsonObject {
  uri: string;
}

/** The page of an MCP App, with what it asks of the client. */
export interface App {
  uri: string;
  /** The domains that it may reach, by kind, as the server sent them. */
  csp: JsonObject;
  permissions: JsonObject;
  /** The origin that it asks to run under. */
  domain?: unknown;
  /** Of its HTML. Absent when that could not be read. */
  digest?: string;
}

/** Everything that a server hands the model. */
export interface Surface {
  serverInfo?: JsonObject;
  instructions?: string;
  tools: Tool[];
  prompts: Prompt[];
  resources: Resource[];
  resourceTemplates: ResourceTemplate[];
  /** These two are absent where there are none. */
  skills?: ServedSkill[];
  apps?: App[];
}

export type ListName = "tools" | "prompts" | "resources" | "resourceTemplates" | "skills";

export interface ToolMeasure {
  name: string;
  tokens: number;
  hash: string;
}

/** Sizes and hashes of a surface. `tools` follows the order of the surface's tools. */
export interface Measures {
  tokens: number;
  surfaceHash: string;
  tools: ToolMeasure[];
}

/** The encoding that tokens are counted in. For other vendors' models the counts are an estimate. */
export const TOKENIZER = "o200k_base";

/** What a server claims about a tool; undefined where it does not say. */
export function hintOf(
  tool: Tool,
  hint: "readOnlyHint" | "destructiveHint" | "openWorldHint",
): boolean | undefined {
  const value = isObject(tool.annotations) ? tool.annotations[hint] : undefined;
  return typeof value === "boolean" ? value : undefined;
}

/**
 * What a tool can do. `read-files` is about this machine, `read-remote` about private data at a service.
 * A tool that runs the code that it is given has both `run-code` and `run-commands`.
 */
export const CAPABILITIES = [
  "read-files",
  "read-secrets",
  "write",
  "run-commands",
  "run-sql",
  "fetch",
  "send",
  "delete",
  "pay",
  "read-remote",
  "run-code",
  "grant",
] as const;

export type Capability = (typeof CAPABILITIES)[number];
