import { execFile } from "node:child_process";
import { ToolwardError } from "../../model/errors.ts";
import { realPathOf } from "../../platform/paths.ts";
import { isolationArguments, straceArguments } from "./arguments.ts";
import { findProgram } from "./paths.ts";
import { mountArguments, systemMounts } from "./view/mounts.ts";

export interface SandboxTools {
  available: true;
  bwrap: string;
  /** Whether bubblewrap can limit a temporary folder's size and forbid nested namespaces. */
  modern: boolean;
  /** Absent when it is missing or cannot trace here; `unobserved` then says why. */
  strace?: string;
  unobserved?: string;
}

export type SandboxSupport = SandboxTools | { available: false; reason: string; hint: string };

const PROBE_TIMEOUT_MS = 20_000;
const INSTALL = 'Install bubblewrap and strace, for example with "apt install bubblewrap strace".';
const ALLOW =
  "Allow unprivileged user namespaces (on Ubuntu: an AppArmor profile for bwrap; in a container: a seccomp profile that permits them), or use a virtual machine.";

let probed: Promise<SandboxSupport> | undefined;

/** Whether servers can be confined here, found out by building a sandbox once. */
export function sandboxSupport(): Promise<SandboxSupport> {
  probed ??= probe(findProgram("strace"));
  return probed;
}

/** Refuses where there is no sandbox: a server that was to be confined never runs bare. */
export async function requireSandbox({ traced = true }: { traced?: boolean } = {}): Promise<SandboxTools> {
  const support = await (traced ? sandboxSupport() : probe(undefined));
  if (support.available) return support;
  throw new ToolwardError(
    "unavailable",
    `No sandbox can be had: ${support.reason}. Nothing was started.`,
    support.hint,
  );
}

async function probe(strace: string | undefined): Promise<SandboxSupport> {
  if (process.platform !== "linux") {
    const hint = "Run Toolward on Linux with bubblewrap: in WSL 2 or a virtual machine, for example.";
    return { available: false, reason: "the sandbox needs Linux", hint };
  }
  const bwrap = realPathOf(findProgram("bwrap") ?? "");
  if (!bwrap) return { available: false, reason: "bubblewrap (bwrap) is not installed", hint: INSTALL };
  const trySandbox = (modern: boolean, tracer: string[] = []): Promise<string | undefined> =>
    failureOf([
      ...tracer,
      bwrap,
      ...isolationArguments(modern),
      ...mountArguments(systemMounts(), modern),
      ...["/bin/sh", "-c", ":"],
    ]);
  const tracer = strace ? [strace, ...straceArguments("/dev/null", false)] : undefined;
  if (tracer && !(await trySandbox(true, tracer))) return { available: true, bwrap, modern: true, strace };

  const modern = !(await trySandbox(true));
  const refusal = modern ? undefined : await trySandbox(false);
  if (refusal) return { available: false, reason: `bubblewrap cannot work here (${refusal})`, hint: ALLOW };
  const failure = tracer ? await trySandbox(modern, tracer) : "it is not installed";
  if (!failure) return { available: true, bwrap, modern, strace };
  return { available: true, bwrap, modern, unobserved: `strace cannot be used: ${failure}` };
}

function failureOf([command = "", ...args]: string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(command, args, { env: {}, cwd: "/", timeout: PROBE_TIMEOUT_MS }, (error, _, stderr) =>
      resolve(
        error ? stderr.trim().split("\n")[0] || `it ended with ${error.code ?? error.signal}` : undefined,
      ),
    );
  });
}
