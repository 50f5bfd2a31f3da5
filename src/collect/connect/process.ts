import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { codeOf } from "../../model/errors.ts";
import { ConnectError } from "../../platform/connect-error.ts";
import { isFolder } from "../../platform/paths.ts";
import { causeOf } from "../../platform/read-file.ts";
import { within } from "../../platform/waiting.ts";
import { minimalEnvironment } from "./environment.ts";
import { guardTree } from "./exit-guard.ts";
import { type ProcessTree, TREE_VARIABLE, trackTree } from "./process-tree.ts";

export interface ProcessOptions {
  /** The whole environment. By default the endpoint's, laid over a minimal one. */
  env?: NodeJS.ProcessEnv;
  /** False when the caller handles Ctrl-C and SIGTERM itself. The tree still ends when we exit. */
  handleSignals?: boolean;
  /** Gives it Node's message channel, as descriptor 3. */
  ipc?: boolean;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

/** How long a server gets to leave after the end of its input, and after SIGTERM. */
export interface Grace {
  inputMs: number;
  terminateMs: number;
  /** SIGTERM spares the started process's own group: a sandbox, which would take the server with it. */
  sparesGroup?: boolean;
}

export interface ServerProcess {
  child: ChildProcessWithoutNullStreams;
  exited: Promise<Exit>;
  /** Call it before anything that may end the server: some children can be found only while it leads to them. */
  noteChildren(): void;
  /** Signals what runs inside a sandbox. The sandbox itself would die of it, and kill them unwarned. */
  signalInside(signal: NodeJS.Signals): void;
  /** Closes its input, then SIGTERM, then SIGKILL, for the whole tree. Call it after an exit, too. */
  stop(grace?: Grace): Promise<void>;
}

const SHORT_GRACE: Grace = { inputMs: 20, terminateMs: 500 };
const KILL_ROUNDS = 100;
const POLL_MS = 10;
const KEPT_CHARACTERS = 4_000;

let started = 0;

/** Starts a command, without a shell, as a tree that cannot outlive us. Throws `ConnectError`. */
export async function startProcess(
  endpoint: StdioEndpoint,
  options: ProcessOptions = {},
): Promise<ServerProcess> {
  const isWindows = process.platform === "win32";
  const start = isWindows ? (await import("./windows.ts")).spawnOnWindows : spawn;
  const mark = `${process.pid}-${Date.now()}-${++started}`;
  const env = { ...(options.env ?? minimalEnvironment(endpoint.env)), [TREE_VARIABLE]: mark };
  try {
    const child = start(endpoint.command, endpoint.args, {
      cwd: endpoint.cwd,
      env,
      detached: !isWindows,
      windowsHide: true,
      stdio: options.ipc ? ["pipe", "pipe", "pipe", "ipc"] : "pipe",
    }) as ChildProcessWithoutNullStreams;
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return supervise(child, trackTree(child.pid, mark), options.handleSignals ?? true);
  } catch (error) {
    throw cannotStart(endpoint, error);
  }
}

/** Runs a command that takes no input, and keeps the start of its error output. No `exit` means that it was late. */
export async function runToEnd(
  endpoint: StdioEndpoint,
  timeoutMs: number,
  env?: NodeJS.ProcessEnv,
): Promise<{ exit?: Exit; errors: string }> {
  const { child, exited, stop } = await startProcess(endpoint, { env });
  let errors = "";
  child.stdin.end();
  child.stdout.resume();
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    if (errors.length < KEPT_CHARACTERS) errors += text;
  });
  const exit = await within(timeoutMs, exited);
  await stop();
  return { exit, errors };
}

function supervise(
  child: ChildProcessWithoutNullStreams,
  tree: ProcessTree,
  handleSignals: boolean,
): ServerProcess {
  const release = guardTree(tree, handleSignals);
  // Writing to a server that has left fails; its exit tells the story.
  child.stdin.on("error", () => {});
  const exited = new Promise<Exit>((resolve) => {
    child.once("exit", (code, signal) => resolve({ code, signal }));
    child.on("error", () => resolve({ code: 127, signal: null }));
  });

  const noteChildren = (): void => void tree.isAlive();

  async function stop({ inputMs, terminateMs, sparesGroup }: Grace): Promise<void> {
    noteChildren();
    if (process.platform === "win32" && inputMs <= SHORT_GRACE.inputMs) tree.signal("SIGKILL");
    child.stdin.end();
    const hasLeft = await within(inputMs, exited);
    if (!hasLeft || tree.isAlive()) {
      tree.signal("SIGTERM", sparesGroup);
      const deadline = performance.now() + terminateMs;
      if (!(await within(terminateMs, exited))) tree.signal("SIGKILL");
      for (let kills = 0; kills < KILL_ROUNDS && tree.isAlive(); ) {
        if (performance.now() >= deadline) {
          tree.signal("SIGKILL");
          kills++;
        }
        await sleep(POLL_MS);
      }
    }
    child.unref();
    release();
  }

  let stopping: Promise<void> | undefined;
  const signalInside = (signal: NodeJS.Signals): void => tree.signal(signal, true);
  return {
    child,
    exited,
    noteChildren,
    signalInside,
    stop: (grace = SHORT_GRACE) => (stopping ??= stop(grace)),
  };
}

function cannotStart({ command, cwd }: StdioEndpoint, error: unknown): ConnectError {
  if (cwd !== undefined && !isFolder(cwd)) {
    return new ConnectError(`its working folder ${cwd} does not exist`, { hint: "Correct the folder." });
  }
  if (codeOf(error) === "ENOENT") {
    const hint = "Install it, or give its full path.";
    return new ConnectError(`the command "${command}" was not found`, { hint });
  }
  // Node's own message would quote the argument or variable, which may be a secret.
  const cause = codeOf(error)?.startsWith("ERR_") ? "it is empty or holds a null character" : causeOf(error);
  const hint = "Check that you may run it. A script needs its interpreter: node FILE.";
  return new ConnectError(`the command "${command}" could not be started: ${cause}`, { hint });
}
