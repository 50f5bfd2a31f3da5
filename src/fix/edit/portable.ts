import { homedir } from "node:os";
import { isAbsolute } from "node:path";
import type { DeclaredServer } from "../../model/declared.ts";
import { displayPath, isInside } from "../../platform/paths.ts";
import { commandOf } from "./command.ts";
import type { EditableConfig } from "./editable.ts";
import type { Edit } from "./text.ts";
import { type WrapFlag, withCurrentWrapper, wrapEdits, wrapperFor } from "./wrapper.ts";

const PATH_FLAGS = ["--lockfile", "--config", "--sandbox-read", "--sandbox-write"];

/** `wrapEdits`, for an entry that any checkout of `project` can run with `toolward` on its PATH. */
export function portableEdits(
  config: EditableConfig,
  server: DeclaredServer,
  flags: readonly WrapFlag[],
  project: string,
): Edit[] | undefined {
  const words = commandOf(config, server.origin?.path ?? []);
  if (words.length === 0) return undefined;
  const wrapped =
    withCurrentWrapper(words) ?? (server.wrapped ? words : [...wrapperFor(server), "--", ...words]);
  if (!wrapped.includes("wrap")) return undefined;
  const portable = flags.map(
    ([flag, value]): WrapFlag => (value === undefined ? [flag] : [flag, portablePath(flag, value, project)]),
  );
  return wrapEdits(config, server, portable, portableWords(wrapped, project));
}

function portableWords(words: readonly string[], project: string): string[] {
  const start = words.indexOf("wrap");
  const end = words.includes("--", start) ? words.indexOf("--", start) : words.length;
  const launcher = words.slice(0, start);
  const own = words.slice(start, end).flatMap((word, at, all) => {
    const flag = all[at - 1] ?? "";
    if (word === "--state-dir" || flag === "--state-dir") return [];
    return portablePath(flag, word, project);
  });
  return [...(launcher.some(isAbsolute) ? ["toolward"] : launcher), ...own, ...words.slice(end)];
}

function portablePath(flag: string, path: string, project: string): string {
  if (!PATH_FLAGS.includes(flag) || !isAbsolute(path)) return path;
  if (isInside(project, path)) return displayPath(path, project);
  // Only grants expand `~`.
  return flag.startsWith("--sandbox") && isInside(homedir(), path)
    ? `~/${displayPath(path, homedir())}`
    : path;
}
