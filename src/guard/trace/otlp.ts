import { sha256 } from "../../model/hash.ts";
import { isObject } from "../../model/json.ts";
import type { Gap } from "../../model/location.ts";
import { isToolCall, type Payload, type RequestRecord, type TraceHeader } from "../../model/trace.ts";
import { VERSION } from "../../platform/package.ts";
import { printableJson } from "../../platform/text/printable.ts";
import { eventsOf, type RecordedSession } from "./reader.ts";

/** An OTLP/JSON `ExportTraceServiceRequest`. A million spans do not fit in one string, so it comes in pieces. */
export interface OtlpTraces {
  pieces: Iterable<string>;
  /** Complete once the pieces have been read. */
  gaps: Gap[];
}

interface OtlpOptions {
  since?: Date;
  /** Arguments and results are opt-in under the conventions. */
  payloads?: boolean;
}

const SPAN_KIND = { server: 2, client: 3 };
const STATUS_ERROR = 2;
const TRACEPARENT = /^[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-/;
const NAME_ATTRIBUTE = new Map([
  ["tools/call", "gen_ai.tool.name"],
  ["prompts/get", "gen_ai.prompt.name"],
]);

export function toOtlp(sessions: readonly RecordedSession[], options: OtlpOptions, gaps: Gap[]): OtlpTraces {
  return { pieces: piecesOf(sessions, options, gaps), gaps };
}

function* piecesOf(
  sessions: readonly RecordedSession[],
  options: OtlpOptions,
  gaps: Gap[],
): Generator<string> {
  const scope = printableJson({ name: "toolward", version: VERSION });
  yield '{"resourceSpans":[';
  for (const [index, session] of sessions.entries()) {
    const resource = printableJson({ attributes: attributes({ "service.name": session.header.server }) });
    yield `${index > 0 ? "," : ""}\n{"resource":${resource},"scopeSpans":[{"scope":${scope},"spans":[`;
    let version: string | undefined;
    let position = 0;
    let separator = "";
    for (const event of eventsOf(session, { payloads: true, gaps })) {
      if (event.type === "protocol") version = event.version;
      if (event.type !== "request") continue;
      position++;
      if (event.at < (options.since?.getTime() ?? 0)) continue;
      yield `${separator}\n${printableJson(spanOf(event, session.header, { ...options, version, position }))}`;
      separator = ",";
    }
    yield "]}]}";
  }
  yield "]}\n";
}

function spanOf(
  request: RequestRecord,
  header: TraceHeader,
  { payloads, version, position }: OtlpOptions & { version?: string; position: number },
): object {
  const { at, ms, method, name, outcome, error, payload } = request;
  const [, traceId, parentSpanId] = TRACEPARENT.exec(request.traceparent ?? "") ?? [];
  const nameAttribute = NAME_ATTRIBUTE.get(method);
  const shown = payloads && isToolCall(request) ? payload : undefined;
  const params = shown?.params?.value;
  return {
    traceId: traceId ?? sha256(header.id).slice(0, 32),
    spanId: sha256(`${header.id} ${position} ${at}`).slice(0, 16),
    parentSpanId,
    name: nameAttribute && name ? `${method} ${name}` : method,
    // The wrapper sees each request as the client does: as sent, or as received from the server.
    kind: request.from === "client" ? SPAN_KIND.client : SPAN_KIND.server,
    startTimeUnixNano: nanoseconds(at, 0),
    endTimeUnixNano: nanoseconds(at, ms),
    attributes: attributes({
      "mcp.method.name": method,
      [nameAttribute ?? "mcp.resource.uri"]: name,
      "gen_ai.operation.name": isToolCall(request) ? "execute_tool" : undefined,
      "jsonrpc.request.id": String(request.id),
      "mcp.protocol.version": version,
      "mcp.session.id": header.id,
      "network.transport": header.transport === "stdio" ? "pipe" : "tcp",
      "error.type": errorType(request),
      "rpc.response.status_code": error?.code?.toString(),
      "gen_ai.tool.call.arguments": textOf(isObject(params) ? { value: params.arguments } : shown?.params),
      "gen_ai.tool.call.result": textOf(shown?.result),
    }),
    status: outcome === "ok" ? {} : { code: STATUS_ERROR, message: error?.message },
  };
}

function errorType({ outcome, error }: RequestRecord): string | undefined {
  if (outcome === "ok") return undefined;
  if (outcome === "error") return error?.code?.toString() ?? "_OTHER";
  return outcome === "tool-error" ? "tool_error" : outcome;
}

function textOf(payload: Payload | undefined): string | undefined {
  return payload?.cut ? String(payload.value) : JSON.stringify(payload?.value);
}

function nanoseconds(at: number, laterMs: number): string {
  return String(BigInt(Math.round(at)) * 1_000_000n + BigInt(Math.round(laterMs * 1e6)));
}

function attributes(values: Record<string, string | undefined>): object[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, stringValue]) => ({ key, value: { stringValue } }));
}
