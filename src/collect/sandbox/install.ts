import { runToEnd } from "../connect/process.ts";
import { type Run, type SandboxSpec, sandboxedCommand } from "./launch.ts";

const INSTALL_TIMEOUT_MS = 120_000;

/** Runs a package's install scripts inside, where its folder is writable this once. Says what went wrong. */
export async function runInstallScripts(box: SandboxSpec, run: Run): Promise<string[]> {
  const mounts = [...box.mounts, { kind: "write" as const, path: run.cwd }];
  try {
    const { exit } = await runToEnd(sandboxedCommand({ ...box, mounts }, run), INSTALL_TIMEOUT_MS);
    if (exit?.code === 0) return [];
    const hint = box.network ? "" : " One that downloads something needs --sandbox-network.";
    return [`An install script ${exit ? "failed" : "did not end"} inside the sandbox.${hint}`];
  } catch {
    return ["Its install scripts could not be started."];
  }
}
