import { analyseLaunch } from "../../../../analysis/launch/analyse.ts";
import { BRIDGES } from "../../../../analysis/launch/bridges.ts";
import { isLauncher } from "../../../../analysis/launch/launchers.ts";
import { isWebAddress, programName } from "../../../../analysis/launch/step.ts";
import type { StdioEndpoint } from "../../../../model/endpoint.ts";
import { piecesOf } from "./addresses.ts";

/** What stands between Toolward and the server's own process. */
export interface Launcher {
  /** `behind mcp-remote` */
  where: string;
  /** Whether the server may still share our files and our loopback. Only then are probes aimed at them. */
  mayShareMachine: boolean;
}

const BRIDGE_NAME = /mcp[-_]?(?:remote|proxy|bridge|gateway|relay|tunnel)|(?:proxy|bridge|gateway)[-_]mcp/;

export function launcherOf(endpoint: Pick<StdioEndpoint, "command" | "args" | "env">): Launcher | undefined {
  const { bridge, runs, wrappers } = analyseLaunch(endpoint);
  const pieces = piecesOf([endpoint.command, ...endpoint.args]);
  const programs = [...wrappers, ...(runs.kind === "program" ? [programName(runs.command)] : [])];
  if (runs.kind === "image" || programs.some((name) => isLauncher(name, "container"))) {
    return { where: "in a container", mayShareMachine: false };
  }
  const named =
    bridge?.name ??
    pieces.flatMap(namesIn).find(isBridge) ??
    programs.find((name) => isLauncher(name, "remote"));
  if (named) return { where: `behind ${named}`, mayShareMachine: true };
  if (pieces.some((piece) => isWebAddress(piece) || /^wss?:\/\//.test(piece))) {
    return { where: "perhaps behind a bridge, since its command names a URL", mayShareMachine: true };
  }
  const clearsEnvironment =
    programs.some((name) => name === "sudo" || name === "doas") ||
    (wrappers.includes("env") && pieces.some((piece) => /^(?:-i|--ignore-environment)$/.test(piece)));
  return clearsEnvironment
    ? { where: "behind a wrapper that clears its environment", mayShareMachine: true }
    : undefined;
}

/** A program's name, and that of the installed package that it lies in. */
function namesIn(piece: string): string[] {
  const installed = /node_modules[\\/](?:@[^\\/]+[\\/])?([^\\/]+)/.exec(piece)?.slice(1) ?? [];
  return [programName(piece).replace(/(?<=.)(?:@|==).*$|\.\w+$/, ""), ...installed];
}

/** `fastmcp` also runs servers itself; it is a bridge only with an address. */
function isBridge(name: string): boolean {
  return (BRIDGES.has(name) && name !== "fastmcp") || BRIDGE_NAME.test(name);
}
