export type Transport = "stdio" | "http" | "sse";

/** A server that runs as a child process. `env` is laid over a minimal environment. */
export interface StdioEndpoint {
  transport: "stdio";
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
}

/** A server reached over HTTP. `http` falls back to HTTP+SSE when the server only speaks that. */
export interface RemoteEndpoint {
  transport: "http" | "sse";
  url: string;
  headers: Record<string, string>;
}

/** How to reach a server. It may hold secrets, so it never goes into a report or a stored file as it is. */
export type Endpoint = StdioEndpoint | RemoteEndpoint;

/** With further variables for a local server, or headers for a remote one. */
export function withSettings(endpoint: Endpoint, settings: Record<string, string>): Endpoint {
  if (endpoint.transport === "stdio") return { ...endpoint, env: { ...endpoint.env, ...settings } };
  const replaced = new Set(Object.keys(settings).map((name) => name.toLowerCase()));
  const kept = Object.entries(endpoint.headers).filter(([name]) => !replaced.has(name.toLowerCase()));
  return { ...endpoint, headers: { ...Object.fromEntries(kept), ...settings } };
}
