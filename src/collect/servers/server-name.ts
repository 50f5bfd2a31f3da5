import { basename, dirname, extname, resolve } from "node:path";
import type { DeclaredServer } from "../../model/declared.ts";

const GENERIC_NAME = /^(index|main|server|cli|app|dist|build|src|bin|lib|out|\.bin)$/;

/** A name for a server that no config names: its host, package, image or script. */
export function nameOf({ endpoint, launch }: DeclaredServer): string {
  const url = launch?.bridge?.url ?? (endpoint?.transport === "stdio" ? undefined : endpoint?.url);
  if (url && URL.canParse(url)) return new URL(url).host;
  const runs = launch?.runs;
  if (runs?.kind === "package") return runs.package.name;
  if (runs?.kind === "image") return runs.image;
  if (runs?.kind === "module") return runs.name;
  if (runs?.kind === "script") return scriptName(resolve(runs.path));
  return runs?.kind === "program" ? basename(runs.command) : "server";
}

/** `server-memory/dist/index.js` is `server-memory`. */
function scriptName(path: string): string {
  const name = basename(path, extname(path));
  return GENERIC_NAME.test(name) ? scriptName(dirname(path)) : name;
}
