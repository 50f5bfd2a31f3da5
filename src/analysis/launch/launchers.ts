import type { Launch } from "../../model/launch.ts";
import { wordSet } from "../../platform/text/names.ts";
import { BRIDGES, nameOf, servesCommand } from "./bridges.ts";

/** Programs that run the real server somewhere else. */
const LAUNCHERS: Record<"container" | "remote", ReadonlySet<string>> = {
  container: wordSet(
    `docker docker-compose podman podman-compose nerdctl finch kubectl apptainer singularity lxc incus wsl`,
  ),
  remote: wordSet(`ssh mosh plink nc ncat netcat socat websocat telnet`),
};
const HUBS = new Set(["@smithery/cli", "smithery"]);

export function isLauncher(program: string, kind: keyof typeof LAUNCHERS): boolean {
  return LAUNCHERS[kind].has(program);
}

/** The program that starts the real server, where the command shows that program but is not followed past it. */
export function launcherOf({ runs, args }: Launch): string | undefined {
  const name = nameOf(runs);
  const fullName = runs.kind === "package" ? runs.package.name : name;
  if (HUBS.has(fullName)) return args.includes("run") ? fullName : undefined;
  if (BRIDGES.has(name)) return servesCommand(args) ? name : undefined;
  // `docker run` arrives at an image, so an engine that is left was given `exec`, `compose` or the like.
  return runs.kind === "program" && (isLauncher(name, "container") || isLauncher(name, "remote"))
    ? name
    : undefined;
}

/** Behind these wrappers the server runs on another system, whose files are not ours. */
export function runsElsewhere({ wrappers }: Launch): boolean {
  return wrappers.includes("wsl") || wrappers.includes("ssh");
}
