import { type JsonObject, jsonIn, objectOf } from "../../model/json.ts";
import { VERSION_KEY } from "../../platform/protocol.ts";

/** A bigint is an integer that a number would round. */
export type RequestId = string | number | bigint;

export const INTERNAL_ERROR = -32603;

export function isId(value: unknown): value is RequestId {
  return typeof value === "string" || typeof value === "number" || typeof value === "bigint";
}

/** An id from its JSON text. */
export function idFrom(json: string): unknown {
  const id = jsonIn(json);
  return /^-?\d{16,100}$/.test(json) && !Number.isSafeInteger(id) ? BigInt(json) : id;
}

export function errorReply(id: unknown, code: number, message: string): JsonObject {
  return { jsonrpc: "2.0", id: isId(id) ? id : null, error: { code, message } };
}

/** Like `JSON.stringify`, for an id or a message whose id may be a bigint. */
export function stringify(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (typeof objectOf(value).id !== "bigint") return JSON.stringify(value);
  const { id, ...rest } = objectOf(value);
  return `{"id":${id},${JSON.stringify(rest).slice(1)}`;
}

export function asLine(message: unknown): string {
  return `${stringify(message)}\n`;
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
