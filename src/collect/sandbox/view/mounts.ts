import { lstatSync, readdirSync, readlinkSync } from "node:fs";
import { MIB } from "../../../model/units.ts";
import { realPathOf } from "../../../platform/paths.ts";
import { isWithin } from "../paths.ts";

/** One thing in the sandbox's file system, which starts out empty. */
export type Mount =
  | { kind: "read" | "write"; path: string; source?: string }
  /** An empty, writable folder in memory. */
  | { kind: "scratch"; path: string }
  /** An empty folder that refuses writes, which would otherwise be lost in silence. */
  | { kind: "empty"; path: string }
  | { kind: "link"; path: string; target: string }
  /** Hides a file or a socket. */
  | { kind: "mask"; path: string };

const SCRATCH_BYTES = 512 * MIB;
const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];
// /etc as a whole holds passwords and keys, which root's processes could read.
const SYSTEM_SETTINGS =
  /^(?:ld\.so\..*|ld-musl.*|alternatives|ca-certificates|crypto-policies|fonts|localtime|timezone|os-release|mime\.types|protocols|services|python3.*|java.*)$/;
const CERTIFICATES = [
  "ssl/certs",
  "ssl/cert.pem",
  "ssl/openssl.cnf",
  "pki/ca-trust",
  "pki/tls/certs",
  "pki/tls/cert.pem",
  "pki/tls/openssl.cnf",
];

/** Programs, libraries and the harmless part of /etc. */
export function systemMounts(): Mount[] {
  const folders = SYSTEM_FOLDERS.flatMap((path): Mount[] => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    return [
      stats.isSymbolicLink() ? { kind: "link", path, target: readlinkSync(path) } : { kind: "read", path },
    ];
  });
  const settings = [...readdirSync("/etc").filter((name) => SYSTEM_SETTINGS.test(name)), ...CERTIFICATES];
  return [...folders, ...settings.flatMap((name) => settingMount(`/etc/${name}`))];
}

/** A link into the system stays one: where /etc/localtime is a file, Node reads every zone to find its name. */
function settingMount(path: string): Mount[] {
  const target = realPathOf(path);
  if (!target) return [];
  return [isWithin("/usr", target) ? { kind: "link", path, target } : { kind: "read", path }];
}

/** The mount that decides what is at a path: the deepest, and of equals the last. */
export function mountOver(mounts: readonly Mount[], path: string): Mount | undefined {
  return inOrder(mounts).findLast((mount) => mount.kind !== "link" && isWithin(mount.path, path));
}

export function isVisible(mounts: readonly Mount[], path: string): boolean {
  const kind = mountOver(mounts, path)?.kind;
  return kind === "read" || kind === "write";
}

export function mountArguments(mounts: readonly Mount[], limitSize: boolean): string[] {
  const each = inOrder(mounts).flatMap((mount) => {
    switch (mount.kind) {
      case "link":
        return ["--symlink", mount.target, mount.path];
      case "mask":
        return ["--ro-bind", "/dev/null", mount.path];
      case "scratch":
        return [...(limitSize ? ["--size", String(SCRATCH_BYTES)] : []), "--tmpfs", mount.path];
      case "empty":
        return ["--tmpfs", mount.path];
      default:
        return [mount.kind === "read" ? "--ro-bind-try" : "--bind", mount.source ?? mount.path, mount.path];
    }
  });
  // Last, when the mount points in them have been made.
  const closing = mounts.flatMap(({ kind, path }) => (kind === "empty" ? ["--remount-ro", path] : []));
  return ["--proc", "/proc", "--dev", "/dev", ...each, ...closing];
}

/** A folder comes before what lies in it, which it would otherwise cover. */
export function inOrder(mounts: readonly Mount[]): Mount[] {
  return mounts.toSorted((a, b) => a.path.length - b.path.length);
}
