import { statSync } from "node:fs";
import module from "node:module";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

/**
 * Lets Node 22 and later keep compiled code. Whoever can write that cache can run code as the user, so it
 * is kept neither in Node's default, the shared temporary folder, nor in `TOOLWARD_HOME`, which may lie in
 * a project. `~/.toolward` is not made for it: a run that only reads leaves nothing behind.
 */
export function enableCompileCache(): void {
  const host = module as { enableCompileCache?(folder: string): void };
  if (!host.enableCompileCache || process.env.TOOLWARD_HOME) return;
  try {
    const state = join(homedir(), ".toolward");
    const { uid, mode } = statSync(state);
    const isPrivate = !process.getuid || (uid === process.getuid() && (mode & 0o077) === 0);
    if (isAbsolute(state) && isPrivate) host.enableCompileCache(join(state, "cache", "node"));
  } catch {
    // Without a state folder the code is compiled on each run.
  }
}
