import { isKnownRunner } from "../../../analysis/launch/analyse.ts";
import { isPath, isScriptFile, isWebAddress } from "../../../analysis/launch/step.ts";
import { splitScript } from "../../../platform/text/shell-words.ts";

const NEEDS_SHELL = /\s(?:&&|\|\|?|\d?>)|;\s/;

/**
 * The words of a `command` field, which some people fill with a whole command line. A path with
 * spaces stays whole. `isFile` tells whether a program exists on this machine.
 */
export function wordsOfCommand(written: string, isFile: (path: string) => boolean): string[] {
  const line = written.trim();
  if (!/\s|^["']/.test(line) || isFile(line)) return [line];
  if (NEEDS_SHELL.test(line)) return ["sh", "-c", line];
  if (/^[A-Za-z_]\w*=/.test(line)) return ["env", ...splitScript(line).flat()];
  const pieces = line.split(" ");
  if (/^["']/.test(line) || !/[\\/]/.test(pieces[0] ?? "")) return splitScript(line).flat();

  const length = programLength(pieces, isFile);
  return [pieces.slice(0, length).join(" "), ...splitScript(pieces.slice(length).join(" ")).flat()];
}

/** How many of the pieces between spaces make up the program's path. */
function programLength(pieces: string[], isFile: (path: string) => boolean): number {
  const end = pieces.slice(0, 16).findIndex((piece, index) => {
    const next = pieces[index + 1] ?? "";
    const isProgram = isKnownRunner(piece) || isScriptFile(piece) || /\.(?:exe|cmd)$/i.test(piece);
    const isArgumentNext = /^--?\w/.test(next) || isPath(next) || isWebAddress(next);
    return isProgram || isArgumentNext || isFile(pieces.slice(0, index + 1).join(" "));
  });
  if (end >= 0) return end + 1;
  // After a relative path, bare words are far more often arguments than the rest of a file's name.
  return pieces[0]?.startsWith(".") && !/[\\/]/.test(pieces.slice(1).join()) ? 1 : pieces.length;
}
