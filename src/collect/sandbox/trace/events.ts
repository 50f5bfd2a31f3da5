import { posix } from "node:path";
import { type Address, addressIn } from "./addresses.ts";
import { type Call, errorOf, stringsIn, targetOf, textIn } from "./syntax.ts";

/** What a system call means. Paths are absolute, as the server sees them. */
export type TraceEvent =
  | { kind: "read"; path: string; found: boolean }
  | { kind: "write"; path: string }
  /** A file or folder got a second name, under which it can be read unnoticed. */
  | { kind: "alias"; path: string }
  | { kind: "exec"; path: string; args: string[]; started: boolean }
  | { kind: "connect" | "bind"; address: Address; socket: string }
  | { kind: "listen"; socket: string }
  | { kind: "send"; socket: string; data: string[] };

type Meaning = (call: Call, cwd: string) => TraceEvent[];
/** The argument that holds a path, and the one that holds the folder it is relative to. */
type Place = [path: number, folder?: number];

const WRITE_FLAGS = /O_WRONLY|O_RDWR|O_CREAT|O_TRUNC/;

function pathAt({ args }: Call, [path, folder]: Place, cwd: string): string {
  const base = folder === undefined ? undefined : targetOf(args[folder]);
  return posix.resolve("/", base ?? cwd, textIn(args[path]) ?? "");
}

function opens(place: Place): Meaning {
  return (call, cwd) => {
    const flags = call.args[place[0] + 1] ?? "";
    // The descriptor's own path sees through symbolic links and /proc.
    const path = targetOf(call.result) ?? pathAt(call, place, cwd);
    if (!path.startsWith("/")) return [];
    const found = errorOf(call) === undefined;
    if (!WRITE_FLAGS.test(flags)) return [{ kind: "read", path, found }];
    const alsoReads = found && !/O_WRONLY|O_TRUNC|O_EXCL|O_TMPFILE/.test(flags);
    return [{ kind: "write", path }, ...(alsoReads ? [{ kind: "read" as const, path, found }] : [])];
  };
}

function changes(place: Place): Meaning {
  return (call, cwd) => {
    const hadNoEffect = ["EEXIST", "ENOENT"].includes(errorOf(call) ?? "");
    return hadNoEffect ? [] : [{ kind: "write", path: pathAt(call, place, cwd) }];
  };
}

function links(from: Place, to: Place): Meaning {
  return (call, cwd) => [
    ...(errorOf(call) ? [] : [{ kind: "alias" as const, path: pathAt(call, from, cwd) }]),
    ...changes(to)(call, cwd),
  ];
}

function moves(from: Place, to: Place): Meaning {
  return (call, cwd) => [...links(from, to)(call, cwd), ...changes(from)(call, cwd)];
}

function runs(place: Place): Meaning {
  return (call, cwd) => {
    if (call.result === undefined) return [];
    const args = stringsIn(call.args[place[0] + 1]);
    return [{ kind: "exec", path: pathAt(call, place, cwd), args, started: call.result === "0" }];
  };
}

function addresses(kind: "connect" | "bind", index: number): Meaning {
  return ({ args }) => {
    const address = addressIn(args[index]);
    return address ? [{ kind, address, socket: targetOf(args[0]) ?? "" }] : [];
  };
}

function sends(addressIndex?: number): Meaning {
  return (call, cwd) => {
    const socket = targetOf(call.args[0]);
    if (!socket?.startsWith("socket:")) return [];
    const destination = addressIndex === undefined ? [] : addresses("connect", addressIndex)(call, cwd);
    return [...destination, { kind: "send", socket, data: stringsIn(call.args[1]) }];
  };
}

const MEANINGS = new Map<string, Meaning>(
  Object.entries({
    open: opens([0]),
    openat: opens([1, 0]),
    openat2: opens([1, 0]),
    creat: changes([0]),
    truncate: changes([0]),
    mkdir: changes([0]),
    mkdirat: changes([1, 0]),
    rmdir: changes([0]),
    unlink: changes([0]),
    unlinkat: changes([1, 0]),
    symlink: changes([1]),
    symlinkat: changes([2, 1]),
    link: links([0], [1]),
    linkat: links([1, 0], [3, 2]),
    rename: moves([0], [1]),
    renameat: moves([1, 0], [3, 2]),
    renameat2: moves([1, 0], [3, 2]),
    execve: runs([0]),
    execveat: runs([1, 0]),
    connect: addresses("connect", 1),
    bind: addresses("bind", 1),
    listen: ({ args }) => [{ kind: "listen", socket: targetOf(args[0]) ?? "" }],
    sendto: sends(4),
    sendmsg: sends(1),
    sendmmsg: sends(1),
    write: sends(),
    writev: sends(),
  } satisfies Record<string, Meaning>),
);

/** Plain writes are the most frequent calls of all, and can only reach the outside when there is a network. */
export function tracedCalls(network: boolean): string[] {
  return ["chdir", ...MEANINGS.keys()].filter((name) => network || !name.startsWith("write"));
}

/** Gives calls their meaning, following each process's working folder to resolve relative paths. */
export function createInterpreter(firstFolder: string): (call: Call) => TraceEvent[] {
  const folders = new Map<number, string>();
  // A thread or child that has shown no folder yet most likely shares the last one seen.
  let latest = firstFolder;
  return (call) => {
    const before = folders.get(call.pid) ?? latest;
    const shown = call.args[0]?.startsWith("AT_FDCWD") ? targetOf(call.args[0]) : undefined;
    const entered = call.name === "chdir" && call.result === "0" ? pathAt(call, [0], before) : undefined;
    latest = shown ?? entered ?? before;
    folders.set(call.pid, latest);
    return MEANINGS.get(call.name)?.(call, latest) ?? [];
  };
}
