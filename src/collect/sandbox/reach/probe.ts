import { readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { analyseLaunch } from "../../../analysis/launch/analyse.ts";
import { runsElsewhere } from "../../../analysis/launch/launchers.ts";
import { POWERFUL_BUILT_INS } from "../../../model/behaviour.ts";
import type { Endpoint, StdioEndpoint } from "../../../model/endpoint.ts";
import { statOf } from "../../../platform/paths.ts";
import { type TemporaryFolder, temporaryFolder } from "../../../platform/temporary-folder.ts";
import { findProgram, isProgram } from "../paths.ts";
import { interpreterOf } from "../view/runtime.ts";
import { preload } from "./preload.ts";

export interface ReachProbe {
  /** The same server, with the probe loaded before it. */
  endpoint: StdioEndpoint;
  folder: string;
  /** For the sandbox, which sees the probe's attempts to write to its folder. */
  noteWrite(path: string): void;
  /** The built-ins that were loaded; undefined when no Node server ran. Removes the probe. */
  finish(): string[] | undefined;
}

const NODE_RUNNER = /^(?:node|nodejs|npx|npm|pnpm|pnpx|yarn|tsx|ts-node)$/;
// Under its permission model Node would refuse to read the probe; elsewhere the probe does not exist.
const RESTRICTED = /--(?:experimental-)?(?:permission|policy)|--frozen-intrinsics/;

/** Undefined for a server that is not run by Node, or that the probe could disturb. */
export function probeReach(endpoint: Endpoint): ReachProbe | undefined {
  if (endpoint.transport !== "stdio" || !runsOnNode(endpoint)) return undefined;
  const watched = Object.values(POWERFUL_BUILT_INS).flat();
  let work: TemporaryFolder;
  try {
    work = temporaryFolder();
  } catch {
    return undefined;
  }
  const file = join(work.path, "probe.cjs");
  const flag = `--require ${JSON.stringify(file)}`;
  const parameters = JSON.stringify([file, flag, [...watched, "started"]]);
  // Whatever goes wrong in the probe, the server still starts.
  writeFileSync(file, `try { (${preload})(require, ...${parameters}); } catch {}`);
  const NODE_OPTIONS = `${endpoint.env.NODE_OPTIONS ?? ""} ${flag}`.trim();
  const reported = new Set<string>();
  return {
    endpoint: { ...endpoint, env: { ...endpoint.env, NODE_OPTIONS } },
    folder: work.path,
    noteWrite: (path) => void (reported.size < 100 && reported.add(basename(path))),
    finish() {
      const names = new Set([...reported, ...(statOf(work.path) ? readdirSync(work.path) : [])]);
      work.remove();
      return names.has("started") ? watched.filter((name) => names.has(name)) : undefined;
    },
  };
}

function runsOnNode(endpoint: StdioEndpoint): boolean {
  const { command, args, env, cwd = "" } = endpoint;
  if (RESTRICTED.test([...args, env.NODE_OPTIONS].join(" "))) return false;
  const launch = analyseLaunch(endpoint);
  if (runsElsewhere(launch)) return false;
  if (
    NODE_RUNNER.test(launch.runner ?? "") ||
    NODE_RUNNER.test(basename(command).replace(/\.(?:exe|cmd)$/i, ""))
  )
    return true;
  const program = /[\\/]/.test(command) ? resolve(cwd, command) : findProgram(command, env.PATH);
  return program !== undefined && isProgram(program) && basename(interpreterOf(program) ?? "") === "node";
}
