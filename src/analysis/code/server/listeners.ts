import { type Call, isUnknown, type Value } from "../value.ts";
import { type Context, type Library, optionOf } from "./context.ts";

const EVERY_ADDRESS = /^(?:0\.0\.0\.0|::)$/;
const ORIGIN_OPTION = /^(?:enableDnsRebindingProtection|allowed_?(?:hosts|origins)|transport_security)$/i;
const CREDENTIAL_OPTION = /^(?:auth|authenticate|token_verifier|auth_server_provider)$/;

/** What serves MCP over HTTP, and what guards it. */
export const LISTENERS: Library = [
  [
    /(?:HTTPServerTransport|S(?:SE|se)ServerTransport|StreamableHTTP(?:Transport|SessionManager)|createMcpHandler|\.(?:sse_app|(?:streamable_)?http_app))$/,
    (context, _, call) => {
      context.http.hasTransport = true;
      return noteOptions(context, call);
    },
  ],
  [/\b(?:FastMCP|MCPServer)(?:\.constructor)?$/, (context, _, call) => noteOptions(context, call)],
  [
    /(?:createMcp\w+App|[hH]ost(?:Header)?Validation|[oO]riginValidation|TrustedHostMiddleware)$/,
    ({ http }, _, call) => {
      http.checksOrigin ||= !EVERY_ADDRESS.test(optionOf(call, /^host$/)?.text ?? "");
      return undefined;
    },
  ],
  [
    /(?:requireBearerAuth|[bB]earerAuth|basicAuth|passport\.authenticate|expressjwt|HTTPBearer|APIKeyHeader|AuthenticationMiddleware)$/,
    ({ http }) => {
      http.checksCredentials = true;
      return undefined;
    },
  ],
  [
    /\.(?:header|get)$/,
    (context, [name], { receiver }) =>
      void (receiver?.items || receiver?.taints.length || noteHeader(context, name)),
  ],
  [
    /^(?:express|https?|http2|koa|@modelcontextprotocol)\b.*\.listen$|\bapp\.listen$|^(?:Bun|Deno|@hono\/node-server)\.serve$/,
    (context, [, second], call) =>
      listens(context, optionOf(call, /^host(?:name)?$/) ?? (second?.closure ? undefined : second), true),
  ],
  [
    /^fastify\b.*\.listen$|^uvicorn\.(?:run|Config)$/,
    (context, _, call) => listens(context, optionOf(call, /^host$/), false),
  ],
  [/\b(?:FastMCP|MCPServer|mcp)\b.*\.(?:run(?:_\w*async)?|start)$/, started],
];

/** Code that reads one of these headers is taken to check it. */
export function noteHeader({ http }: Context, name?: Value): void {
  if (/^origin$/i.test(name?.text ?? "")) http.checksOrigin = true;
  if (/^(?:authorization|x-[\w-]*(?:key|token|secret))$/i.test(name?.text ?? ""))
    http.checksCredentials = true;
}

function noteOptions({ http }: Context, call: Call): undefined {
  const origin = optionOf(call, ORIGIN_OPTION);
  const isOff =
    origin?.text === "false" || (origin?.call && optionOf(origin.call, /^enable_dns/)?.text === "false");
  http.checksOrigin ||= origin !== undefined && !isOff;
  http.checksCredentials ||= optionOf(call, CREDENTIAL_OPTION) !== undefined;
}

function listens({ http, flow }: Context, host: Value | undefined, isOpenByDefault: boolean): undefined {
  const isOnAllInterfaces = host && host.literal !== null ? EVERY_ADDRESS.test(host.text) : isOpenByDefault;
  http.listeners.push({ place: flow.place, isOnAllInterfaces, isMcp: false });
}

/** A framework that brings its own HTTP server. */
function started({ http, flow }: Context, [first]: Value[], call: Call): undefined {
  const transport = optionOf(call, /^transport(?:Type)?$/) ?? first;
  if (
    !/http|sse/i.test(
      `${transport && !isUnknown(transport) ? transport.text : ""} ${call.name.replace(/.*\./, "")}`,
    )
  )
    return;
  const made = call.receiver?.call;
  const stream = optionOf(call, /^httpStream$/);
  const host =
    optionOf(stream ? { ...call, args: [stream] } : call, /^host$/) ?? (made && optionOf(made, /^host$/));
  const isOnAllInterfaces = EVERY_ADDRESS.test(host?.text ?? "");
  // On this machine's own address, the official Python SDK checks Host and Origin by itself.
  const checksOrigin = call.name.startsWith("mcp.") && !isOnAllInterfaces;
  http.listeners.push({ place: flow.place, isOnAllInterfaces, isMcp: true, checksOrigin });
}
