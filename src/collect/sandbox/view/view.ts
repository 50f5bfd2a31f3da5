import { lstatSync, readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ToolwardError } from "../../../model/errors.ts";
import { isFolder, realPathOf, statePath, statOf } from "../../../platform/paths.ts";
import type { Decoy } from "../decoys.ts";
import { isWithin } from "../paths.ts";
import { isVisible, type Mount, mountOver, systemMounts } from "./mounts.ts";
import type { OwnFiles } from "./own-files.ts";
import { socketsAround } from "./sockets.ts";

export interface ViewRequest {
  home: string;
  cwd: string;
  own: OwnFiles;
  /** What the user, or `selftest`, asked to show. */
  read: readonly string[];
  write: readonly string[];
  decoys: Decoy[];
  /** Toolward's files for this sandbox. */
  workFolder: string;
}

export interface View {
  mounts: Mount[];
  /** Real paths of the server's own files. */
  own: string[];
  /** Those whose place is not taken by something that the user made visible. */
  decoys: Decoy[];
}

const NEVER_OWN = /^\/(?:proc|sys|dev|run|var\/run|etc|boot)(?:\/|$)/;
const SYSTEM_SECRETS = ["/usr/etc/npmrc", "/usr/local/etc/npmrc"];
const MAX_LINKS = 40;

/** The throw-away home takes the real one's path, so that a hard-coded path leads to the decoys too. */
export function homePath(): string {
  const real = realPathOf(homedir());
  return real && real !== "/" && real !== "/tmp" && !NEVER_OWN.test(real) ? real : "/home/user";
}

/** Decides what the server sees. Everything that is not listed does not exist inside. */
export function planView(request: ViewRequest): View {
  const { home, cwd, own, workFolder } = request;
  const scratch = ["/tmp", "/var/tmp", home].map((path): Mount => ({ kind: "scratch", path }));
  const mounts = [...systemMounts(), ...scratch];
  const show = (kind: "read" | "write", path: string): void => {
    if (kind === "write" || !isVisible(mounts, path)) mounts.push({ kind, path });
  };
  const isThere = (path: string): boolean =>
    isVisible(mounts, path) || mounts.some((mount) => mount.path === path);

  const ownPaths = realPaths(own.paths).filter((path) => mayBeOwn(path, request));
  const read = request.read.map((path) => askedFor(path, home));
  const write = request.write.map((path) => askedFor(path, home));
  for (const path of [...ownPaths, ...read].sort()) show("read", path);
  for (const path of write) show("write", path);

  for (const path of realPaths([cwd, ...own.emptyFolders])) {
    if (!isThere(path) && path !== "/" && !/^\/(?:proc|dev)(?:\/|$)/.test(path))
      mounts.push({ kind: "scratch", path });
  }
  const named = [...own.paths, ...own.emptyFolders, ...request.read, ...request.write, cwd, homedir()];
  for (const [path, target] of new Map(named.flatMap((each) => linksAlong(resolve(each))))) {
    if (!isThere(path) && !/^\/(?:proc|dev)\//.test(path)) mounts.push({ kind: "link", path, target });
  }
  const secrets = realPaths([statePath(), workFolder, ...SYSTEM_SECRETS]);
  for (const path of [...secrets, ...socketsAround([...ownPaths, ...read, ...write])]) {
    if (isVisible(mounts, path)) mounts.push({ kind: isFolder(path) ? "scratch" : "mask", path });
  }
  const hasRoom = ({ path }: Decoy): boolean =>
    mountOver(mounts, join(home, path))?.kind === "scratch" &&
    !mounts.some(
      (mount) =>
        mount.kind === "link" && mount.path.startsWith(`${home}/`) && isWithin(mount.path, join(home, path)),
    );
  return { mounts, own: ownPaths, decoys: request.decoys.filter(hasRoom) };
}

function realPaths(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => realPathOf(path) ?? []))];
}

/** A command cannot open up credentials by naming them: that takes `--sandbox-read`. */
function mayBeOwn(path: string, { home, decoys }: ViewRequest): boolean {
  if (path === "/" || NEVER_OWN.test(path) || /\/\.(?:ssh|gnupg|aws|kube|azure)(?:\/|$)/.test(path))
    return false;
  if (isWithin(path, home)) return path !== home;
  const isHiddenFile = dirname(path) === home && path.startsWith(`${home}/.`) && statOf(path)?.isFile();
  return !isHiddenFile && !decoys.some((decoy) => isWithin(path, join(home, decoy.path)));
}

/** The real path of something that the user wants shown. Throws for what cannot be. */
export function askedFor(path: string, home: string): string {
  const real = realPathOf(path);
  if (!real)
    throw new ToolwardError(
      "input",
      `Cannot show ${path} in the sandbox: there is no such file.`,
      "Check the path.",
    );
  if (real === home || real === "/" || /^\/(?:proc|dev)(?:\/|$)/.test(real) || statOf(real)?.isSocket()) {
    const hint = "Name only the files or folders that the server needs.";
    throw new ToolwardError("usage", `Showing ${path} would undo the sandbox.`, hint);
  }
  return real;
}

/** The symbolic links on the way to a path, each with its target. They have to exist inside as well. */
export function linksAlong(path: string, budget: number = MAX_LINKS): [string, string][] {
  if (budget === 0 || !statOf(path)) return [];
  const parts = path.split("/");
  for (let depth = 2; depth <= parts.length; depth++) {
    const step = parts.slice(0, depth).join("/");
    if (!lstatSync(step).isSymbolicLink()) continue;
    const target = readlinkSync(step);
    return [[step, target], ...linksAlong(resolve(dirname(step), target, ...parts.slice(depth)), budget - 1)];
  }
  return [];
}
