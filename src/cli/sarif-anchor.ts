import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { firstFileIn } from "../collect/probes/selftest/command/relocate.ts";
import { displayPath } from "../platform/paths.ts";

const MANIFESTS = ["server.json", "package.json", "pyproject.toml", "go.mod", "Cargo.toml"];

/**
 * The file that stands for a server without a config: the first in its command, or else the current
 * folder's manifest. Code scanning needs a name, and takes that of a file which does not exist.
 */
export function sarifAnchorOf({ command, args = [] }: { command?: string; args?: string[] } = {}): string {
  const named = command && firstFileIn({ transport: "stdio", command, args, env: {} }, process.cwd());
  const file = named && displayPath(named);
  if (file && !isAbsolute(file)) return file;
  return MANIFESTS.find((name) => existsSync(name)) ?? (file || "README.md");
}
