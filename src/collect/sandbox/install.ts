import { within } from "../../platform/waiting.ts";
import { startProcess } from "../connect/process.ts";
import { type Box, boxed, type Run } from "./launch.ts";

const INSTALL_TIMEOUT_MS = 120_000;

/** Runs a package's install scripts inside, where its folder is writable this once. Says what went wrong. */
export async function runInstallScripts(box: Box, run: Run): Promise<string[]> {
  const mounts = [...box.mounts, { kind: "write" as const, path: run.cwd }];
  try {
    const { child, exited, stop } = await startProcess(boxed({ ...box, mounts }, run));
    child.stdin.end();
    child.stdout.resume();
    child.stderr.resume();
    const exit = await within(INSTALL_TIMEOUT_MS, exited);
    await stop();
    if (exit?.code === 0) return [];
    const hint = box.network ? "" : " One that downloads something needs --sandbox-network.";
    return [`An install script ${exit ? "failed" : "did not end"} inside the sandbox.${hint}`];
  } catch {
    return ["Its install scripts could not be started."];
  }
}
