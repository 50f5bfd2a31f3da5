import { VERSION_KEY } from "../../collect/connect/protocol.ts";
import { type JsonObject, objectOf } from "../../model/json.ts";

export type RequestId = string | number;

export const INTERNAL_ERROR = -32603;

export function isId(value: unknown): value is RequestId {
  return typeof value === "string" || typeof value === "number";
}

export function errorReply(id: unknown, code: number, message: string): JsonObject {
  return { jsonrpc: "2.0", id: isId(id) ? id : null, error: { code, message } };
}

export function asLine(message: unknown): string {
  return `${JSON.stringify(message)}\n`;
}

/** The id of the request that this message cancels. */
export function cancelledBy({ method, params }: JsonObject): RequestId | undefined {
  const id = method === "notifications/cancelled" ? objectOf(params).requestId : undefined;
  return isId(id) ? id : undefined;
}

/** The revision that a request names; only modern ones do. */
export function revisionIn(params: unknown): string | undefined {
  const version = objectOf(objectOf(params)._meta)[VERSION_KEY];
  return typeof version === "string" ? version : undefined;
}

/** The text blocks of a tool's result, joined. */
export function textOfResult({ content }: JsonObject): string | undefined {
  if (!Array.isArray(content)) return undefined;
  let joined: string | undefined;
  for (const block of content) {
    const text = objectOf(block).text ?? objectOf(objectOf(block).resource).text;
    if (typeof text === "string") joined = joined === undefined ? text : `${joined}\n${text}`;
  }
  return joined;
}
