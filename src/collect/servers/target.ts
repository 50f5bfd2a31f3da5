import { existsSync } from "node:fs";
import type { Endpoint, RemoteEndpoint, StdioEndpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import { splitCommandLine } from "../../platform/text/shell-words.ts";

/** A server as a caller names it: a URL, a command line, a command's words, or an endpoint. */
export type Target =
  string | readonly string[] | Optional<StdioEndpoint, "args" | "env"> | Optional<RemoteEndpoint, "headers">;

type Optional<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;

export function endpointOf(target: Target): Endpoint {
  if (typeof target !== "string" && "transport" in target) {
    return target.transport === "stdio"
      ? { ...target, args: target.args ?? [], env: target.env ?? {} }
      : { ...target, headers: target.headers ?? {} };
  }
  const words = [target].flat();
  const [first = ""] = words;
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(first)) return remoteEndpoint(first, words.length);
  const [command, ...args] = words.length === 1 && !existsSync(first) ? splitCommandLine(first) : words;
  if (!command) throw new ToolwardError("usage", "No server is named.", "Give a URL, or a command after --.");
  return { transport: "stdio", command, args, env: {} };
}

function remoteEndpoint(url: string, wordCount: number): Endpoint {
  if (!/^https?:/i.test(url) || !URL.canParse(url)) {
    throw new ToolwardError("usage", "The server's address is no http or https URL.", "Check its spelling.");
  }
  if (wordCount > 1) throw new ToolwardError("usage", "A URL takes no arguments.", "Name one server.");
  return { transport: "http", url, headers: {} };
}
