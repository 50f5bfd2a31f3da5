import type { Launch } from "../../model/launch.ts";
import { BRIDGES, nameOf, servesCommand } from "./bridges.ts";
import { containerRunners } from "./container.ts";

const ELSEWHERE = new Set(["ssh", "plink", "kubectl", "docker-compose", "podman-compose"]);
const HUBS = new Set(["@smithery/cli", "smithery"]);

/** The program that starts the real server, where the command shows that program but is not followed past it. */
export function goBetweenOf({ runs, args }: Launch): string | undefined {
  const name = nameOf(runs);
  const fullName = runs.kind === "package" ? runs.package.name : name;
  if (HUBS.has(fullName)) return args.includes("run") ? fullName : undefined;
  if (BRIDGES.has(name)) return servesCommand(args) ? name : undefined;
  // `docker run` arrives at an image, so an engine that is left was given `exec`, `compose` or the like.
  const isEngine = Object.hasOwn(containerRunners, name);
  return runs.kind === "program" && (isEngine || ELSEWHERE.has(name)) ? name : undefined;
}
