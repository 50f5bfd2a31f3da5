import { analyseLaunch, followCommand, ownWrapOf } from "../../analysis/launch/analyse.ts";
import {
  deniedTools,
  grantsIn,
  headersFromVariables,
  secretUsesIn,
  variablesIn,
} from "../../analysis/launch/toolward-wrap.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint, StdioEndpoint } from "../../model/endpoint.ts";
import { splitScript } from "../../platform/text/shell-words.ts";

/** A server that is named on the command line, and so has no config entry. */
export function declareEndpoint(name: string, endpoint: Endpoint): DeclaredServer {
  return { ...blankServer(name, name), ...describeEndpoint(endpoint) };
}

export function blankServer(id: string, name: string): DeclaredServer {
  return {
    id,
    name,
    transport: "stdio",
    written: [],
    expandedValues: [],
    unresolved: [],
    disabledTools: [],
    autoApprovals: [],
    sideCommands: [],
  };
}

type EndpointFacts = Pick<DeclaredServer, "transport" | "endpoint" | "launch" | "wrapped"> &
  Partial<Pick<DeclaredServer, "disabledTools">>;

/** The endpoint behind Toolward's own wrapper, and what it runs. */
export function describeEndpoint(declared: Endpoint): EndpointFacts {
  if (declared.transport !== "stdio") return { transport: declared.transport, endpoint: declared };
  const unwrapped = unwrap(declared);
  if (!unwrapped) return { transport: "stdio", endpoint: declared, launch: analyseLaunch(declared) };
  const { endpoint, flags } = unwrapped;
  const guard = flags.includes("--guard");
  const launch = endpoint.transport === "stdio" ? analyseLaunch(declared) : undefined;
  return {
    transport: endpoint.transport,
    endpoint,
    launch,
    wrapped: { guard, sandbox: launch && grantsIn(flags), secrets: secretUsesIn(flags) },
    disabledTools: guard ? deniedTools(flags) : [],
  };
}

/** The words that the client starts, with any wrapper. Undefined for a remote server. */
export function startedCommandOf({ endpoint, wrapped, written }: DeclaredServer): string[] | undefined {
  if (wrapped)
    return written.filter(({ field }) => field === "command" || field === "arg").map(({ text }) => text);
  return endpoint?.transport === "stdio" ? [endpoint.command, ...endpoint.args] : undefined;
}

function unwrap(outer: StdioEndpoint): { endpoint: Endpoint; flags: string[] } | undefined {
  const launch = followCommand(outer);
  const wrap = ownWrapOf(outer, launch);
  // A script that does more than start the wrapper must stay in sight of the rules.
  if (!wrap || launch.shellScripts.some((script) => splitScript(script).length > 1)) return undefined;
  const { flags } = wrap;
  if (wrap.remote) {
    const headers = { ...wrap.remote.headers, ...headersFromVariables(flags, outer.env) };
    return { endpoint: { transport: "http", url: wrap.remote.url, headers }, flags };
  }
  const [command = "", ...args] = wrap.words ?? [];
  return {
    endpoint: { ...outer, command, args, env: { ...outer.env, ...launch.env, ...variablesIn(flags) } },
    flags,
  };
}
