import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { symlinkOrSkip } from "../support/programs.ts";

/** A made-up machine: `files` lie below its root, with the user in `home/` and the current folder at `project/`. */
export function machineWith(files = {}, { platform = "linux", env = () => ({}) } = {}) {
  const root = folderWith({ "project/.keep": "", ...files });
  return { platform, root, home: join(root, "home"), cwd: join(root, "project"), env: env(root) };
}

export async function discoverOn(files, { paths = undefined, user = undefined, ...options } = {}) {
  const host = machineWith(files, options);
  return { ...(await discoverConfigs({ paths, user, host })), host };
}

/** Discovery of one file of the project, named by the user. */
export function discoverFile(name, content, env = {}, files = {}) {
  return discoverOn({ [`project/${name}`]: content, ...files }, { paths: [name], env: () => env });
}

/** `links` maps each link to its target, both below the machine's root unless absolute. */
export function cloned(files, links = {}) {
  const host = machineWith({ "home/.keep": "", ...files });
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(host.root, link)), { recursive: true });
    symlinkOrSkip(target.startsWith("/") ? target : join(host.root, target), join(host.root, link));
  }
  return { ...host, run: (...args) => toolward(args, { home: host.home, cwd: host.cwd }) };
}

export const namesOf = ({ servers }) => servers.map(({ name }) => name);
export const usual = (entry = { command: "demo" }, name = "s") => ({ mcpServers: { [name]: entry } });
