import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { StdioEndpoint } from "../../../model/endpoint.ts";
import { LAUNCH_VARIABLE, launchScript, type Run } from "../launch.ts";
import { inOrder, type Mount } from "../view/mounts.ts";
import type { LastingPlan } from "./plan.ts";

export const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

const SYSTEM_FOLDERS = [
  ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple"],
  ...["/Library/Frameworks", "/Library/Developer/CommandLineTools", "/private/var/db/timezone"],
  ...["/private/var/db/dyld", "/private/var/select", "/private/etc/ssl", "/private/etc/hosts"],
  ...["Cellar", "opt", "bin", "lib", "etc/openssl@3", "etc/ca-certificates"].map(
    (name) => `/opt/homebrew/${name}`,
  ),
];
// Neither the keychain, the pasteboard nor the resolver, through which a look-up would leave the machine.
const SERVICES = [
  "com.apple.system.opendirectoryd.libinfo",
  "com.apple.system.notification_center",
  "com.apple.system.logger",
  "com.apple.logd",
];
const BASE = [
  "(version 1)",
  "(deny default)",
  "(allow process-fork process-exec sysctl-read file-read-metadata ipc-posix-sem)",
  // It would give away the arguments and variables of other processes.
  '(deny sysctl-read (sysctl-name-prefix "kern.procargs"))',
  "(allow signal process-info* (target same-sandbox))",
  '(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero"))',
  '(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))',
  ...SERVICES.map((name) => `(allow mach-lookup (global-name "${name}"))`),
];

export interface SeatbeltAdditions {
  /** The ports of this machine that it may connect to. */
  ports: number[];
  read: string[];
}

/** The command that runs `run` in the sandbox of macOS, which can hide a path but not replace it. */
export function seatbeltCommand(plan: LastingPlan, run: Run, additions: SeatbeltAdditions): StdioEndpoint {
  const TMPDIR = join(plan.privateHome, "tmp");
  mkdirSync(TMPDIR, { recursive: true });
  const env = { ...run.env, HOME: plan.privateHome, TMPDIR, UV_CACHE_DIR: join(TMPDIR, "uv") };
  return {
    transport: "stdio",
    command: SANDBOX_EXEC,
    args: ["-p", seatbeltProfile(plan, run, additions), "/bin/sh", "-c", `eval "$${LAUNCH_VARIABLE}"`],
    env: { [LAUNCH_VARIABLE]: launchScript({ ...run, env }, false) },
    cwd: run.cwd,
  };
}

/** Of the rules that match, the last decides, as the deepest mount does. */
function seatbeltProfile(plan: LastingPlan, run: Run, { ports, read }: SeatbeltAdditions): string {
  const { mounts, privateHome, packageFolder, install } = plan;
  const readable = (path: string): Mount => ({ kind: "read", path });
  const all: Mount[] = [
    ...[...SYSTEM_FOLDERS, ...read].map(readable),
    ...mounts,
    { kind: "write", path: privateHome },
    ...(packageFolder
      ? [{ kind: run.words === install?.run.words ? "write" : "read", path: packageFolder } as const]
      : []),
  ];
  return [
    ...BASE,
    ...inOrder(all).flatMap(rulesFor),
    // A process cannot find its working folder without reading it.
    `(allow file-read-data (literal ${quoted(run.cwd)}))`,
    ...ports.map((port) => `(allow network-outbound (remote tcp "localhost:${port}"))`),
  ].join("\n");
}

function rulesFor({ kind, path }: Mount): string[] {
  const filter = `(subpath ${quoted(path)})`;
  if (kind === "link") return [];
  if (kind === "write") return [`(allow file-read* file-read-data file-write* ${filter})`];
  if (kind === "read") return [`(allow file-read* file-read-data ${filter})`, `(deny file-write* ${filter})`];
  return [`(deny file-read-data file-write* ${filter})`];
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
