import { isObject } from "./json.ts";

/** Loaded when it is first needed: that takes longer than all else that most of the hook's events do. */
export function nodeCrypto(): typeof import("node:crypto") {
  return process.getBuiltinModule("node:crypto");
}

export function sha256(data: string | Uint8Array): string {
  return nodeCrypto().hash("sha256", data);
}

/**
 * RFC 8785 canonical JSON. The RFC rejects lone surrogates, which a server can still send;
 * they keep their `\uXXXX` escape here, so that every definition has a hash.
 */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? "null";
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const members = keys.sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${members.join(",")}}`;
}

/** The hash of a whole definition, unknown keys included. */
export function hashDefinition(definition: unknown): string {
  return sha256(canonicalJson(definition));
}

/** One hash over a server's tools, whatever their order. Every command can compute it, `screen` too. */
export function surfaceHashOf(toolHashes: readonly string[]): string {
  return hashDefinition([...toolHashes].sort());
}
