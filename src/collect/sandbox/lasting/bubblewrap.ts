import { lstatSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import type { StdioEndpoint } from "../../../model/endpoint.ts";
import { type Run, SETUP_SCRIPT, sandboxedCommand, systemFiles } from "../launch.ts";
import { isWithin } from "../paths.ts";
import type { SandboxTools } from "../support.ts";
import type { Mount } from "../view/mounts.ts";
import { keepFiles } from "./kept-files.ts";
import type { LastingPlan } from "./plan.ts";

export interface Additions {
  /** A shell script that runs inside, before the server. */
  setup: string;
  /** Lines for /etc/hosts. */
  hosts: string[];
  mounts: Mount[];
}

/** The command that runs `run` in the sandbox that a scan uses, with a lasting home and without decoys or tracing. */
export async function bubblewrapCommand(
  tools: SandboxTools,
  plan: LastingPlan,
  run: Run,
  additions: Additions,
): Promise<StdioEndpoint> {
  const { home, privateHome, packageFolder, workingCopy } = plan;
  const files: Record<string, string> = { ...systemFiles(home, false), [SETUP_SCRIPT]: additions.setup };
  files["/etc/hosts"] += additions.hosts.map((line) => `${line}\n`).join("");
  const folder = await keepFiles(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [basename(path), content])),
  );
  const lasting = (mount: Mount): Mount => {
    const { kind, path } = mount;
    if (kind !== "scratch" || path === "/tmp" || path === "/var/tmp") return mount;
    return path === home ? { kind: "write", path, source: privateHome } : { kind: "empty", path };
  };
  const mounts: Mount[] = [
    ...plan.mounts.map(lasting),
    ...(packageFolder ? [{ kind: "write" as const, path: packageFolder, source: workingCopy }] : []),
    ...Object.keys(files).map(
      (path): Mount => ({ kind: "read", path, source: join(folder, basename(path)) }),
    ),
    ...additions.mounts,
  ];
  for (const mount of mounts) if (isWithin(home, mount.path)) clearWay(privateHome, mount, home);
  return sandboxedCommand({ tools, network: false, home, decoys: [], mounts }, run);
}

/** Mount points are made in the private home, and must not follow a link that the server left there. */
function clearWay(privateHome: string, { path }: Mount, home: string): void {
  let place = privateHome;
  for (const name of path.slice(home.length).split("/").filter(Boolean)) {
    place = join(place, name);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) rmSync(place, { force: true });
    if (!stats?.isDirectory()) return;
  }
}
