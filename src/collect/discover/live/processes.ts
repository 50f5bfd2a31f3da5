import { analyseLaunch } from "../../../analysis/launch/analyse.ts";
import { nameOf } from "../../../analysis/launch/bridges.ts";
import { programName } from "../../../analysis/launch/step.ts";
import type { DeclaredServer } from "../../../model/declared.ts";
import type { Launch } from "../../../model/launch.ts";
import { segmentsOf } from "../patterns.ts";
import type { RunningProcess } from "./process-list.ts";

const MCP_WORD = /(?:^|[^a-z])mcp(?:$|[^a-z]|server)|modelcontextprotocol/i;
const ENTRY_FILE = /^(?:index|main|__main__|server|cli|app|stdio)\.\w+$/;

/** The names of running MCP servers that no entry accounts for. A chain of launchers counts once. */
export function undeclaredProcesses(
  running: RunningProcess[],
  declared: readonly DeclaredServer[],
): string[] {
  const launches = new Map(
    running.map(({ pid, words: [command = "", ...args] }) => [pid, analyseLaunch({ command, args })]),
  );
  const parents = new Map(running.map(({ pid, parent }) => [pid, parent]));
  const known = declared.flatMap(({ launch }) => launch ?? []);
  const addresses = new Set(
    declared.map(({ endpoint }) => (endpoint?.transport === "stdio" ? undefined : endpoint?.url)),
  );
  const isDeclared = (launch: Launch) =>
    (launch.bridge !== undefined && addresses.has(launch.bridge.url)) ||
    known.some((each) => isSameServer(each, launch));
  const servers = new Set(
    [...launches].filter(([, launch]) => serverNameOf(launch) || isDeclared(launch)).map(([pid]) => pid),
  );
  const own = new Set([process.pid, ...ancestorsOf(process.pid, parents)]);

  return [...launches].flatMap(([pid, launch]) => {
    const isTopmost = !ancestorsOf(pid, parents).some((each) => servers.has(each) && !own.has(each));
    return (isTopmost && !own.has(pid) && !isDeclared(launch) && serverNameOf(launch)) || [];
  });
}

function ancestorsOf(pid: number, parents: Map<number, number>): number[] {
  const ancestors = new Set<number>();
  for (let each = parents.get(pid); each && !ancestors.has(each); each = parents.get(each))
    ancestors.add(each);
  return [...ancestors];
}

/** A process tells nothing of its protocol, so only one whose name says MCP counts. */
function serverNameOf(launch: Launch): string | undefined {
  if (launch.bridge)
    return `${launch.bridge.name} to ${URL.canParse(launch.bridge.url) ? new URL(launch.bridge.url).host : "a server"}`;
  const name = identityOf(launch);
  if (MCP_WORD.test(name)) return name;
  const folders =
    launch.runs.kind === "script" && ENTRY_FILE.test(name) ? segmentsOf(launch.runs.path).slice(-4, -1) : [];
  return folders.findLast((folder) => MCP_WORD.test(folder));
}

/** The package where one is known, also from an installed script's path; else the bare name. */
function identityOf({ runs }: Launch): string {
  if (runs.kind === "package") return runs.package.name;
  if (runs.kind === "image") return runs.image;
  if (runs.kind !== "script") return nameOf(runs);
  const segments = segmentsOf(runs.path);
  const installed = segments.lastIndexOf("node_modules");
  const [first, second] = installed < 0 ? [] : segments.slice(installed + 1);
  if (first === undefined || first === ".bin") return programName(runs.path);
  return first.startsWith("@") ? `${first}/${second}` : first;
}

function isSameServer(declared: Launch, running: Launch): boolean {
  if (declared.bridge || running.bridge) return declared.bridge?.url === running.bridge?.url;
  if (declared.runs.kind === "script" && running.runs.kind === "script") {
    const ending = segmentsOf(declared.runs.path).filter((segment) => !/^\.+$/.test(segment));
    return `/${segmentsOf(running.runs.path).join("/")}`.endsWith(`/${ending.join("/")}`);
  }
  // A bare interpreter or tool is the same server only with the same arguments.
  const isGeneric = running.runs.kind === "program" && !MCP_WORD.test(identityOf(running));
  return (
    identityOf(declared) === identityOf(running) &&
    (!isGeneric || declared.args.join() === running.args.join())
  );
}
