import { messageOf, type ToolwardError } from "../model/errors.ts";
import { isObject } from "../model/json.ts";
import { MAX_MESSAGE_BYTES, MAX_NESTING } from "../model/limits.ts";
import type { ConnectFailure } from "../model/session.ts";
import { MIB } from "../model/units.ts";

/** `gone`: the process or connection ended. `timeout`: no answer. `limit`: past one of our limits. */
type FaultKind = "gone" | "timeout" | "limit" | "protected" | "other";

interface FaultDetails extends ErrorOptions {
  kind?: FaultKind;
  /** Words of the server that belong to the reason. */
  quote?: string;
  hint?: string;
  stderr?: string;
  httpStatus?: number;
  /** The OAuth scopes that the server asked for. */
  scopes?: string[];
}

/** The conversation failed. The message is a lower-case clause, such as "nothing is listening at …". */
export class ConnectError extends Error {
  override readonly name = "ConnectError";
  /** The message without the server's own words. */
  readonly summary: string;
  readonly quote: string | undefined;
  readonly kind: FaultKind;
  readonly hint: string | undefined;
  readonly stderr: string | undefined;
  readonly httpStatus: number | undefined;
  readonly scopes: string[] | undefined;

  constructor(summary: string, details: FaultDetails = {}) {
    super(details.quote ? `${summary}: ${details.quote}` : summary, details);
    this.summary = summary;
    this.quote = details.quote;
    this.kind = details.kind ?? "other";
    this.hint = details.hint;
    this.stderr = details.stderr;
    this.httpStatus = details.httpStatus;
    this.scopes = details.scopes;
  }

  toFailure(): ConnectFailure {
    return {
      status: this.kind === "protected" ? "protected" : "unreachable",
      reason: this.message,
      ...(this.hint ? { hint: this.hint } : {}),
      ...(this.stderr ? { stderr: this.stderr } : {}),
    };
  }
}

/** The server answered a request with an error. Message and data are its own, and not redacted. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly code: number | undefined;
  readonly data: unknown;

  constructor(error: unknown) {
    const { code, message, data } = isObject(error)
      ? error
      : { code: undefined, message: error, data: undefined };
    super(typeof message === "string" ? message : "no message");
    this.code = typeof code === "number" ? code : undefined;
    this.data = data;
  }
}

export const METHOD_NOT_FOUND = -32601;

export function asConnectError(error: unknown): ConnectError {
  if (error instanceof ConnectError) return error;
  return error instanceof RpcError ? refusal("it", error) : new ConnectError(messageOf(error));
}

/** `subject` is what stands before "answered with error -32603". */
export function refusal(subject: string, { code, message }: RpcError): ConnectError {
  const hint = "Check the server's own set-up and log.";
  return new ConnectError(`${subject} answered with error ${code ?? "without a code"}`, {
    quote: message,
    hint,
  });
}

export function pastLimit(message: string): ConnectError {
  return new ConnectError(message, { kind: "limit", hint: "Tell its maintainer; it was not examined." });
}

export function messageTooLarge(maxBytes: number = MAX_MESSAGE_BYTES): ConnectError {
  return pastLimit(`it sent a message larger than the limit of ${maxBytes / MIB} MiB`);
}

export function nestedTooDeeply(what: string): ConnectError {
  return pastLimit(`${what} nests deeper than the limit of ${MAX_NESTING} levels`);
}

/** As the reason why a server was not started. */
export function asStartFailure({ message, hint }: ToolwardError): ConnectError {
  return new ConnectError(message.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, ""), { hint });
}
